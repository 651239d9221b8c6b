/* Hashes a lattice point's key to its random value or gradient, like LatticeHash in Java. */
#ifndef RANSU_NOISE_LATTICE_H
#define RANSU_NOISE_LATTICE_H

#include "masks.h"
#include "vector_math.h"

#define HASH_MULTIPLIER 0x9e3779b1

typedef struct {
    f32v x;
    f32v y;
    f32v z;
} gradient;

INLINE f32v signed_to_float(u32v bits) {
    return __builtin_convertvector((i32v)bits, f32v);
}

INLINE f32v lattice_value(u32v key) {
    return signed_to_float(multiply32(key, HASH_MULTIPLIER)) * (0.99998F * 0x1p-31F);
}

/* Eight directions, one row for each component. Gradients 8 to 15 are their opposites. */
static const float DIRECTIONS_2D[2][8] = {
    {0.9808F, 0.8315F, 0.5556F, 0.1951F, -0.1951F, -0.5556F, -0.8315F, -0.9808F},
    {0.1951F, 0.5556F, 0.8315F, 0.9808F, 0.9808F, 0.8315F, 0.5556F, 0.1951F},
};
static const float DIRECTIONS_3D[3][8] = {
    {0.9069F, 0.9027F, 0.7001F, 0.4841F, 0.3510F, 0.3501F, 0.2387F, 0.0465F},
    {0.4105F, -0.2730F, -0.1767F, -0.8731F, -0.2568F, 0.8976F, 0.7316F, 0.4725F},
    {-0.0956F, 0.3326F, -0.6918F, -0.0571F, 0.9005F, 0.2680F, -0.6386F, 0.8801F},
};

/* The index of a lattice point's gradient, from 0 to 15. Variables named `pick` hold such an index. */
INLINE u32v pick_gradient(u32v key) {
    return multiply32(key, HASH_MULTIPLIER) >> 28;
}

/* Looks up one component of a gradient. Only the low four bits of `pick` are used. */
INLINE f32v component(const float row[8], u32v pick) {
#if VECTOR_BYTES == 64
    const f32v all = {row[0],  row[1],  row[2],  row[3],  row[4],  row[5],  row[6],  row[7],
                      -row[0], -row[1], -row[2], -row[3], -row[4], -row[5], -row[6], -row[7]};
    return _mm512_permutexvar_ps((__m512i)pick, all);
#elif VECTOR_BYTES == 32
    /* Shifting the index left by 28 gives the sign bit and three stray bits, which the table cancels. */
    __m256i marked = (__m256i)(load_u32v(row) ^ IOTA32 << 28);
    return (f32v)((u32v)_mm256_permutevar8x32_epi32(marked, (__m256i)pick) ^ pick << 28);
#elif defined(__aarch64__)
    /* NEON's table lookup works on bytes, so each lane lists the four bytes of its entry. */
    uint8x16x2_t table = {{(uint8x16_t)load_u32v(row), (uint8x16_t)load_u32v(row + 4)}};
    u32v bytes = multiply32(pick & 7, 0x04040404) + 0x03020100;
    return (f32v)((u32v)vqtbl2q_u8(table, (uint8x16_t)bytes) ^ pick >> 3 << 31);
#else
    return (f32v)((u32v)entry_of_eight_f32v(row, pick) ^ pick >> 3 << 31);
#endif
}

INLINE gradient gradient_of(int dimensions, u32v pick) {
    const float(*rows)[8] = dimensions == 2 ? DIRECTIONS_2D : DIRECTIONS_3D;
    return (gradient){component(rows[0], pick), component(rows[1], pick), component(rows[dimensions - 1], pick)};
}

#endif
