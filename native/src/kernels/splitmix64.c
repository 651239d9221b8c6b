/*
 * SplitMix64, as SplitMix64.java defines it, and with any increment, as Splittable64.java and Splittable32.java do. The
 * lanes hold consecutive counters.
 */
#include "splitmix64.h"
#include "format.h"

INLINE u64v next(u64v counters, ransu_format format) {
    SPLITMIX64_MIX(counters);
    return format_words(counters, format);
}

INLINE void fill(uint64_t counter, uint64_t gamma, char *out, size_t words, ransu_format format) {
    u64v counters = counter + (IOTA64 + 1) * gamma;
    size_t i = min_size(words, until_aligned(out, 8));
    store_part(out, (u32v)next(counters, format), 8 * i);
    counters += i * gamma;
#pragma GCC unroll 2
    for (; i + LANES64 <= words; i += LANES64) {
        store_u64v(out + 8 * i, next(counters, format));
        counters += LANES64 * gamma;
    }
    store_part(out + 8 * i, (u32v)next(counters, format), 8 * (words - i));
}

static void generate64(uint64_t *counter, uint64_t gamma, char *out, size_t words, ransu_format format) {
    FOR_FORMAT(format, fill, *counter, gamma, out, words);
    *counter += words * gamma;
}

/* The word is the high half of the result. */
INLINE u64v mix32(u64v z) {
    z = (z ^ z >> 33) * 0x62a9d9ed799705f5U;
    return (z ^ z >> 28) * 0xcb24d0a5c88c35b3U;
}

INLINE u32v next32(u64v counters, uint64_t gamma) {
    return pack_high_halves(mix32(counters), mix32(counters + LANES64 * gamma));
}

static void generate32(void *state, char *out, size_t words) {
    uint64_t *counter = state;
    uint64_t gamma = counter[1];
    u64v counters = *counter + (IOTA64 + 1) * gamma;
    *counter += words * gamma;
    size_t i = min_size(words, until_aligned(out, 4));
    store_part(out, next32(counters, gamma), 4 * i);
    counters += i * gamma;
    for (; i + LANES32 <= words; i += LANES32) {
        store_u32v(out + 4 * i, next32(counters, gamma));
        counters += LANES32 * gamma;
    }
    store_part(out + 4 * i, next32(counters, gamma), 4 * (words - i));
}

RANSU_KERNEL(splitmix64_fill, (ransu_splitmix64 * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    generate64(&state->counter, SPLITMIX64_GAMMA, out, words, format);
}

ENGINE_KERNEL(splittable64) {
    generate64(state, state[1], out, words, format);
}

ENGINE_KERNEL(splittable32) {
    fill_in_two_passes(generate32, 4, state, out, words, format);
}
