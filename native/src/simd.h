/*
 * Vector types as wide as the instruction set being compiled for. The vector extensions of GCC and Clang give them C's
 * operators, and a cast between two of them keeps the bits. This header adds the operations that have no operator.
 */
#ifndef RANSU_SIMD_H
#define RANSU_SIMD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(RANSU_TARGET_AVX512) && defined(__AVX512DQ__)
#define VECTOR_BYTES 64
#elif defined(RANSU_TARGET_AVX2) && defined(__AVX2__)
#define VECTOR_BYTES 32
#elif defined(RANSU_TARGET_BASELINE)
#define VECTOR_BYTES 16
#else
#error "define one RANSU_TARGET_*, and pass the compiler flags for it"
#endif

#if defined(__x86_64__)
#define _MM_MALLOC_H_INCLUDED /* NOLINT: keeps GCC's intrinsics from including libc */
#if VECTOR_BYTES == 16
#include <emmintrin.h> /* SSE2 alone, which is far less to parse */
#else
#include <immintrin.h>
#endif
#define VECTOR_REGISTER "v" /* as an asm constraint */
#else
#include <arm_neon.h>
#define VECTOR_REGISTER "w"
#endif

/* Without optimization, as under the sanitizers, forced inlining only multiplies the code to compile. */
#if defined(__OPTIMIZE__)
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static inline
#endif
/* Fully unrolls the next loop, so that small arrays of vectors live in registers. */
#define UNROLL _Pragma("GCC unroll 16")

enum { LANES32 = VECTOR_BYTES / 4, LANES64 = VECTOR_BYTES / 8 };

typedef uint32_t u32v __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t u64v __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t i32v __attribute__((vector_size(VECTOR_BYTES)));
typedef int64_t i64v __attribute__((vector_size(VECTOR_BYTES)));
typedef float f32v __attribute__((vector_size(VECTOR_BYTES)));
typedef double f64v __attribute__((vector_size(VECTOR_BYTES)));
typedef double f64x2 __attribute__((vector_size(16)));

/*
 * Defines load_u32v(p), store_f64v(p, v), load_u32(p) and so on. They use memcpy, so the memory may have any alignment
 * and any declared type.
 */
#define DEFINE_ACCESS(name, type)                                                                                      \
    INLINE type load_##name(const void *from) {                                                                        \
        type value;                                                                                                    \
        __builtin_memcpy(&value, from, sizeof value);                                                                  \
        return value;                                                                                                  \
    }                                                                                                                  \
    INLINE void store_##name(void *to, type value) {                                                                   \
        __builtin_memcpy(to, &value, sizeof value);                                                                    \
    }
DEFINE_ACCESS(u32, uint32_t)
DEFINE_ACCESS(u64, uint64_t)
DEFINE_ACCESS(f32, float)
DEFINE_ACCESS(f64, double)
DEFINE_ACCESS(u32v, u32v)
DEFINE_ACCESS(u64v, u64v)
DEFINE_ACCESS(f32v, f32v)
DEFINE_ACCESS(f64v, f64v)
DEFINE_ACCESS(f64x2, f64x2)

/* Loads `bytes` bytes, a multiple of 4 up to a whole vector, and zeroes the other lanes. */
INLINE u32v load_part(const void *from, size_t bytes) {
#if VECTOR_BYTES == 64
    return (u32v)_mm512_maskz_loadu_epi32((__mmask16)((1U << bytes / 4) - 1), from);
#else
    u32v value = {0};
    for (size_t i = 0; i < LANES32; i++) {
        if (4 * i < bytes) {
            value[i] = load_u32((const char *)from + 4 * i);
        }
    }
    return value;
#endif
}

/* Stores the first `bytes` bytes, a multiple of 4 up to a whole vector. */
INLINE void store_part(void *to, u32v value, size_t bytes) {
#if VECTOR_BYTES == 64
    _mm512_mask_storeu_epi32(to, (__mmask16)((1U << bytes / 4) - 1), (__m512i)value);
#else
    for (size_t i = 0; i < LANES32; i++) {
        if (4 * i < bytes) {
            store_u32((char *)to + 4 * i, value[i]);
        }
    }
#endif
}

