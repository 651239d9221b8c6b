/* OpenSimplex2, as in Simplex.java. Its warps use the same corners. */
#ifndef RANSU_FASTNOISE_SIMPLEX_H
#define RANSU_FASTNOISE_SIMPLEX_H

#include "lattice.h"

#define UNSKEW ((3 - ROOT_3) / 6)
enum { SECOND_SEED = 1293373 };

typedef struct {
    u32v key;
    vectors offset; /* of the point from the corner */
    f32v falloff;   /* not positive if the corner is out of reach */
} corner;

/* A cell of the triangular lattice. */
typedef struct {
    u32v primed[2];
    f32v fraction[2];
    f32v back; /* what unskews the fractions */
    corner first;
    corner opposite;
} rhombus;

/* The reach is squared. */
INLINE corner planar_corner(float reach, u32v key, f32v dx, f32v dy) {
    return (corner){key, {{dx, dy}}, reach - dx * dx - dy * dy};
}

INLINE rhombus rhombus_at(float reach, uint32_t seed, vectors point) {
    rhombus cell;
    EACH_AXIS(axis, 2) {
        u32v whole = cell_of(point.along[axis]);
        cell.fraction[axis] = point.along[axis] - signed_to_float(whole);
        cell.primed[axis] = multiply32(whole, prime(axis));
    }
    cell.back = (cell.fraction[0] + cell.fraction[1]) * UNSKEW;
    f32v dx = cell.fraction[0] - cell.back;
    f32v dy = cell.fraction[1] - cell.back;
    cell.first = planar_corner(reach, cell.primed[0] ^ cell.primed[1] ^ seed, dx, dy);
    const float slope = 2 * (1 - 2 * UNSKEW) * (1 / UNSKEW - 2);
    const float base = -2 * (1 - 2 * UNSKEW) * (1 - 2 * UNSKEW);
    cell.opposite = (corner){(cell.primed[0] + prime(0)) ^ (cell.primed[1] + prime(1)) ^ seed,
                             {{dx + (2 * UNSKEW - 1), dy + (2 * UNSKEW - 1)}},
                             slope * cell.back + (base + cell.first.falloff)};
    return cell;
}

/* The first corner, the opposite one, and the one between. */
INLINE void triangle_corners(uint32_t seed, vectors point, corner found[3]) {
    rhombus cell = rhombus_at(0.5F, seed, point);
    f32v dx = cell.first.offset.along[0];
    f32v dy = cell.first.offset.along[1];
    lane_mask is_upper = where_less(dx, dy);
    f32v stay = splat_float(UNSKEW);
    f32v step = splat_float(UNSKEW - 1);
    u32v key =
        choose(is_upper, cell.primed[0] ^ (cell.primed[1] + prime(1)), (cell.primed[0] + prime(0)) ^ cell.primed[1]);
    found[0] = cell.first;
    found[1] = cell.opposite;
    found[2] = planar_corner(0.5F, key ^ seed, dx + choose_float(is_upper, stay, step),
                             dy + choose_float(is_upper, step, stay));
}

/* A corner of a cubic lattice, seen from the point. */
typedef struct {
    u32v primed[3];
    u32v side[3]; /* the sign of the way back to the corner */
    vectors gap;
    corner own;
} octant;

/* The next corner along the widest gap. */
INLINE corner second_nearest(int port, const octant *from) {
    const f32v *gap = from->gap.along;
    lane_mask along[3];
    along[0] = (lane_mask) ~(where_less(gap[0], gap[1]) | where_less(gap[0], gap[2]));
    along[1] = (lane_mask)(where_less(gap[0], gap[1]) & ~where_less(gap[1], gap[2]));
    along[2] = (lane_mask) ~(along[0] | along[1]);
    f32v widest = greater(greater(gap[0], gap[1]), gap[2]);
    corner next = from->own;
    next.falloff = port == JAVA_PORT ? next.falloff + widest + widest - 1 : (next.falloff + 1) - 2 * (1 - widest);
    EACH_AXIS(axis, 3) {
        u32v step = choose(along[axis], from->side[axis], (u32v){0});
        next.key ^= from->primed[axis] ^ (from->primed[axis] - multiply32(step, prime(axis)));
        next.offset.along[axis] += signed_to_float(step);
    }
    return next;
}

/* The two nearest corners in the first cubic lattice, and then those in the second. */
INLINE void cubic_corners(int port, uint32_t seed, uint32_t second_seed, vectors point, corner found[4]) {
    octant at;
    f32v *offset = at.own.offset.along;
    f32v *gap = at.gap.along;
    EACH_AXIS(axis, 3) {
        u32v whole = nearest_to(point.along[axis]);
        offset[axis] = point.along[axis] - signed_to_float(whole);
        at.side[axis] = to_int(-1 - offset[axis]) | 1;
        gap[axis] = signed_to_float(at.side[axis]) * -offset[axis];
        at.primed[axis] = multiply32(whole, prime(axis));
    }
    at.own.falloff = (0.6F - offset[0] * offset[0]) - (offset[1] * offset[1] + offset[2] * offset[2]);
    at.own.key = at.primed[0] ^ at.primed[1] ^ at.primed[2] ^ seed;
    found[0] = at.own;
    found[1] = second_nearest(port, &at);
    EACH_AXIS(axis, 3) {
        gap[axis] = 0.5F - gap[axis];
        offset[axis] = signed_to_float(at.side[axis]) * gap[axis];
        at.primed[axis] += (u32v)((i32v)at.side[axis] >> 1) & prime(axis);
        at.side[axis] = -at.side[axis];
    }
    at.own.falloff += (0.75F - gap[0]) - (gap[1] + gap[2]);
    at.own.key = at.primed[0] ^ at.primed[1] ^ at.primed[2] ^ second_seed;
    found[2] = at.own;
    found[3] = second_nearest(port, &at);
}

/* A corner out of reach has a weight of 0. Its term may be -0, which changes no sum that starts from +0. */
INLINE f32v weight_of(corner at) {
    return fourth_power(at_least_zero(at.falloff));
}

INLINE f32v ramp(int dimensions, const fastnoise_tables *tables, corner at) {
    return dot(dimensions, at.offset, corner_gradient(dimensions, tables, at.key));
}

INLINE f32v simplex(int dimensions, int port, const fastnoise_tables *tables, uint32_t seed, vectors point) {
    corner found[4];
    if (dimensions == 2) {
        triangle_corners(seed, point, found);
    } else {
        cubic_corners(port, seed, ~seed, point, found);
    }
    f32v sum = {0};
    UNROLL
    for (int i = 0; i <= dimensions; i++) {
        corner next = found[dimensions == 2 ? (3 - i) % 3 : i]; /* the triangle's opposite corner comes last */
        sum += weight_of(next) * ramp(dimensions, tables, next);
    }
    return sum * (dimensions == 2 ? 99.83685F : 32.694283F);
}

#endif
