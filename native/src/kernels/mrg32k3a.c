/*
 * MRG32k3a, as Mrg32k3a.java defines it. Each component's values go into a trace. A value is also a linear function of
 * three values LAG places before it, so once scalar steps have started the trace, vectors of consecutive values extend
 * it without waiting for each other. LAG is one of the distances at which each component's three coefficients add up to
 * less than 2^32, so that the sum of products fits 64 bits.
 */
#include "format.h"

#define M1 4294967087U
#define M2 4294944443U
#define NORM 2.328306549295727688e-10

/* A block's first word comes from entry FIRST of the traces, which the state precedes. */
enum { LAG = 107, FIRST = 8, STARTED = 112, BLOCK_WORDS = 512, PADDING = 2 * LANES32 };
_Static_assert(STARTED - LAG >= FIRST - 3 && STARTED - FIRST >= PADDING, "every entry that is read has been written");

typedef struct {
    _Alignas(VECTOR_BYTES) uint64_t x1[STARTED + BLOCK_WORDS];
    uint64_t x2[STARTED + BLOCK_WORDS];
} traces;

INLINE void start(traces *t, const uint64_t *state) {
    for (size_t i = 0; i < 3; i++) {
        t->x1[FIRST - 3 + i] = state[i];
        t->x2[FIRST - 3 + i] = state[3 + i];
    }
    for (size_t i = FIRST; i < STARTED; i++) {
        t->x1[i] = (1403580 * t->x1[i - 2] + 810728 * (M1 - t->x1[i - 3])) % M1;
        t->x2[i] = (527612 * t->x2[i - 1] + 1370589 * (M2 - t->x2[i - 3])) % M2;
    }
}

/* Adds the modulus to a difference that is negative, whose high half is then all ones. */
INLINE u64v wrapped(u64v difference, uint64_t modulus) {
    return difference + (difference >> 32 & modulus);
}

INLINE u64v lagged(const uint64_t *earlier, uint64_t c0, uint64_t c1, uint64_t c2, uint64_t modulus) {
    u64v x = multiply_low_halves(load_u64v(earlier), splat_u64(c0)) +
             multiply_low_halves(load_u64v(earlier + 1), splat_u64(c1)) +
             multiply_low_halves(load_u64v(earlier + 2), splat_u64(c2));
    /* The modulus is nearly 2^32, so the high half is nearly the quotient. Two rounds leave under twice the modulus. */
    x -= multiply_low_halves(x >> 32, splat_u64(modulus));
    x -= multiply_low_halves(x >> 32, splat_u64(modulus));
    return wrapped(x - modulus, modulus);
}

INLINE void extend(traces *t, size_t end) {
    for (size_t i = STARTED; i < end; i += LANES64) {
        store_u64v(t->x1 + i, lagged(t->x1 + i - LAG, 808055402, 1457382540, 629143986, M1));
        store_u64v(t->x2 + i, lagged(t->x2 + i - LAG, 2126104233, 49824572, 581465740, M2));
    }
}

INLINE u64v words_at(const traces *t, size_t i) {
    return wrapped(load_u64v(t->x1 + i) - load_u64v(t->x2 + i) - 1, M1) + 1;
}

/* Each lane's low half is the unit of two words. */
INLINE u64v units_at(const traces *t, size_t i) {
    u64v pairs = (u64v)pack_low_halves(words_at(t, i), words_at(t, i + LANES64));
    return multiply_low_halves(pairs, splat_u64(M1)) + (pairs >> 32);
}

/* One vector of values, from the words at entry i and after. */
INLINE u32v values_at(const traces *t, size_t i, ransu_format format) {
    if (format == RANSU_DOUBLES) {
        return (u32v)(((f64v)(words_at(t, i) | 0x4330000000000000) - 0x1p52) * NORM);
    }
    u32v units = pack_low_halves(units_at(t, i), units_at(t, i + LANES32));
    return format == RANSU_FLOATS ? (u32v)unit_floats(units) : units;
}

INLINE size_t bytes_of_word(ransu_format format) {
    return format == RANSU_DOUBLES ? 8 : 2;
}

INLINE void write_values(const traces *t, char *out, size_t words, ransu_format format) {
    const size_t size = bytes_of_word(format);
    size_t i = 0;
    for (; size * i + VECTOR_BYTES <= size * words; i += VECTOR_BYTES / size) {
        store_u32v(out + size * i, values_at(t, FIRST + i, format));
    }
    store_part(out + size * i, values_at(t, FIRST + i, format), size * (words - i));
}

/* Moves the entries that the next block needs to the front. */
INLINE void slide(traces *t) {
    for (size_t i = 0; i < STARTED; i += LANES64) {
        store_u64v(t->x1 + i, load_u64v(t->x1 + BLOCK_WORDS + i));
        store_u64v(t->x2 + i, load_u64v(t->x2 + BLOCK_WORDS + i));
    }
}

ENGINE_KERNEL(mrg32k3a) {
    const size_t size = bytes_of_word(without_hint(format));
    size_t left = 4 * words / size;
    char *to = out;
    traces t;
    start(&t, state);
    for (; left > BLOCK_WORDS; left -= BLOCK_WORDS, to += size * BLOCK_WORDS) {
        extend(&t, STARTED + BLOCK_WORDS);
        FOR_FORMAT(format, write_values, &t, to, BLOCK_WORDS);
        slide(&t);
    }
    extend(&t, FIRST + left + PADDING);
    FOR_FORMAT(format, write_values, &t, to, left);
    for (size_t i = 0; i < 3; i++) {
        state[i] = t.x1[FIRST - 3 + left + i];
        state[3 + i] = t.x2[FIRST - 3 + left + i];
    }
}
