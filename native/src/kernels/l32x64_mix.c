/*
 * L32X64Mix, as L32X64Mix.java defines it, in the two passes of l64x128_mix.c. For the method of lanes.h, the xoroshiro
 * is an engine with one word of state, x0 + x1 * 2^32, that takes two steps for each 64-bit word.
 */
#include "lanes.h"

#define MULTIPLIER 0xadb4a92dU
#define MIXER 0xd36d884bU
#define MIX(z) ((z) = ((z) ^ (z) >> 16) * MIXER, (z) = ((z) ^ (z) >> 16) * MIXER, (z) ^ (z) >> 16)
#define ROTL32(x, bits) ((x) << (bits) | (x) >> (32 - (bits)))
#define OTHER_HALF(i) ((i) ^ 1)

INLINE uint32_t linear_step(uint64_t *s) {
    uint32_t x0 = (uint32_t)*s;
    uint32_t t = x0 ^ (uint32_t)(*s >> 32);
    *s = (ROTL32(x0, 26) ^ t ^ t << 9) | (uint64_t)ROTL32(t, 13) << 32;
    return x0;
}

INLINE uint64_t linear_word(uint64_t *s) {
    uint64_t first = linear_step(s);
    return first | (uint64_t)linear_step(s) << 32;
}

INLINE u64v join_halves(u64v low, u64v high) {
    return select_bits(splat_u64(UINT32_MAX), low, high);
}

INLINE u64v after_step(u64v s) {
    u32v x = (u32v)s;
    u32v t = x ^ SHUFFLE32(x, x, OTHER_HALF);
    return join_halves((u64v)(ROTL32(x, 26) ^ t ^ t << 9), (u64v)ROTL32(t, 13));
}

INLINE u64v linear_lanes(u64v *s) {
    u64v first = *s;
    u64v second = after_step(first);
    *s = after_step(second);
    return join_halves(first, second << 32);
}

INLINE void mix_singly(uint32_t *x, uint32_t increment, char *out, size_t words) {
    for (size_t i = 0; i < words; i++) {
        uint32_t z = load_u32(out + 4 * i) + *x;
        store_u32(out + 4 * i, MIX(z));
        *x = *x * MULTIPLIER + increment;
    }
}

INLINE uint32_t mix_in_place(uint32_t x, uint32_t increment, char *out, size_t words) {
    enum { CHAINS = 2, STRIDE = CHAINS * LANES32 };
    size_t i = 0;
    if (words >= 2 * STRIDE) {
        i = until_aligned(out, 4);
        mix_singly(&x, increment, out, i);
        uint32_t states[STRIDE];
        uint32_t stride_multiplier = 1;
        uint32_t stride_increment = 0;
        for (size_t lane = 0; lane < STRIDE; lane++) {
            states[lane] = stride_multiplier * x + stride_increment;
            stride_multiplier *= MULTIPLIER;
            stride_increment = stride_increment * MULTIPLIER + increment;
        }
        u32v chains[CHAINS] = {load_u32v(states), load_u32v(states + LANES32)};
        for (; i + STRIDE <= words; i += STRIDE) {
            UNROLL
            for (size_t c = 0; c < CHAINS; c++) {
                char *at = out + 4 * (i + c * LANES32);
                u32v z = load_u32v(at) + chains[c];
                store_u32v(at, MIX(z));
                chains[c] = chains[c] * stride_multiplier + stride_increment;
            }
        }
        x = chains[0][0];
    }
    mix_singly(&x, increment, out + 4 * i, words - i);
    return x;
}

static void generate(void *saved, char *out, size_t words) {
    const lane_engine engine = {1, XOROSHIRO64_JUMPS, linear_word, linear_lanes, window_is_state};
    uint64_t *state = saved;
    uint64_t linear = state[0];
    fill_by_lanes(engine, &linear, out, words / 2, false, RANSU_WORDS);
    if (words % 2 != 0) {
        store_u32(out + 4 * (words - 1), linear_step(&linear));
    }
    state[0] = linear;
    state[1] = mix_in_place((uint32_t)state[1], (uint32_t)state[2], out, words);
}

ENGINE_KERNEL(l32x64_mix) {
    fill_in_two_passes(generate, 4, state, out, words, format);
}
