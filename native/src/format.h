/* Converts an engine's words to floats and doubles in [0, 1). */
#ifndef RANSU_FORMAT_H
#define RANSU_FORMAT_H

#include "kernel.h"

INLINE f32v unit_floats(u32v units) {
    return __builtin_convertvector((i32v)(units >> 8), f32v) * 0x1p-24F;
}

/* The top 53 bits of each word, divided by 2^53. */
INLINE f64v unit_doubles(u64v words) {
#if VECTOR_BYTES == 64 || defined(__aarch64__)
    return __builtin_convertvector((i64v)(words >> 11), f64v) * 0x1p-53;
#else
    /*
     * SSE2 and AVX2 cannot convert 64-bit integers. Let the result be (b + f) / 2, where b is the top bit. Shifted, the
     * word has f as its mantissa and b as the lowest bit of its exponent. With the rest of the exponent filled in, it
     * is the result if b is 1, and a half more than the result if b is 0.
     */
    f64v if_one = (f64v)((words >> 11) + 0x3fd0000000000000);
    f64v if_zero = (f64v)(words >> 11 | 0x3fe0000000000000) - 0.5;
#if VECTOR_BYTES == 32
    return _mm256_min_pd(if_one, if_zero);
#else
    return _mm_min_pd(if_one, if_zero);
#endif
#endif
}

/* The top 27 and 26 bits of two 32-bit words, joined and divided by 2^53. Every step is exact. */
INLINE f64v pair_doubles(u64v pairs) {
#if VECTOR_BYTES == 64 || defined(__aarch64__)
    return __builtin_convertvector((i64v)((pairs << 21 & 0x1ffffffc000000) | pairs >> 38), f64v) * 0x1p-53;
#else
    /* Put each part in the mantissa of a double, 2^20 or 1/2, whose exponent gives its bits the right weights. */
    f64v high = (f64v)((pairs & 0xffffffe0) | 0x4130000000000000) - (0x1p20 + 0.5);
    return high + (f64v)(pairs >> 38 | 0x3fe0000000000000);
#endif
}

/* Converts a 64-bit engine's words to the format, and returns the bits to store. */
INLINE u64v format_words(u64v words, ransu_format format) {
    return format == RANSU_WORDS    ? words
           : format == RANSU_FLOATS ? (u64v)unit_floats((u32v)words)
                                    : (u64v)unit_doubles(words);
}

/* Converts and stores a single word of a 64-bit engine. */
INLINE void store_formatted(char *out, uint64_t word, ransu_format format) {
    if (format == RANSU_WORDS) {
        store_u64(out, word);
    } else if (format == RANSU_FLOATS) {
        store_f32(out, (float)((uint32_t)word >> 8) * 0x1p-24F);
        store_f32(out + 4, (float)(uint32_t)(word >> 40) * 0x1p-24F);
    } else {
        store_f64(out, (double)(int64_t)(word >> 11) * 0x1p-53);
    }
}

INLINE ransu_format without_hint(ransu_format format) {
    return format & ~RANSU_UNCACHED;
}

/* Calls function(..., format) with the format as a constant, so that each format gets a loop of its own. */
#define FOR_FORMAT(format, function, ...)                                                                              \
    (without_hint(format) == RANSU_WORDS    ? function(__VA_ARGS__, RANSU_WORDS)                                       \
     : without_hint(format) == RANSU_FLOATS ? function(__VA_ARGS__, RANSU_FLOATS)                                      \
                                            : function(__VA_ARGS__, RANSU_DOUBLES))

INLINE u64v format_vector(u64v words, size_t word_bits, ransu_format format) {
    return word_bits == 32 && format == RANSU_DOUBLES ? (u64v)pair_doubles(words) : format_words(words, format);
}

INLINE void format_bytes(const char *in, char *out, size_t bytes, size_t word_bits, ransu_format format) {
    size_t i = 0;
    for (; i + VECTOR_BYTES <= bytes; i += VECTOR_BYTES) {
        store_u64v(out + i, format_vector(load_u64v(in + i), word_bits, format));
    }
    store_part(out + i, (u32v)format_vector((u64v)load_part(in + i, bytes - i), word_bits, format), bytes - i);
}

INLINE void format_in_place(char *out, size_t bytes, size_t word_bits, ransu_format format) {
    format_bytes(out, out, bytes, word_bits, format);
}

/* Generates a block of words, and converts them in a second pass while they are still in the L1 cache. */
INLINE void fill_in_two_passes(void (*generate)(void *state, char *out, size_t words), size_t word_bytes, void *state,
                               char *out, size_t words, ransu_format format) {
    enum { BLOCK_BYTES = 16384 };
    if (without_hint(format) == RANSU_WORDS) {
        generate(state, out, words);
        return;
    }
    for (char *end = out + word_bytes * words; out < end;) {
        /* Converting up to a vector boundary first keeps the other accesses from splitting cache lines. */
        size_t head = min_size(end - out, 8 * until_aligned(out, 8));
        size_t bytes = min_size(end - out, head + BLOCK_BYTES);
        generate(state, out, bytes / word_bytes);
        FOR_FORMAT(format, format_in_place, out, head, 8 * word_bytes);
        FOR_FORMAT(format, format_in_place, out + head, bytes - head, 8 * word_bytes);
        out += bytes;
    }
}

#endif
