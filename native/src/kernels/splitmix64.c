/* SplitMix64, as SplitMix64.java defines it. The lanes hold consecutive counters. */
#include "splitmix64.h"
#include "format.h"

INLINE u64v next(u64v counters, ransu_format format) {
    SPLITMIX64_MIX(counters);
    return format_words(counters, format);
}

INLINE void fill(uint64_t counter, char *out, size_t words, ransu_format format) {
    u64v counters = counter + (IOTA64 + 1) * SPLITMIX64_GAMMA;
    size_t i = min_size(words, until_aligned(out, 8));
    store_part(out, (u32v)next(counters, format), 8 * i);
    counters += i * SPLITMIX64_GAMMA;
#pragma GCC unroll 2
    for (; i + LANES64 <= words; i += LANES64) {
        store_u64v(out + 8 * i, next(counters, format));
        counters += LANES64 * SPLITMIX64_GAMMA;
    }
    store_part(out + 8 * i, (u32v)next(counters, format), 8 * (words - i));
}

RANSU_KERNEL(splitmix64_fill, (ransu_splitmix64 * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    FOR_FORMAT(format, fill, state->counter, out, words);
    state->counter += words * SPLITMIX64_GAMMA;
}
