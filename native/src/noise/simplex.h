/*
 * Simplex noise, like SimplexNoise in Java. The position is skewed in doubles, and the rest works in floats within one
 * cell. The corners of a point's simplex lie on a path across that cell, which steps along the axes in decreasing order
 * of their fractions.
 */
#ifndef RANSU_NOISE_SIMPLEX_H
#define RANSU_NOISE_SIMPLEX_H

#include "axis.h"
#include "job.h"
#include "lattice.h"

#define UNSKEW (dimensions == 2 ? 0.21132487F : 1.0F / 6)

/* Runs the next statement for each corner of a simplex, unrolled. */
#define EACH_STEP(step)                                                                                                \
    UNROLL                                                                                                             \
    for (int step = 0; step <= dimensions; step++)

/* For the one or two corners between the first and the last: the lanes that have stepped along each axis. */
typedef struct {
    lane_mask moved[2][3];
} path;

/* A point's offsets from all corners but the last, and each corner's gradient index. */
typedef struct {
    f32v offsets[3][3];
    u32v picks[4];
} corners;

/*
 * Each corner contributes room^4 * ramp. `room` is the squared radius minus the squared distance, clamped at 0, and
 * `ramp` is the dot product of the gradient and the offset.
 */
typedef struct {
    f32v room[4];
    f32v ramp[4];
} terms;

INLINE void skew(int dimensions, const wide position[3], wide skewed[3]) {
    wide sum = wide_sum(position[0], position[1]);
    wide shift =
        dimensions == 2 ? wide_product(sum, 0.3660254037844386) : wide_product(wide_sum(sum, position[2]), 1.0 / 3);
    EACH_AXIS(a) {
        skewed[a] = wide_sum(position[a], shift);
    }
}

INLINE path find_path(int dimensions, const f32v fraction[3]) {
    lane_mask y_before_x = where_less(fraction[0], fraction[1]);
    if (dimensions == 2) {
        return (path){{{~y_before_x, y_before_x}}};
    }
    lane_mask z_before_x = where_less(fraction[0], fraction[2]);
    lane_mask z_before_y = where_less(fraction[1], fraction[2]);
    return (path){{{~(y_before_x | z_before_x), y_before_x & ~z_before_y, z_before_x & z_before_y},
                   {~(y_before_x & z_before_x), y_before_x | ~z_before_y, z_before_x | z_before_y}}};
}

INLINE void find_offsets(int dimensions, const f32v fraction[3], const path *way, corners *found) {
    f32v back = (dimensions == 2 ? fraction[0] + fraction[1] : fraction[0] + fraction[1] + fraction[2]) * UNSKEW;
    EACH_AXIS(a) {
        found->offsets[0][a] = fraction[a] - back;
        UNROLL
        for (int step = 1; step < dimensions; step++) {
            f32v stayed = splat_float((float)step * UNSKEW);
            found->offsets[step][a] = found->offsets[0][a] + choose_float(way->moved[step - 1][a], stayed - 1, stayed);
        }
    }
}

INLINE void find_terms(int dimensions, const corners *around, terms *found) {
    EACH_STEP(step) {
        f32v offset[3];
        EACH_AXIS(a) {
            offset[a] =
                step < dimensions ? around->offsets[step][a] : around->offsets[0][a] + ((float)step * UNSKEW - 1);
        }
        gradient g = gradient_of(dimensions, around->picks[step]);
        f32v room = 0.5F - offset[0] * offset[0] - offset[1] * offset[1];
        f32v ramp = g.x * offset[0] + g.y * offset[1];
        if (dimensions == 3) {
            room -= offset[2] * offset[2];
            ramp += g.z * offset[2];
        }
        found->room[step] = at_least_zero(room);
        found->ramp[step] = ramp;
    }
}

INLINE f32v sum_terms(int dimensions, const terms *all) {
    f32v sum = {0};
    EACH_STEP(step) {
        f32v squared = all->room[step] * all->room[step];
        f32v term = squared * squared * all->ramp[step];
        sum = step == 0 ? term : sum + term;
    }
    return sum * (dimensions == 2 ? 99.4F : 108.53F);
}

/* Where points lie along one axis of their cells. */
typedef struct {
    f32v fraction;
    u32v low_key;
    u32v high_key;
} skewed_axis;

INLINE void hash_corners(int dimensions, const skewed_axis cell[3], corners *found) {
    f32v fraction[3];
    EACH_AXIS(a) {
        fraction[a] = cell[a].fraction;
    }
    path way = find_path(dimensions, fraction);
    EACH_STEP(step) {
        u32v key = {0};
        EACH_AXIS(a) {
            key ^= step == 0            ? cell[a].low_key
                   : step == dimensions ? cell[a].high_key
                                        : choose(way.moved[step - 1][a], cell[a].high_key, cell[a].low_key);
        }
        found->picks[step] = pick_gradient(key);
    }
    find_offsets(dimensions, fraction, &way, found);
}

/* The first point of a vector, in a traversal of a grid row by row. */
typedef struct {
    size_t column;
    size_t row;
} cursor;

INLINE cursor advance(cursor at, size_t width) {
    return at.column + LANES32 < width ? (cursor){at.column + LANES32, at.row} : (cursor){0, at.row + 1};
}

/*
 * Computes rows of points, and hashes each point's corners separately. Unless `in_grid`, there is one row, in which
 * each point has its own y and z.
 */
INLINE void simplex_rows(int dimensions, bool in_grid, const ransu_noise_octave *octave, points_job job, size_t height,
                         size_t stride) {
    const ransu_noise_axis *axes = octave->axes;
    const double *coordinates[3] = {job.x, job.y, job.z};
    size_t vectors = vectors_for(job.count) * height;
    cursor from = {0};
    cursor to = {0};
    place places[3] = {0};
    skewed_axis cell[3] = {0};
    corners around = {0};
    terms ready = {0};
    for (size_t turn = 0; turn < vectors + 4; turn++) {
        if (is_busy(4, turn, vectors)) {
            emit(octave, sum_terms(dimensions, &ready), job.out + to.row * stride + to.column, job.count - to.column);
            to = advance(to, job.count);
        }
        if (is_busy(3, turn, vectors)) {
            find_terms(dimensions, &around, &ready);
        }
        if (is_busy(2, turn, vectors)) {
            hash_corners(dimensions, cell, &around);
        }
        if (is_busy(1, turn, vectors)) {
            EACH_AXIS(a) {
                place at = places[a];
                cell[a] = (skewed_axis){at.fraction, cell_key(&axes[a], at.cell), cell_key(&axes[a], at.cell + 1)};
            }
        }
        if (is_busy(0, turn, vectors)) {
            wide position[3];
            EACH_AXIS(a) {
                position[a] = in_grid && a > 0
                                  ? same_position(&axes[a], load_f64(coordinates[a] + (a == 1 ? from.row : 0)))
                                  : positions(&axes[a], coordinates[a] + from.column, job.count - from.column);
            }
            skew(dimensions, position, position);
            EACH_AXIS(a) {
                places[a] = locate(position[a]);
            }
            from = advance(from, job.count);
        }
    }
}

INLINE void simplex_points(int dimensions, const ransu_noise_octave *octave, points_job job) {
    simplex_rows(dimensions, false, octave, job, 1, 0);
}

#endif