/* How many values of `size` bytes lie between `address` and the next vector boundary. */
INLINE size_t until_aligned(const void *address, size_t size) {
    return (-(uintptr_t)address % VECTOR_BYTES) / size;
}

/* Whether non-temporal stores, which bypass the caches, can start at `out`. They pay only for whole cache lines. */
INLINE bool can_store_uncached(const void *out) {
    return VECTOR_BYTES == 64 && (uintptr_t)out % 64 == 0;
}

/* A store that is non-temporal if `uncached`. After the last such store, call order_uncached_stores(). */
INLINE void store_maybe_uncached(void *to, u64v value, bool uncached) {
#if VECTOR_BYTES == 64
    if (uncached) {
        _mm512_stream_si512(to, (__m512i)value);
        return;
    }
#endif
    (void)uncached;
    store_u64v(to, value);
}

INLINE void order_uncached_stores(void) {
#if VECTOR_BYTES == 64
    _mm_sfence();
#endif
}

INLINE size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

/* EACH_LANE32(f) is the list f(0), f(1), ..., with an entry for each lane. */
#define EACH_OF_2(f, i) f(i), f((i) + 1)
#define EACH_OF_4(f, i) EACH_OF_2(f, i), EACH_OF_2(f, (i) + 2)
#define EACH_OF_8(f, i) EACH_OF_4(f, i), EACH_OF_4(f, (i) + 4)
#if VECTOR_BYTES == 64
#define EACH_LANE32(f) EACH_OF_8(f, 0), EACH_OF_8(f, 8)
#define EACH_LANE64(f) EACH_OF_8(f, 0)
#elif VECTOR_BYTES == 32
#define EACH_LANE32(f) EACH_OF_8(f, 0)
#define EACH_LANE64(f) EACH_OF_4(f, 0)
#else
#define EACH_LANE32(f) EACH_OF_4(f, 0)
#define EACH_LANE64(f) EACH_OF_2(f, 0)
#endif

/* Lane i of the result is lane index(i) of the concatenation of a and b; `index` is a macro. */
#define SHUFFLE32(a, b, index) __builtin_shufflevector(a, b, EACH_LANE32(index))
#define SHUFFLE64(a, b, index) __builtin_shufflevector(a, b, EACH_LANE64(index))

/* Indices for SHUFFLE64 that interleave the first, or the second, 64-bit words of each 128 bits of a and b. */
#define FIRST_WORDS(i) ((i) / 2 * 2 + (i) % 2 * LANES64)
#define SECOND_WORDS(i) (FIRST_WORDS(i) + 1)

#define EVEN_LANES(i) (2 * (i))
#define ODD_LANES(i) (2 * (i) + 1)

/* The low halves of the lanes of a, and then those of b. */
INLINE u32v pack_low_halves(u64v a, u64v b) {
    return (u32v)SHUFFLE32((f32v)a, (f32v)b, EVEN_LANES);
}

INLINE u32v pack_high_halves(u64v a, u64v b) {
    return (u32v)SHUFFLE32((f32v)a, (f32v)b, ODD_LANES);
}

#define LANE_INDEX(i) (i)
#define IOTA32 ((u32v){EACH_LANE32(LANE_INDEX)})
#define IOTA64 ((u64v){EACH_LANE64(LANE_INDEX)})

INLINE u32v splat_u32(uint32_t value) {
    return value + (u32v){0};
}

INLINE u64v splat_u64(uint64_t value) {
    return value + (u64v){0};
}

INLINE f64v splat_f64(double value) {
    return value - (f64v){0};
}

/* For scalars and vectors alike. */
#define ROTL64(x, bits) ((x) << (bits) | (x) >> (64 - (bits)))

/* AVX2 has no rotation, but one byte shuffle makes that of a multiple of 8 bits. */
INLINE u64v rotate_left64(u64v value, unsigned bits) {
#if VECTOR_BYTES == 32
    if (bits % 8 == 0) {
        u64v in_place = 0x0706050403020100 + (IOTA64 & 1) * 0x0808080808080808;
        return (u64v)_mm256_shuffle_epi8((__m256i)value, (__m256i)ROTL64(in_place, bits));
    }
#endif
    return ROTL64(value, bits);
}

