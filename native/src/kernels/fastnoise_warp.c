/* FastNoiseLite's domain warps, as in DomainWarp.java. */
#include "fastnoise/interpolated.h"
#include "fastnoise/simplex.h"
#include "kernel.h"

INLINE vectors simplex_shift(int dimensions, bool is_reduced, int port, const fastnoise_tables *tables, uint32_t seed,
                             vectors point) {
    corner found[4];
    if (dimensions == 2) {
        triangle_corners(seed, point, found);
    } else {
        cubic_corners(port, seed, seed + SECOND_SEED, point, found);
    }
    vectors shift = {0};
    UNROLL
    for (int i = 0; i <= dimensions; i++) {
        u32v hash = hash_of(found[i].key);
        vectors direction = unit_vector(dimensions, tables, is_reduced ? hash : hash >> (dimensions == 2 ? 7 : 6));
        f32v length =
            is_reduced ? splat_float(1) : dot(dimensions, found[i].offset, gradient(dimensions, tables, hash));
        EACH_AXIS(axis, dimensions) {
            shift.along[axis] += weight_of(found[i]) * (length * direction.along[axis]);
        }
    }
    return shift;
}

/* Value noise for each component of the corners' unit vectors. */
INLINE vectors grid_shift(int dimensions, const fastnoise_tables *tables, uint32_t seed, vectors point) {
    position at = {0};
    EACH_AXIS(axis, dimensions) {
        locate(FAST_VALUE, axis, point.along[axis], &at);
    }
    vectors directions[2][2][2];
    EACH_CORNER(2, dimensions) {
        directions[k][j][i] = unit_vector(dimensions, tables, hash_of(key_at(dimensions, seed, at.primed, i, j, k)));
    }
    vectors shift = {0};
    EACH_AXIS(axis, dimensions) {
        corners cell;
        EACH_CORNER(2, dimensions) {
            cell.values[k][j][i] = directions[k][j][i].along[axis];
        }
        shift.along[axis] = interpolate(FAST_VALUE, dimensions, &cell, &at);
    }
    return shift;
}

/* Moves at most a batch of points, and returns their wildness. */
INLINE u32v warp_batch(int type, int dimensions, const fastnoise_warp *warp, const fastnoise_tables *tables,
                       float *const axes[3], size_t from, size_t count) {
    const fastnoise_octaves octaves = warp->octaves;
    float amplitude = octaves.amplitude;
    float frequency = octaves.frequency;
    batch origins;
    u32v wild = {0};
    for (int32_t octave = 0; octave < octaves.count; octave++) {
        for (size_t i = 0; i < count && (octave == 0 || warp->is_progressive); i++) {
            vectors point = load_point(dimensions, (const float *const *)axes, from + i * LANES32);
            set_point(dimensions, &origins, i, oriented(dimensions, octaves.orientation, point));
        }
        uint32_t seed = octaves.seed + (uint32_t)octave;
        float length = amplitude * warp->scale;
        for (size_t i = 0; i < count; i++) {
            vectors point = scaled(dimensions, listed_point(dimensions, &origins, i), frequency);
            vectors shift = type == WARP_GRID
                                ? grid_shift(dimensions, tables, seed, point)
                                : simplex_shift(dimensions, type == WARP_REDUCED, octaves.port, tables, seed, point);
            EACH_AXIS(axis, dimensions) {
                float *coordinates = axes[axis] + from + i * LANES32;
                f32v moved = load_f32v(coordinates) + shift.along[axis] * length;
                store_f32v(coordinates, moved);
                wild |= wildness(point.along[axis]) | wildness(moved);
            }
        }
        amplitude *= octaves.gain;
        frequency *= octaves.lacunarity;
    }
    return wild;
}

typedef u32v warp_kernel(const fastnoise_warp *warp, const fastnoise_tables *tables, float *const axes[3], size_t from,
                         size_t count);

#define WARP_KERNEL(name, type, dimensions)                                                                            \
    static u32v name##_##dimensions(const fastnoise_warp *warp, const fastnoise_tables *tables, float *const axes[3],  \
                                    size_t from, size_t count) {                                                       \
        return warp_batch(type, dimensions, warp, tables, axes, from, count);                                          \
    }

WARP_KERNEL(simplex, WARP_SIMPLEX, 2)
WARP_KERNEL(simplex, WARP_SIMPLEX, 3)
WARP_KERNEL(reduced, WARP_REDUCED, 2)
WARP_KERNEL(reduced, WARP_REDUCED, 3)
WARP_KERNEL(grid, WARP_GRID, 2)
WARP_KERNEL(grid, WARP_GRID, 3)

RANSU_DISPATCHED(int32_t, return, jar_fastnoise_warp,
                 (const fastnoise_warp *warp, const fastnoise_tables *tables, float *x, float *y, float *z,
                  size_t count),
                 (warp, tables, x, y, z, count)) {
    static warp_kernel *const kernels[WARPS][2] = {{simplex_2, simplex_3}, {reduced_2, reduced_3}, {grid_2, grid_3}};
    float *const axes[3] = {x, y, z};
    u32v wild = {0};
    for (size_t done = 0; done < count; done += (size_t)BATCH * LANES32) {
        size_t filled = min_size((count - done + LANES32 - 1) / LANES32, BATCH);
        wild |= kernels[warp->type][warp->octaves.dimensions - 2](warp, tables, axes, done, filled);
    }
    return is_tame(wild);
}
