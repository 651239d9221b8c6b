/* OpenSimplex2S, as in SmoothSimplex.java. Its sums can be -0, so a corner out of reach must add nothing at all. */
#ifndef RANSU_FASTNOISE_SMOOTH_SIMPLEX_H
#define RANSU_FASTNOISE_SMOOTH_SIMPLEX_H

#include "simplex.h"

INLINE f32v term_of(int dimensions, const fastnoise_tables *tables, corner at) {
    return fourth_power(at.falloff) * ramp(dimensions, tables, at);
}

INLINE f32v add_if(lane_mask condition, f32v sum, f32v term) {
    return choose_float(condition, sum + term, sum);
}

INLINE f32v smooth_simplex_2d(const fastnoise_tables *tables, uint32_t seed, vectors point) {
    const float reach = 2.0F / 3;
    rhombus cell = rhombus_at(reach, seed, point);
    f32v sum = term_of(2, tables, cell.first) + term_of(2, tables, cell.opposite);
    f32v u = cell.fraction[0];
    f32v v = cell.fraction[1];
    f32v lean = u - v;
    lane_mask is_upper = where_less(splat_float(UNSKEW), cell.back);
    /* The other two corners mirror each other. Each is a step outside the cell, along its own axis, or else inside. */
    lane_mask is_outside[2] = {
        (lane_mask)((is_upper & where_less(splat_float(1), u + lean)) | (~is_upper & where_less(u + lean, (f32v){0}))),
        (lane_mask)((is_upper & where_less(splat_float(1), v - lean)) | (~is_upper & where_less(v, lean)))};
    u32v across = add_where(is_upper, (u32v){0}, 1);
    EACH_AXIS(axis, 2) {
        u32v along = choose(is_outside[axis], across + across + across - 1, 1 - across);
        u32v steps_x = axis == 0 ? along : across;
        u32v steps_y = axis == 0 ? across : along;
        f32v back = signed_to_float(along + across) * UNSKEW;
        u32v key = (cell.primed[0] + multiply32(steps_x, prime(0))) ^ (cell.primed[1] + multiply32(steps_y, prime(1)));
        corner other = planar_corner(reach, key ^ seed, cell.first.offset.along[0] + (back - signed_to_float(steps_x)),
                                     cell.first.offset.along[1] + (back - signed_to_float(steps_y)));
        sum = add_if(where_positive(other.falloff), sum, term_of(2, tables, other));
    }
    return sum * 18.241962F;
}

/* The corner that the search of one cubic lattice starts from, and what a flip along each axis does to it. */
typedef struct {
    corner start;
    vectors gain; /* in the falloff */
    vectors flipped;
    u32v key_change[3];
} flips;

INLINE f32v falloff_in_space(vectors offset) {
    const f32v *d = offset.along;
    return 0.75F - d[0] * d[0] - d[1] * d[1] - d[2] * d[2];
}

/* Flips the corner along `axis` in the lanes that are `alone`, and in the others along the other two. */
INLINE corner flip(const flips *of, int axis, lane_mask alone) {
    const f32v *gain = of->gain.along;
    corner result = of->start;
    result.falloff += choose_float(alone, gain[axis], gain[(axis + 1) % 3] + gain[(axis + 2) % 3]);
    result.key ^= choose(alone, of->key_change[axis], of->key_change[(axis + 1) % 3] ^ of->key_change[(axis + 2) % 3]);
    EACH_AXIS(each, 3) {
        f32v stays = of->start.offset.along[each];
        f32v moves = of->flipped.along[each];
        result.offset.along[each] =
            each == axis ? choose_float(alone, moves, stays) : choose_float(alone, stays, moves);
    }
    return result;
}

INLINE f32v smooth_simplex_3d(const fastnoise_tables *tables, uint32_t seed, vectors point) {
    flips a = {.start.key = splat_u32(seed)};
    flips b = {.start.key = splat_u32(seed + SECOND_SEED)};
    EACH_AXIS(axis, 3) {
        u32v whole = cell_of(point.along[axis]);
        f32v fraction = point.along[axis] - signed_to_float(whole);
        u32v primed = multiply32(whole, prime(axis));
        u32v upper = to_int(-0.5F - fraction);
        f32v side = signed_to_float(upper | 1);

        a.start.offset.along[axis] = fraction + signed_to_float(upper);
        a.flipped.along[axis] = a.start.offset.along[axis] - side;
        a.start.key ^= primed + (upper & prime(axis));
        a.key_change[axis] = (primed + (upper & prime(axis))) ^ (primed + (~upper & prime(axis)));

        f32v centred = fraction - 0.5F;
        b.start.offset.along[axis] = centred;
        b.flipped.along[axis] = centred + side;
        b.start.key ^= primed + prime(axis);
        b.key_change[axis] = (primed + prime(axis)) ^ (primed + (upper & (2 * prime(axis))));

        a.gain.along[axis] = (side + side) * centred;
        b.gain.along[axis] = signed_to_float(0xfffffffe - (upper << 2)) * centred - 1;
    }
    a.start.falloff = falloff_in_space(a.start.offset);
    b.start.falloff = falloff_in_space(b.start.offset);
    f32v sum = term_of(3, tables, a.start) + term_of(3, tables, b.start);

    /* A corner of the second lattice that is flipped twice has its place at the end of the sum. */
    f32v late_terms[3];
    lane_mask is_late[3];
    EACH_AXIS(axis, 3) {
        lane_mask a_alone = where_positive(a.gain.along[axis] + a.start.falloff);
        lane_mask b_alone = (lane_mask)(~a_alone & where_positive(b.gain.along[axis] + b.start.falloff));
        corner of_a = flip(&a, axis, a_alone);
        corner of_b = flip(&b, axis, b_alone);
        late_terms[axis] = term_of(3, tables, of_b);
        is_late[axis] = (lane_mask)(~b_alone & where_positive(of_b.falloff));
        sum = add_if(where_positive(of_a.falloff), sum, term_of(3, tables, of_a));
        sum = add_if(b_alone, sum, late_terms[axis]);
    }
    EACH_AXIS(axis, 3) {
        sum = add_if(is_late[axis], sum, late_terms[axis]);
    }
    return sum * 9.046026F;
}

#endif
