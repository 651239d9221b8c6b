/* Perlin, value and cubic value noise, as in Interpolated.java. */
#ifndef RANSU_FASTNOISE_INTERPOLATED_H
#define RANSU_FASTNOISE_INTERPOLATED_H

#include "batch.h"

/* The lattice points that a value depends on, along each axis. */
INLINE int span_of(int type) {
    return type == FAST_CUBIC ? 4 : 2;
}

INLINE int layers_of(int span, int dimensions) {
    return dimensions == 2 ? 1 : span;
}

/* Visits those points, which are `span` to a side, with x fastest. */
#define EACH_CORNER(span, dimensions)                                                                                  \
    UNROLL                                                                                                             \
    for (int k = 0; k < layers_of(span, dimensions); k++)                                                              \
        UNROLL                                                                                                         \
    for (int j = 0; j < (span); j++)                                                                                   \
        UNROLL                                                                                                         \
    for (int i = 0; i < (span); i++)

/* Where each lane's point is. */
typedef struct {
    u32v primed[3];
    vectors fraction;
    vectors share; /* the fraction, eased */
} position;

/* What is random about a cell: by z, y and x. */
typedef struct {
    vectors gradients[2][2][2];
    f32v values[4][4][4];
} corners;

INLINE void locate(int type, int axis, f32v coordinate, position *at) {
    u32v cell = cell_of(coordinate);
    f32v t = coordinate - signed_to_float(cell);
    at->primed[axis] = multiply32(cell, prime(axis));
    at->fraction.along[axis] = t;
    at->share.along[axis] = type == FAST_PERLIN  ? t * t * t * (t * (t * 6 - 15) + 10)
                            : type == FAST_VALUE ? smoothstep(t)
                                                 : t;
}

/* The key of the lattice point that is so many steps from the cell's first corner. */
INLINE u32v key_at(int dimensions, uint32_t seed, const u32v primed[3], int i, int j, int k) {
    u32v key = (primed[1] + (uint32_t)j * prime(1)) ^ seed;
    if (dimensions == 3) {
        key ^= primed[2] + (uint32_t)k * prime(2);
    }
    return key ^ (primed[0] + (uint32_t)i * prime(0));
}

INLINE void find_corners(int type, int dimensions, const fastnoise_tables *tables, uint32_t seed, const position *at,
                         corners *cell) {
    int first = type == FAST_CUBIC ? -1 : 0;
    EACH_CORNER(span_of(type), dimensions) {
        u32v key = key_at(dimensions, seed, at->primed, first + i, first + j, first + k);
        if (type == FAST_PERLIN) {
            cell->gradients[k][j][i] = corner_gradient(dimensions, tables, key);
        } else {
            cell->values[k][j][i] = corner_value(key);
        }
    }
}

/* Interpolates between the values along a line. */
INLINE f32v blend(int type, const f32v line[4], f32v t) {
    if (type != FAST_CUBIC) {
        return lerp(line[0], line[1], t);
    }
    f32v fall = line[0] - line[1];
    f32v third = (line[3] - line[2]) - fall;
    return t * t * t * third + t * t * (fall - third) + t * (line[2] - line[0]) + line[1];
}

INLINE f32v interpolate(int type, int dimensions, const corners *cell, const position *at) {
    const f32v *fraction = at->fraction.along;
    int last = span_of(type) - 1;
    f32v along_x[4] = {0};
    f32v along_y[4] = {0};
    f32v along_z[4] = {0};
    EACH_CORNER(span_of(type), dimensions) {
        vectors offset = {{fraction[0] - (float)i, fraction[1] - (float)j, fraction[2] - (float)k}};
        along_x[i] = type == FAST_PERLIN ? dot(dimensions, offset, cell->gradients[k][j][i]) : cell->values[k][j][i];
        if (i == last) {
            along_y[j] = blend(type, along_x, at->share.along[0]);
        }
        if (i == last && j == last) {
            along_z[k] = blend(type, along_y, at->share.along[1]);
        }
    }
    f32v noise = dimensions == 2 ? along_z[0] : blend(type, along_z, at->share.along[2]);
    if (type == FAST_PERLIN) {
        return noise * (dimensions == 2 ? 1.4247692F : 0.9649214F);
    }
    return type == FAST_CUBIC ? noise * (dimensions == 2 ? 1 / 2.25F : 1 / 3.375F) : noise;
}

INLINE void interpolated_list(int type, int dimensions, const fastnoise_tables *tables, uint32_t seed,
                              const batch *points, f32v *values) {
    for (size_t index = 0; index < points->count; index++) {
        position at = {0};
        corners cell;
        EACH_AXIS(axis, dimensions) {
            locate(type, axis, points->axes[axis][index], &at);
        }
        find_corners(type, dimensions, tables, seed, &at, &cell);
        values[index] = interpolate(type, dimensions, &cell, &at);
    }
}

/* The rows in one cell share its corners, and the compiler takes all that does not depend on y out of their loop. */
INLINE void interpolated_strip(int type, int dimensions, const fastnoise_tables *tables, uint32_t seed,
                               const batch *points, f32v *values) {
    position at = {0};
    uint32_t cells[BATCH];
    f32v fractions[BATCH / LANES32];
    f32v shares[BATCH / LANES32];
    for (size_t index = 0; index < points->filled[1]; index++) {
        locate(type, 1, points->axes[1][index], &at);
        store_u32v(cells + index * LANES32, at.primed[1]);
        fractions[index] = at.fraction.along[1];
        shares[index] = at.share.along[1];
    }
    locate(type, 0, points->axes[0][0], &at);
    if (dimensions == 3) {
        locate(type, 2, points->axes[2][0], &at);
    }
    for (size_t row = 0, rows = points->count; row < rows;) {
        uint32_t current = cells[row]; /* NOLINT(clang-analyzer-core.uninitialized.Assign): the rows were all filled */
        corners cell;
        at.primed[1] = splat_u32(current);
        find_corners(type, dimensions, tables, seed, &at, &cell);
        do {
            at.fraction.along[1] = spread(fractions, row);
            at.share.along[1] = spread(shares, row);
            values[row++] = interpolate(type, dimensions, &cell, &at);
        } while (row < rows && cells[row] == current);
    }
}

#endif
