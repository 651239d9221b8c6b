/*
 * Arithmetic on 64-bit words whose low and high halves are in separate vectors. Without a 64-bit multiply instruction,
 * a product takes about half the work in this form, and a shift by 32 takes none.
 */
#ifndef RANSU_HALVES_H
#define RANSU_HALVES_H

#include "simd.h"

/* Shuffle indices. Within each 128 bits, they take the low (or high) halves of two words of a, then of b. */
#define LOW_HALVES(i) ((i) / 4 * 4 + (i) % 2 * 2 + (i) / 2 % 2 * LANES32)
#define HIGH_HALVES(i) (LOW_HALVES(i) + 1)
/* The inverse shuffles, which interleave low and high halves into two vectors of 64-bit words. */
#define FIRST_PAIRS(i) ((i) / 4 * 4 + (i) / 2 % 2 + (i) % 2 * LANES32)
#define SECOND_PAIRS(i) (FIRST_PAIRS(i) + 2)

typedef struct {
    u32v low, high;
} halves;

/* Only as floats does GCC see that each shuffle is one instruction. */
INLINE halves split_words(u64v first, u64v second) {
    return (halves){(u32v)SHUFFLE32((f32v)first, (f32v)second, LOW_HALVES),
                    (u32v)SHUFFLE32((f32v)first, (f32v)second, HIGH_HALVES)};
}

INLINE u64v first_words(u32v low, u32v high) {
    return (u64v)SHUFFLE32(low, high, FIRST_PAIRS);
}

INLINE u64v second_words(u32v low, u32v high) {
    return (u64v)SHUFFLE32(low, high, SECOND_PAIRS);
}

/* What a product's high half gets from everything but the product of the low halves. */
INLINE u32v cross_terms(halves x, uint64_t factor) {
    return x.high * (uint32_t)factor + x.low * (uint32_t)(factor >> 32);
}

#endif