INLINE u32v rotate_right32(u32v value, u32v bits) {
#if VECTOR_BYTES == 64
    return (u32v)_mm512_rorv_epi32((__m512i)value, (__m512i)bits);
#elif VECTOR_BYTES == 32
    return value >> bits | (u32v)_mm256_sllv_epi32((__m256i)value, (__m256i)(32 - bits)); /* a shift by 32 gives 0 */
#else
    return value >> bits | value << (-bits & 31);
#endif
}

/* a ^ b ^ c, with c on the shortest dependency chain. The empty asm stops the compiler from reassociating. */
INLINE u64v xor3(u64v a, u64v b, u64v c) {
#if VECTOR_BYTES == 64
    return (u64v)_mm512_ternarylogic_epi64((__m512i)a, (__m512i)b, (__m512i)c, 0x96);
#else
    u64v early = a ^ b;
    __asm__("" : "+" VECTOR_REGISTER(early));
    return early ^ c;
#endif
}

/* The bits of a where `mask` has ones, and those of b elsewhere. */
INLINE u64v select_bits(u64v mask, u64v a, u64v b) {
#if VECTOR_BYTES == 64
    return (u64v)_mm512_ternarylogic_epi64((__m512i)b, (__m512i)a, (__m512i)mask, 0xd8);
#else
    return (a & mask) | (b & ~mask);
#endif
}

/* `yes` in the lanes where a comparison holds, and `no` in the others. */
INLINE f64v where(i64v holds, f64v yes, f64v no) {
    return (f64v)select_bits((u64v)holds, (u64v)yes, (u64v)no);
}

INLINE f64v magnitude_f64v(f64v x) {
    return (f64v)((u64v)x & INT64_MAX);
}

/* a if a < b, and otherwise b, also where either is NaN. */
INLINE f64v least(f64v a, f64v b) {
#if VECTOR_BYTES == 64
    return _mm512_min_pd(a, b);
#elif VECTOR_BYTES == 32
    return _mm256_min_pd(a, b);
#else
    return where(a < b, a, b);
#endif
}

/* `bits` in the lanes where `condition` is odd, and zero in the others. AVX2 and AVX-512 do this with a permute. */
INLINE u32v where_odd32(u32v condition, uint32_t bits) {
#if VECTOR_BYTES == 64
    return (u32v)_mm512_permutevar_ps((__m512)splat_u64((uint64_t)bits << 32), (__m512i)condition);
#elif VECTOR_BYTES == 32
    return (u32v)_mm256_permutevar_ps((__m256)splat_u64((uint64_t)bits << 32), (__m256i)condition);
#else
    return -(condition & 1) & bits;
#endif
}

INLINE u64v where_odd64(u64v condition, uint64_t bits) {
#if VECTOR_BYTES == 64
    return (u64v)_mm512_permutexvar_epi64((__m512i)condition, (__m512i)(-(IOTA64 & 1) & bits));
#elif VECTOR_BYTES == 32
    return (u64v)_mm256_permutevar_pd((__m256d)(-(IOTA64 & 1) & bits), (__m256i)(condition + condition));
#else
    return -(condition & 1) & bits;
#endif
}

/* The 64-bit products of the low 32 bits of each lane. */
INLINE u64v multiply_low_halves(u64v a, u64v b) {
#if VECTOR_BYTES == 64
    return (u64v)_mm512_mul_epu32((__m512i)a, (__m512i)b);
#elif VECTOR_BYTES == 32
    return (u64v)_mm256_mul_epu32((__m256i)a, (__m256i)b);
#elif defined(__x86_64__)
    return (u64v)_mm_mul_epu32((__m128i)a, (__m128i)b);
#else
    return (u64v)vmull_u32(vmovn_u64((uint64x2_t)a), vmovn_u64((uint64x2_t)b));
#endif
}

#endif
