/*
 * The generator of java.util.Random, as Lcg48.java defines it. The state is shifted to the top of 64 bits, where it
 * wraps by itself and its word is the high half.
 */
#include "congruential.h"
#include "format.h"

#define MULTIPLIER 0x5deece66dU
enum { SHIFT = 16, INCREMENT = 11 << SHIFT };

INLINE uint32_t next_word(uint64_t *x) {
    *x = *x * MULTIPLIER + INCREMENT;
    return *x >> 32;
}

static void generate(void *state, char *out, size_t words) {
    uint64_t x = *(uint64_t *)state << SHIFT;
    size_t i = 0;
    /* With two lanes and no 64-bit multiply instruction, vectors are slower than scalar code. */
    if (LANES64 > 2 && words >= 3 * STRIDE) {
        for (size_t head = until_aligned(out, 4); i < head; i++) {
            store_u32(out + 4 * i, next_word(&x));
        }
        congruential_lanes lanes = start_congruential(x * MULTIPLIER + INCREMENT, MULTIPLIER, INCREMENT);
        for (; i + STRIDE <= words; i += STRIDE) {
            UNROLL
            for (size_t c = 0; c < CHAINS; c += 2) {
                u64v first = next_congruential(&lanes, c);
                store_u32v(out + 4 * (i + c * LANES64), pack_high_halves(first, next_congruential(&lanes, c + 1)));
            }
            x = x * lanes.multiplier + lanes.increment;
        }
    }
    for (; i < words; i++) {
        store_u32(out + 4 * i, next_word(&x));
    }
    *(uint64_t *)state = x >> SHIFT;
}

ENGINE_KERNEL(lcg48) {
    fill_in_two_passes(generate, 4, state, out, words, format);
}
