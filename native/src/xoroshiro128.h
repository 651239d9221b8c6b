/* The step of xoroshiro128, as Xoroshiro128.java defines it, for the method of lanes.h. */
#ifndef RANSU_XOROSHIRO128_H
#define RANSU_XOROSHIRO128_H

#include "lanes.h"

#define DEFINE_XOROSHIRO128_STEP(name, word, rotate, xor3, a, b, c, output)                                            \
    INLINE word name(word *s) {                                                                                        \
        word result = output;                                                                                          \
        word t = s[0] ^ s[1];                                                                                          \
        s[0] = xor3(rotate(s[0], a), t, t << (b));                                                                     \
        s[1] = ROTL64(t, c);                                                                                           \
        return result;                                                                                                 \
    }

/*
 * Defines name_word, name_lanes and name_window_to_state for the parameters a, b and c. `output` is an expression of
 * the state s. Two successive values of s[0] give t ^ t << b, and two such steps undo that if b is 16 or more.
 */
#define DEFINE_XOROSHIRO128(name, a, b, c, output)                                                                     \
    DEFINE_XOROSHIRO128_STEP(name##_word, uint64_t, ROTL64, xor3_word, a, b, c, output)                                \
    DEFINE_XOROSHIRO128_STEP(name##_lanes, u64v, rotate_left64, xor3, a, b, c, output)                                 \
                                                                                                                       \
    INLINE void name##_window_to_state(u64v *window) {                                                                 \
        u64v t = window[1] ^ ROTL64(window[0], a);                                                                     \
        t ^= t << (b);                                                                                                 \
        window[1] = window[0] ^ t ^ t << 2 * (b);                                                                      \
    }

#endif
