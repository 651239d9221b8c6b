/*
 * L64X128Mix, as L64X128Mix.java defines it. A first pass writes the words of the xoroshiro, by the method of lanes.h.
 * A second adds the congruential part and mixes them, with consecutive words in its lanes.
 */
#include "congruential.h"
#include "xoroshiro128.h"

#define MULTIPLIER 0xd1342543de82ef95U
#define MIXER 0xdaba0b6eb09322e3U
#define MIX(z) ((z) = ((z) ^ (z) >> 32) * MIXER, (z) = ((z) ^ (z) >> 32) * MIXER, (z) ^ (z) >> 32)

/* 128 KiB stays in the L2 cache between the passes, and repays starting the lanes. */
enum { BLOCK_WORDS = 16384 };

DEFINE_XOROSHIRO128(linear, 24, 16, 37, s[0])

static void write_linear(uint64_t *state, char *out, size_t words) {
    const lane_engine engine = {2, XOROSHIRO128_JUMPS, linear_word, linear_lanes, linear_window_to_state};
    uint64_t s[] = {state[0], state[1]};
    fill_by_lanes(engine, s, out, words, false, RANSU_WORDS);
    state[0] = s[0];
    state[1] = s[1];
}

INLINE void mix_singly(uint64_t *x, uint64_t increment, char *out, size_t words, ransu_format format) {
    for (size_t i = 0; i < words; i++) {
        uint64_t z = load_u64(out + 8 * i) + *x;
        store_formatted(out + 8 * i, MIX(z), format);
        *x = *x * MULTIPLIER + increment;
    }
}

INLINE void mix_in_place(uint64_t *state, char *out, size_t words, ransu_format format) {
    uint64_t x = state[2];
    uint64_t increment = state[3];
    size_t i = 0;
    /* With two lanes and no 64-bit multiply instruction, vectors are slower than scalar code. */
    if (LANES64 > 2 && words >= 2 * STRIDE) {
        i = until_aligned(out, 8);
        mix_singly(&x, increment, out, i, format);
        congruential_lanes lanes = start_congruential(x, MULTIPLIER, increment);
        for (; i + STRIDE <= words; i += STRIDE) {
            UNROLL
            for (size_t c = 0; c < CHAINS; c++) {
                char *at = out + 8 * (i + c * LANES64);
                u64v z = load_u64v(at) + next_congruential(&lanes, c);
                store_u64v(at, format_words(MIX(z), format));
            }
        }
        x = lanes.chains[0][0];
    }
    mix_singly(&x, increment, out + 8 * i, words - i, format);
    state[2] = x;
}

ENGINE_KERNEL(l64x128_mix) {
    for (size_t done = 0; done < words; done += BLOCK_WORDS) {
        char *block = (char *)out + 8 * done;
        size_t count = min_size(words - done, BLOCK_WORDS);
        write_linear(state, block, count);
        FOR_FORMAT(format, mix_in_place, state, block, count);
    }
}
