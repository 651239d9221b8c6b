/* FastNoiseLite's noises, on lists and grids. */
#include "fastnoise/cellular.h"
#include "fastnoise/fractal.h"
#include "fastnoise/smooth_simplex.h"
#include "kernel.h"

/* With fewer rows, a strip would share too little to repay its setting up. */
enum { FEWEST_ROWS = 4 };

#define AT_EACH_POINT(name, dimensions, value)                                                                         \
    OCTAVE_KERNEL(name) {                                                                                              \
        for (size_t i = 0; i < points->count; i++) {                                                                   \
            vectors point = listed_point(dimensions, points, i);                                                       \
            values[i] = value;                                                                                         \
        }                                                                                                              \
    }

AT_EACH_POINT(simplex_2, 2, simplex(2, JAVA_PORT, tables, seed, point))
AT_EACH_POINT(simplex_3, 3, simplex(3, noise->octaves.port, tables, seed, point))
AT_EACH_POINT(smooth_2, 2, smooth_simplex_2d(tables, seed, point))
AT_EACH_POINT(smooth_3, 3, smooth_simplex_3d(tables, seed, point))

#define INTERPOLATED(name, type, dimensions)                                                                           \
    OCTAVE_KERNEL(name##_##dimensions) {                                                                               \
        if (points->is_strip) {                                                                                        \
            interpolated_strip(type, dimensions, tables, seed, points, values);                                        \
        } else {                                                                                                       \
            interpolated_list(type, dimensions, tables, seed, points, values);                                         \
        }                                                                                                              \
    }

INTERPOLATED(perlin, FAST_PERLIN, 2)
INTERPOLATED(perlin, FAST_PERLIN, 3)
INTERPOLATED(cubic, FAST_CUBIC, 2)
INTERPOLATED(cubic, FAST_CUBIC, 3)
INTERPOLATED(value, FAST_VALUE, 2)
INTERPOLATED(value, FAST_VALUE, 3)

#define SEARCH(dimensions, distance, keep)                                                                             \
    static void search_##dimensions##distance##keep(const neighbourhood *around, nearest_sites *found) {               \
        search_sites(dimensions, distance, keep, around, found);                                                       \
    }
#define SEARCH_NAME(dimensions, distance, keep) search_##dimensions##distance##keep,
#define EACH_KEEP(f, dimensions, distance)                                                                             \
    f(dimensions, distance, KEEP_NOTHING) f(dimensions, distance, KEEP_SECOND) f(dimensions, distance, KEEP_WINNER)
#define EACH_SEARCH(f, dimensions)                                                                                     \
    EACH_KEEP(f, dimensions, BY_SQUARES) EACH_KEEP(f, dimensions, BY_MANHATTAN) EACH_KEEP(f, dimensions, BY_HYBRID)

/* A Euclidean search compares squares. */
#define CELLULAR(dimensions)                                                                                           \
    EACH_SEARCH(SEARCH, dimensions)                                                                                    \
    OCTAVE_KERNEL(cellular_##dimensions) {                                                                             \
        static site_search *const searches[] = {EACH_SEARCH(SEARCH_NAME, dimensions)};                                 \
        int distance = noise->distance == BY_EUCLIDEAN ? 0 : noise->distance - BY_SQUARES;                             \
        int keep = noise->result == NEAREST ? KEEP_NOTHING : noise->result == CELL_VALUE ? KEEP_WINNER : KEEP_SECOND;  \
        cellular(dimensions, searches[distance * KEEPS + keep], noise, tables, seed, points, values);                  \
    }

CELLULAR(2)
CELLULAR(3)

static octave_kernel *kernel_for(const fastnoise_fractal *noise) {
    static octave_kernel *const kernels[FAST_NOISES][2] = {
        {simplex_2, simplex_3}, {smooth_2, smooth_3}, {cellular_2, cellular_3},
        {perlin_2, perlin_3},   {cubic_2, cubic_3},   {value_2, value_3},
    };
    return kernels[noise->type][noise->octaves.dimensions - 2];
}

