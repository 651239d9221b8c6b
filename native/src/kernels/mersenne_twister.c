/*
 * MT19937 and MT19937-64. A word depends on none of the 155 (or more) words before it, so the lanes of a vector can
 * compute consecutive words independently. Mt19937.java and Mt19937x64.java are the definitions.
 */
#include "window.h"

/*
 * Describes one of the two engines. It is passed by value to inlined functions, so the compiler treats every member as
 * a constant.
 */
typedef struct {
    size_t word_bytes;
    size_t middle; /* the offset of the recurrence's middle word in the window, in bytes */
    u64v (*twist)(u64v first, u64v second, u64v middle);
    u64v (*temper)(u64v words);
} twister;

INLINE u64v twist32(u64v first, u64v second, u64v middle) {
    u32v joined = (u32v)select_bits((u64v)splat_u32(0x80000000), first, second);
    return xor3(middle, (u64v)where_odd32((u32v)second, 0x9908b0df), (u64v)(joined >> 1));
}

INLINE u64v temper32(u64v words) {
    u32v y = (u32v)words;
    y ^= y >> 11;
    y ^= y << 7 & 0x9d2c5680;
    y ^= y << 15 & 0xefc60000;
    return (u64v)(y ^ y >> 18);
}

INLINE u64v twist64(u64v first, u64v second, u64v middle) {
    u64v joined = select_bits(splat_u64(0xffffffff80000000), first, second);
    return xor3(middle, where_odd64(second, 0xb5026f5aa96619e9), joined >> 1);
}

INLINE u64v temper64(u64v y) {
    y ^= y >> 29 & 0x5555555555555555;
    y ^= y << 17 & 0x71d67fffeda60000;
    y ^= y << 37 & 0xfff7eee000000000;
    return y ^ y >> 43;
}

/* Returns the output for the vector of words at x, and stores the words one window further on at `later`. */
INLINE u64v step(twister mt, const char *x, const char *middle, char *later, ransu_format format) {
    u64v words = load_u64v(x);
    store_u64v(later, mt.twist(words, load_u64v(x + mt.word_bytes), load_u64v(middle)));
    return format_vector(mt.temper(words), 8 * mt.word_bytes, format);
}

/* Writes at most one window of values, and appends as many words. The window then starts at x + bytes. */
INLINE void slide(twister mt, char *x, char *out, size_t bytes, ransu_format format) {
    size_t i = 0;
    for (; i + VECTOR_BYTES <= bytes; i += VECTOR_BYTES) {
        store_u64v(out + i, step(mt, x + i, x + i + mt.middle, x + i + WINDOW_BYTES, format));
    }
    if (i < bytes) {
        store_part(out + i, (u32v)step(mt, x + i, x + i + mt.middle, x + i + WINDOW_BYTES, format), bytes - i);
    }
}

/* Writes a whole window of values, and replaces the window with the next one in place. */
INLINE void lap(twister mt, char *x, char *out, bool uncached, ransu_format format) {
    store_maybe_uncached(out, step(mt, x, x + mt.middle, x, format), uncached);
    store_u64v(x + WINDOW_BYTES, load_u64v(x)); /* a copy for the two loads that wrap around the end */
    size_t i = VECTOR_BYTES;
#pragma GCC unroll 4
    for (; i + mt.middle < WINDOW_BYTES; i += VECTOR_BYTES) {
        store_maybe_uncached(out + i, step(mt, x + i, x + i + mt.middle, x + i, format), uncached);
    }
#pragma GCC unroll 4
    for (; i < WINDOW_BYTES; i += VECTOR_BYTES) {
        store_maybe_uncached(out + i, step(mt, x + i, x + (i + mt.middle - WINDOW_BYTES), x + i, format), uncached);
    }
}

INLINE void fill(twister mt, void *state, char *out, size_t words, bool uncached, ransu_format format) {
    _Alignas(64) char x[2 * WINDOW_BYTES];
    char *end = out + words * mt.word_bytes;
    copy_window(x, state);
    /* Align `out` to a vector with a short slide, if the fill is long enough to gain from that. */
    size_t value_bytes = format == RANSU_DOUBLES ? 8 : mt.word_bytes;
    size_t head = value_bytes * until_aligned(out, value_bytes);
    if (head != 0 && end - out > 2 * WINDOW_BYTES) {
        slide(mt, x, out, head, format);
        copy_window(x, x + head);
        out += head;
    }
    uncached = uncached && can_store_uncached(out);
    for (; end - out >= WINDOW_BYTES; out += WINDOW_BYTES) {
        lap(mt, x, out, uncached, format);
    }
    if (uncached) {
        order_uncached_stores();
    }
    slide(mt, x, out, end - out, format);
    copy_window(state, x + (end - out));
}

RANSU_KERNEL(mt19937_fill, (ransu_mt19937 * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    const twister mt = {4, 4 * 397, twist32, temper32};
    FOR_FORMAT(format, fill, mt, state, out, words, format & RANSU_UNCACHED);
}

RANSU_KERNEL(mt19937_64_fill, (ransu_mt19937_64 * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    const twister mt = {8, 8 * 156, twist64, temper64};
    FOR_FORMAT(format, fill, mt, state, out, words, format & RANSU_UNCACHED);
}
