/* Perlin and value noise, which interpolate between the corners of a cell along x, then z, and along y last. */
#ifndef RANSU_NOISE_INTERPOLATED_H
#define RANSU_NOISE_INTERPOLATED_H

#include "axis.h"
#include "job.h"
#include "lattice.h"
#include <stdbool.h>

/* Where points lie between the two ends of their cells along one axis. */
typedef struct {
    f32v fraction;
    f32v weight;
    u32v low_key;
    u32v high_key;
} span;

/* The noise on a lattice line, and for Perlin noise its slope across that line. */
typedef struct {
    f32v height;
    f32v slope;
} line;

INLINE span span_of(const ransu_noise_axis *axis, place at) {
    f32v t = at.fraction;
    u32v low = at.cell;
    u32v high = low + 1;
    if (axis->cells != 0) {
        low = wrap_cell(axis, low);
        high = wrap_cell(axis, low + 1);
    }
    return (span){t, t * t * t * (t * (t * 6 - 15) + 10), cell_key(axis, low), cell_key(axis, high)};
}

INLINE span span_at(const ransu_noise_axis *axis, wide position) {
    return span_of(axis, locate(position));
}

INLINE f32v lerp(f32v weight, f32v low, f32v high) {
    return low + weight * (high - low);
}

/* Interpolates between two linear functions, each of which is zero at its own end of the cell. */
INLINE f32v ramp(span along, f32v low_slope, f32v high_slope) {
    return lerp(along.weight, low_slope * along.fraction, high_slope * (along.fraction - 1));
}

/* The same for linear functions that have any height at their ends. */
INLINE f32v merge(f32v fraction, f32v weight, line low, line high) {
    return lerp(weight, low.height + low.slope * fraction, high.height + high.slope * (fraction - 1));
}

INLINE f32v value_along_x(span x, u32v key) {
    return lerp(x.weight, lattice_value(x.low_key ^ key), lattice_value(x.high_key ^ key));
}

/* Interpolates along an edge in x. The result has the height in .x, and the slopes along y and z in .y and .z. */
INLINE gradient perlin_along_x(int dimensions, span x, u32v key) {
    gradient left = gradient_of(dimensions, pick_gradient(x.low_key ^ key));
    gradient right = gradient_of(dimensions, pick_gradient(x.high_key ^ key));
    return (gradient){ramp(x, left.x, right.x), lerp(x.weight, left.y, right.y), lerp(x.weight, left.z, right.z)};
}

INLINE line line_at(bool perlin, int dimensions, span x, u32v y_key, span z) {
    if (dimensions == 2) {
        gradient edge = perlin_along_x(2, x, y_key);
        return perlin ? (line){edge.x, edge.y} : (line){.height = value_along_x(x, y_key)};
    }
    if (!perlin) {
        return (line){.height =
                          lerp(z.weight, value_along_x(x, y_key ^ z.low_key), value_along_x(x, y_key ^ z.high_key))};
    }
    gradient front = perlin_along_x(3, x, y_key ^ z.low_key);
    gradient back = perlin_along_x(3, x, y_key ^ z.high_key);
    return (line){merge(z.fraction, z.weight, (line){front.x, front.z}, (line){back.x, back.z}),
                  lerp(z.weight, front.y, back.y)};
}

INLINE f32v between_lines(bool perlin, int dimensions, f32v fraction, f32v weight, line low, line high) {
    return perlin ? merge(fraction, weight, low, high) * (dimensions == 2 ? 1.4379F : 1.2878F)
                  : lerp(weight, low.height, high.height);
}

INLINE void perlin_1d_points(const ransu_noise_octave *octave, points_job job) {
    for (size_t i = 0; i < job.count; i += LANES32) {
        span x = span_at(&octave->axes[0], positions(&octave->axes[0], job.x + i, job.count - i));
        emit(octave, ramp(x, lattice_value(x.low_key), lattice_value(x.high_key)) * 2, job.out + i, job.count - i);
    }
}

INLINE void interpolated_points(bool perlin, int dimensions, const ransu_noise_octave *octave, points_job job) {
    const double *coordinates[3] = {job.x, job.y, job.z};
    size_t vectors = vectors_for(job.count);
    place places[3] = {0};
    span spans[3] = {0};
    line low = {0};
    line high = {0};
    span y = {0};
    for (size_t turn = 0; turn < vectors + 3; turn++) {
        if (is_busy(3, turn, vectors)) {
            size_t i = (turn - 3) * LANES32;
            f32v noise = between_lines(perlin, dimensions, y.fraction, y.weight, low, high);
            emit(octave, noise, job.out + i, job.count - i);
        }
        if (is_busy(2, turn, vectors)) {
            y = spans[1];
            low = line_at(perlin, dimensions, spans[0], y.low_key, spans[dimensions - 1]);
            high = line_at(perlin, dimensions, spans[0], y.high_key, spans[dimensions - 1]);
        }
        if (is_busy(1, turn, vectors)) {
            EACH_AXIS(a) {
                spans[a] = span_of(&octave->axes[a], places[a]);
            }
        }
        if (is_busy(0, turn, vectors)) {
            size_t i = turn * LANES32;
            EACH_AXIS(a) {
                places[a] = locate(positions(&octave->axes[a], coordinates[a] + i, job.count - i));
            }
        }
    }
}

#endif