/* Makes a list of the first octave's lattice coordinates, and returns their wildness. */
INLINE u32v load_list(int dimensions, const fastnoise_octaves *octaves, const float *const axes[3], size_t from,
                      batch *points) {
    const int orientation = octaves->orientation;
    const float frequency = octaves->frequency;
    u32v wild = {0};
    for (size_t i = 0, end = points->count; i < end; i++) {
        vectors point = scaled(dimensions, load_point(dimensions, axes, from + i * LANES32), frequency);
        wild |= set_point(dimensions, points, i, oriented(dimensions, orientation, point));
    }
    return wild;
}

RANSU_DISPATCHED(int32_t, return, jar_fastnoise_list,
                 (const fastnoise_fractal *noise, const fastnoise_tables *tables, const float *x, const float *y,
                  const float *z, size_t count, float *out, size_t to),
                 (noise, tables, x, y, z, count, out, to)) {
    const float *const axes[3] = {x, y, z};
    batch points;
    partial_sums state;
    points.is_strip = false;
    u32v wild = {0};
    for (size_t done = 0; done < count; done += (size_t)BATCH * LANES32) {
        size_t filled = min_size((count - done + LANES32 - 1) / LANES32, BATCH);
        points.count = points.filled[0] = points.filled[1] = points.filled[2] = filled;
        wild |= noise->octaves.dimensions == 2 ? load_list(2, &noise->octaves, axes, done, &points)
                                               : load_list(3, &noise->octaves, axes, done, &points);
        wild |= sum_octaves(noise, tables, kernel_for(noise), &points, &state);
        for (size_t i = 0, at = done; i < filled; i++, at += LANES32) {
            wild |= wildness(state.sums[i]);
            store_floats(out + to + at, state.sums[i], count - at);
        }
    }
    return is_tame(wild);
}

/* Computes a strip of at most BATCH rows, and returns its wildness. */
static u32v write_strip(const fastnoise_fractal *noise, const fastnoise_tables *tables, const float *x, size_t columns,
                        const float *y, size_t rows, float z, float *out, size_t stride) {
    batch points;
    partial_sums state;
    points.is_strip = true;
    points.count = rows;
    points.filled[0] = points.filled[2] = 1;
    points.filled[1] = (rows + LANES32 - 1) / LANES32;
    points.axes[0][0] = load_f32v(x);
    points.axes[2][0] = splat_float(z);
    for (size_t i = 0; i < points.filled[1]; i++) {
        points.axes[1][i] = load_f32v(y + i * LANES32);
    }
    u32v wild = scale_batch(noise->octaves.dimensions, noise->octaves.frequency, &points);
    wild |= sum_octaves(noise, tables, kernel_for(noise), &points, &state);
    for (size_t row = 0; row < rows; row++) {
        wild |= wildness(state.sums[row]);
        store_floats(out + row * stride, state.sums[row], columns);
    }
    return wild;
}

RANSU_DISPATCHED(int32_t, return, jar_fastnoise_grid,
                 (const fastnoise_fractal *noise, const fastnoise_tables *tables, const float *x, const float *y,
                  const float *z, size_t width, size_t height, size_t depth, float *out, size_t to, size_t stride),
                 (noise, tables, x, y, z, width, height, depth, out, to, stride)) {
    if (noise->octaves.orientation != ALIGNED || height < FEWEST_ROWS) {
        return false;
    }
    u32v wild = {0};
    for (size_t layer = 0; layer < depth; layer++) {
        float own_z = noise->octaves.dimensions == 3 ? z[layer] : 0;
        for (size_t row = 0; row < height; row += BATCH) {
            float *band = out + to + (layer * height + row) * stride;
            for (size_t column = 0; column < width; column += LANES32) {
                wild |= write_strip(noise, tables, x + column, width - column, y + row, min_size(height - row, BATCH),
                                    own_z, band + column, stride);
            }
        }
    }
    return is_tame(wild);
}
