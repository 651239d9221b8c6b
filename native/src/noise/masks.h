/* Comparisons and selections on 32-bit lanes. A mask supports the operators &, | and ~. No operand is ever NaN. */
#ifndef RANSU_NOISE_MASKS_H
#define RANSU_NOISE_MASKS_H

#include "simd.h"
#include <stdbool.h>

#if VECTOR_BYTES == 64
typedef __mmask16 lane_mask;

INLINE lane_mask where_less(f32v a, f32v b) {
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}
INLINE lane_mask where_less_signed(u32v a, u32v b) {
    return _mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b);
}
INLINE u32v add_where(lane_mask mask, u32v sum, uint32_t term) {
    return (u32v)_mm512_mask_add_epi32((__m512i)sum, mask, (__m512i)sum, (__m512i)splat_u32(term));
}
INLINE lane_mask where_equal(u32v a, uint32_t b) {
    return _mm512_cmpeq_epi32_mask((__m512i)a, (__m512i)splat_u32(b));
}
INLINE u32v choose(lane_mask mask, u32v yes, u32v no) {
    return (u32v)_mm512_mask_blend_epi32(mask, (__m512i)no, (__m512i)yes);
}
#define lesser _mm512_min_ps
#define greater _mm512_max_ps
#else
typedef i32v lane_mask;

INLINE lane_mask where_less(f32v a, f32v b) {
    return a < b;
}
INLINE lane_mask where_less_signed(u32v a, u32v b) {
    return (i32v)a < (i32v)b;
}
INLINE u32v add_where(lane_mask mask, u32v sum, uint32_t term) {
    return term == 1 ? sum - (u32v)mask : sum + ((u32v)mask & term);
}
INLINE lane_mask where_equal(u32v a, uint32_t b) {
    return a == b;
}
INLINE u32v choose(lane_mask mask, u32v yes, u32v no) {
#if VECTOR_BYTES == 32
    return (u32v)_mm256_blendv_ps((__m256)no, (__m256)yes, (__m256)mask);
#else
    return (yes & (u32v)mask) | (no & ~(u32v)mask);
#endif
}
#if VECTOR_BYTES == 32
#define lesser _mm256_min_ps
#define greater _mm256_max_ps
#elif defined(__x86_64__)
#define lesser _mm_min_ps
#define greater _mm_max_ps
#else
#define lesser(a, b) ((f32v)vminq_f32((float32x4_t)(a), (float32x4_t)(b)))
#define greater(a, b) ((f32v)vmaxq_f32((float32x4_t)(a), (float32x4_t)(b)))
#endif
#endif

INLINE bool all_zero(u32v words) {
#if VECTOR_BYTES == 64
    return _mm512_test_epi32_mask((__m512i)words, (__m512i)words) == 0;
#elif VECTOR_BYTES == 32
    return _mm256_testz_si256((__m256i)words, (__m256i)words);
#elif defined(__x86_64__)
    return _mm_movemask_epi8((__m128i)(words == 0)) == 0xffff;
#else
    return vmaxvq_u32((uint32x4_t)words) == 0;
#endif
}

INLINE f32v choose_float(lane_mask mask, f32v yes, f32v no) {
    return (f32v)choose(mask, (u32v)yes, (u32v)no);
}

/* Up to one vector of values. Lanes past `count` get 0. */
INLINE f32v load_floats(const float *from, size_t count) {
    return __builtin_expect(count >= LANES32, 1) ? load_f32v(from) : (f32v)load_part(from, count * sizeof(float));
}

INLINE void store_floats(float *to, f32v values, size_t count) {
    if (__builtin_expect(count >= LANES32, 1)) {
        store_f32v(to, values);
    } else {
        store_part(to, (u32v)values, count * sizeof(float));
    }
}

INLINE f32v splat_float(float value) {
    return value - (f32v){0};
}

/*
 * Clamps at 0 with an integer max, since a negative float's bits are a negative integer. That runs on execution ports
 * that the floating-point additions leave idle.
 */
INLINE f32v at_least_zero(f32v value) {
#if VECTOR_BYTES == 64
    return (f32v)_mm512_max_epi32((__m512i)value, (__m512i){0});
#elif VECTOR_BYTES == 32
    return (f32v)_mm256_max_epi32((__m256i)value, (__m256i){0});
#else
    return greater(value, (f32v){0});
#endif
}

/* Hides the constant from GCC, which would otherwise multiply by a long chain of shifts and adds. */
INLINE u32v multiply32(u32v value, uint32_t constant) {
    u32v factor = splat_u32(constant);
    __asm__("" : "+" VECTOR_REGISTER(factor));
    return value * factor;
}

INLINE f32v signed_to_float(u32v bits) {
    return __builtin_convertvector((i32v)bits, f32v);
}

INLINE f32v magnitude(f32v value) {
    return (f32v)((u32v)value & 0x7fffffff);
}

#endif
