/* Cells, keys and hashes, as in Lattice.java, and the orientations of Orientation.java. */
#ifndef RANSU_FASTNOISE_LATTICE_H
#define RANSU_FASTNOISE_LATTICE_H

#include "tables.h"

#define EACH_AXIS(axis, dimensions)                                                                                    \
    UNROLL                                                                                                             \
    for (int axis = 0; (axis) < (dimensions); (axis)++)

#define ROOT_3 1.7320508F

INLINE uint32_t prime(int axis) {
    return axis == 0 ? 501125321 : axis == 1 ? 1136930381 : 1720413743;
}

/* Unlike a cast, this is harmless on a number that is too large. */
INLINE u32v to_int(f32v value) {
#if VECTOR_BYTES == 64
    return (u32v)_mm512_cvttps_epi32(value);
#elif VECTOR_BYTES == 32
    return (u32v)_mm256_cvttps_epi32(value);
#elif defined(__x86_64__)
    return (u32v)_mm_cvttps_epi32(value);
#else
    return (u32v)vcvtq_s32_f32((float32x4_t)value);
#endif
}

/* Sets the top bit of each lane that is NaN, or 2^31 or more in magnitude. The OR of several tells of them all. */
INLINE u32v wildness(f32v value) {
    return (u32v)magnitude(value) + (0x80000000 - 0x4f000000);
}

INLINE bool is_tame(u32v wild) {
    return all_zero(wild >> 31);
}

INLINE lane_mask where_positive(f32v value) {
    return where_less((f32v){0}, value);
}

INLINE u32v cell_of(f32v coordinate) {
    return add_where(where_less(coordinate, (f32v){0}), to_int(coordinate), UINT32_MAX);
}

INLINE u32v nearest_to(f32v coordinate) {
    return to_int(coordinate + (f32v)(((u32v)coordinate & 0x80000000) | (u32v)splat_float(0.5F)));
}

INLINE u32v hash_of(u32v key) {
    return multiply32(key, 0x27d4eb2d);
}

INLINE f32v corner_value(u32v key) {
    u32v square = hash_of(key) * hash_of(key);
    return signed_to_float(square ^ square << 19) * 0x1p-31F;
}

INLINE vectors corner_gradient(int dimensions, const fastnoise_tables *tables, u32v key) {
    u32v hash = hash_of(key);
    return gradient(dimensions, tables, hash ^ hash >> 15);
}

INLINE f32v dot(int dimensions, vectors a, vectors b) {
    f32v in_plane = a.along[0] * b.along[0] + a.along[1] * b.along[1];
    return dimensions == 2 ? in_plane : in_plane + a.along[2] * b.along[2];
}

INLINE f32v lerp(f32v from, f32v to, f32v share) {
    return from + share * (to - from);
}

INLINE f32v smoothstep(f32v t) {
    return t * t * (3 - 2 * t);
}

INLINE f32v fourth_power(f32v value) {
    return (value * value) * (value * value);
}

INLINE vectors scaled(int dimensions, vectors point, float factor) {
    EACH_AXIS(axis, dimensions) {
        point.along[axis] *= factor;
    }
    return point;
}

INLINE vectors oriented(int dimensions, int orientation, vectors point) {
    const float shear = -0.21132487F;
    const float inverse_root_3 = 0.57735026F;
    f32v x = point.along[0];
    f32v y = point.along[1];
    f32v z = point.along[2];
    if (orientation == ALIGNED) {
        return point;
    }
    if (dimensions == 2) {
        f32v skew = (x + y) * (0.5F * (ROOT_3 - 1));
        return (vectors){{x + skew, y + skew}};
    }
    if (orientation == DIAGONAL) {
        f32v mirror = (x + y + z) * (2.0F / 3);
        return (vectors){{mirror - x, mirror - y, mirror - z}};
    }
    bool is_z_up = orientation == DIAGONAL_ALONG_Z;
    f32v in_plane = x + (is_z_up ? y : z);
    f32v height = (is_z_up ? z : y) * inverse_root_3;
    f32v across = in_plane * shear - height;
    f32v up = height + in_plane * inverse_root_3;
    return is_z_up ? (vectors){{x + across, y + in_plane * shear - height, up}}
                   : (vectors){{x + across, up, z + across}};
}

#endif
