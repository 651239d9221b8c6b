/* Looks up a vector for each lane. */
#ifndef RANSU_FASTNOISE_TABLES_H
#define RANSU_FASTNOISE_TABLES_H

#include "jar.h"
#include "noise/masks.h"

/* A point or a direction for each lane. In a plane, the last component is not used. */
typedef struct {
    f32v along[3];
} vectors;

typedef float f32x4 __attribute__((vector_size(16)));
DEFINE_ACCESS(f32x4, f32x4)

/* Indices for SHUFFLE32 that work within each 128 bits of a and b. */
#define EVENS_OF_BOTH(i) ((i) / 4 * 4 + (i) % 2 * 2 + (i) % 4 / 2 * LANES32)
#define ODDS_OF_BOTH(i) (EVENS_OF_BOTH(i) + 1)
#define LOWS_IN_TURN(i) ((i) / 4 * 4 + (i) % 4 / 2 + (i) % 2 * LANES32)
#define HIGHS_IN_TURN(i) (LOWS_IN_TURN(i) + 2)

/* 128 bits from the table: the vectors of two lanes in a plane, and that of one in space. */
INLINE f32x4 load_quad(int dimensions, const float *table, const uint32_t *indices) {
    return dimensions == 2 ? (f32x4)(f64x2){load_f64(table + indices[0]), load_f64(table + indices[1])}
                           : load_f32x4(table + indices[0]);
}

/* The same for every fourth lane. */
INLINE f32v load_quads(int dimensions, const float *table, const uint32_t *indices) {
    f32x4 quads[LANES32 / 4];
    UNROLL
    for (size_t i = 0; i < LANES32 / 4; i++) {
        quads[i] = load_quad(dimensions, table, indices + 4 * i);
        if (dimensions == 2) {
            __asm__("" : "+" VECTOR_REGISTER(quads[i])); /* or Clang would make a gather of them */
        }
    }
#if VECTOR_BYTES == 64
    __m512 half = _mm512_insertf32x4(_mm512_castps128_ps512(quads[0]), quads[1], 1);
    return _mm512_insertf32x4(_mm512_insertf32x4(half, quads[2], 2), quads[3], 3);
#elif VECTOR_BYTES == 32
    return _mm256_insertf128_ps(_mm256_castps128_ps256(quads[0]), quads[1], 1);
#else
    return quads[0];
#endif
}

/* One load for each lane is faster than a gather for each component. An index counts floats. */
INLINE vectors look_up(int dimensions, const float *table, u32v at) {
    uint32_t indices[LANES32];
    store_u32v(indices, at);
    __asm__("" : "+m"(indices)); /* or the compiler would extract each lane, which takes the shuffle units */
    if (dimensions == 2) {
        f32v a = load_quads(2, table, indices);
        f32v b = load_quads(2, table, indices + 2);
        return (vectors){{SHUFFLE32(a, b, EVENS_OF_BOTH), SHUFFLE32(a, b, ODDS_OF_BOTH)}};
    }
    f32v a = load_quads(3, table, indices);
    f32v b = load_quads(3, table, indices + 1);
    f32v c = load_quads(3, table, indices + 2);
    f32v d = load_quads(3, table, indices + 3);
    f64v xy_of_ab = (f64v)SHUFFLE32(a, b, LOWS_IN_TURN);
    f64v xy_of_cd = (f64v)SHUFFLE32(c, d, LOWS_IN_TURN);
    f64v z_of_ab = (f64v)SHUFFLE32(a, b, HIGHS_IN_TURN);
    f64v z_of_cd = (f64v)SHUFFLE32(c, d, HIGHS_IN_TURN);
    return (vectors){{(f32v)SHUFFLE64(xy_of_ab, xy_of_cd, FIRST_WORDS),
                      (f32v)SHUFFLE64(xy_of_ab, xy_of_cd, SECOND_WORDS),
                      (f32v)SHUFFLE64(z_of_ab, z_of_cd, FIRST_WORDS)}};
}

/* The unit vector that bits 1 to 8 choose in a plane, and bits 2 to 9 in space. */
INLINE vectors unit_vector(int dimensions, const fastnoise_tables *tables, u32v bits) {
    return look_up(dimensions, tables->unit_vectors, bits & (dimensions == 2 ? 0x1feU : 0x3fcU));
}

#if VECTOR_BYTES == 32
INLINE u32v bytes_at(const int8_t table[16], u32v indices) {
    return (u32v)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256((__m128i)load_f64x2(table)), (__m256i)indices);
}

/* The components of a gradient in space are small enough for bytes. */
INLINE vectors edge_of_cube(u32v bits) {
    static const int8_t parts[16] = {0, 4, 8, 0, 4, 8, 0, 4, 8, 0, 4, 8, 0, 4, 8, 12};
    static const int8_t components[3][16] = {{0, 0, 0, 0, 1, -1, 1, -1, 1, -1, 1, -1, 1, 0, -1, 0},
                                             {1, -1, 1, -1, 0, 0, 0, 0, 1, 1, -1, -1, 1, -1, 1, -1},
                                             {1, 1, -1, -1, 1, 1, -1, -1, 0, 0, 0, 0, 0, 1, 0, -1}};
    u32v in_top_byte = (bytes_at(parts, bits >> 4 & 15) | (bits >> 2 & 3)) << 24;
    vectors found;
    UNROLL
    for (int axis = 0; axis < 3; axis++) {
        found.along[axis] = __builtin_convertvector((i32v)bytes_at(components[axis], in_top_byte) >> 24, f32v);
    }
    return found;
}
#endif

/*
 * The gradient that bits 1 to 7 choose in a plane, and bits 2 to 7 in space. Bits 4 to 7 choose a third of a round of
 * directions, or else the part after the rounds. So with AVX-512 the distinct parts fit in registers.
 */
INLINE vectors gradient(int dimensions, const fastnoise_tables *tables, u32v bits) {
#if VECTOR_BYTES == 64
    u32v parts = (u32v){0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 3} * (dimensions == 2 ? 8U : 4U);
    u32v part = (u32v)_mm512_permutexvar_epi32((__m512i)(bits >> 4), (__m512i)parts);
    __m512i at = (__m512i)(part | (dimensions == 2 ? bits >> 1 & 7 : bits >> 2 & 3));
    vectors found = {0};
    UNROLL
    for (int axis = 0; axis < dimensions; axis++) {
        const float *components = tables->directions[axis];
        found.along[axis] = dimensions == 2
                                ? _mm512_permutex2var_ps(load_f32v(components), at, load_f32v(components + LANES32))
                                : _mm512_permutexvar_ps(at, load_f32v(components));
    }
    return found;
#elif VECTOR_BYTES == 32
    return dimensions == 2 ? look_up(2, tables->gradients, bits & 0xfe) : edge_of_cube(bits);
#else
    return look_up(dimensions, tables->gradients, bits & (dimensions == 2 ? 0xfeU : 0xfcU));
#endif
}

#endif
