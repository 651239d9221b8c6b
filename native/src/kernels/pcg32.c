/*
 * PCG32, as Pcg32.java defines it. The lanes hold consecutive states, and one affine map advances them all by STRIDE
 * steps.
 */
#include "format.h"
#include "halves.h"

#define MULTIPLIER 6364136223846793005U

/* Enough independent vectors of states to hide the multiplier's latency. */
enum { CHAINS = VECTOR_BYTES == 64 ? 4 : 2, STRIDE = CHAINS * LANES32 };

/* LANES32 states, split into their low and high halves. */
typedef struct {
    halves split;
    u64v pairs[2]; /* the same states in 64-bit lanes; without AVX-512, only their low halves are correct */
} lane_states;

INLINE uint32_t next_word(ransu_pcg32 *generator) {
    uint64_t x = generator->state;
    generator->state = x * MULTIPLIER + generator->increment;
    uint32_t mixed = (uint32_t)((x ^ x >> 18) >> 27);
    return mixed >> (x >> 59) | mixed << (-(x >> 59) & 31);
}

INLINE u32v next_words(lane_states *x, uint64_t multiplier, uint64_t increment) {
    halves now = x->split;
    u32v words = rotate_right32((now.low >> 27 | now.high << 5) ^ now.high >> 13, now.high >> 27);
#if VECTOR_BYTES == 64
    u32v cross = {0};
    x->pairs[0] = x->pairs[0] * multiplier + increment;
    x->pairs[1] = x->pairs[1] * multiplier + increment;
#else
    u32v cross = cross_terms(now, multiplier);
    x->pairs[0] = multiply_low_halves(x->pairs[0], splat_u64(multiplier)) + increment;
    x->pairs[1] = multiply_low_halves(x->pairs[1], splat_u64(multiplier)) + increment;
#endif
    x->split = split_words(x->pairs[0], x->pairs[1]);
    x->split.high += cross;
    return words;
}

INLINE void generate_strides(ransu_pcg32 *generator, char *out, size_t strides) {
    uint32_t lows[STRIDE];
    uint32_t highs[STRIDE];
    uint64_t multiplier = 1;
    uint64_t increment = 0;
    for (size_t i = 0; i < STRIDE; i++) {
        uint64_t start = multiplier * generator->state + increment;
        lows[i] = (uint32_t)start;
        highs[i] = (uint32_t)(start >> 32);
        multiplier *= MULTIPLIER;
        increment = increment * MULTIPLIER + generator->increment;
    }
    lane_states chains[CHAINS];
    UNROLL
    for (size_t c = 0; c < CHAINS; c++) {
        u32v low = load_u32v(lows + c * LANES32);
        u32v high = load_u32v(highs + c * LANES32);
        chains[c] = (lane_states){{low, high}, {first_words(low, high), second_words(low, high)}};
    }
    for (; strides > 0; strides--) {
        UNROLL
        for (size_t c = 0; c < CHAINS; c++, out += VECTOR_BYTES) {
            store_u32v(out, next_words(&chains[c], multiplier, increment));
        }
    }
    generator->state = (uint64_t)chains[0].split.high[0] << 32 | chains[0].split.low[0];
}

static void generate(void *state, char *out, size_t words) {
    ransu_pcg32 generator = *(ransu_pcg32 *)state;
    size_t i = 0;
    /* With two lanes and no 64-bit multiply instruction, vectors are slower than scalar code. */
    if (LANES64 > 2 && words >= 4 * STRIDE) {
        for (size_t head = until_aligned(out, 4); i < head; i++) {
            store_u32(out + 4 * i, next_word(&generator));
        }
        size_t strides = (words - i) / STRIDE;
        generate_strides(&generator, out + 4 * i, strides);
        i += strides * STRIDE;
    }
    for (; i < words; i++) {
        store_u32(out + 4 * i, next_word(&generator));
    }
    *(ransu_pcg32 *)state = generator;
}

RANSU_KERNEL(pcg32_fill, (ransu_pcg32 * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    fill_in_two_passes(generate, 4, state, out, words, format);
}
