/*
 * xorshift128+ and xoshiro256, by the method of lanes.h. A macro defines each step for single words and for vectors.
 * Xorshift128Plus.java and Xoshiro256.java are the definitions.
 */
#include "lanes.h"

/* a ^ b ^ c. The empty asm statement fixes the grouping, so that only one XOR has to wait for c. */
INLINE uint64_t xor3_word(uint64_t a, uint64_t b, uint64_t c) {
    uint64_t early = a ^ b;
    __asm__("" : "+r"(early));
    return early ^ c;
}

#define DEFINE_STEPS(suffix, word, xor3)                                                                               \
    INLINE word xorshift128_plus_##suffix(word *s) {                                                                   \
        word t = s[0] ^ s[0] << 23;                                                                                    \
        s[0] = s[1];                                                                                                   \
        s[1] = xor3(t ^ t >> 17, s[0], s[0] >> 26);                                                                    \
        return s[0] + s[1];                                                                                            \
    }                                                                                                                  \
                                                                                                                       \
    INLINE void xoshiro256_step_##suffix(word *s) {                                                                    \
        word t = s[1] << 17;                                                                                           \
        word d = s[3] ^ s[1];                                                                                          \
        s[1] = xor3(s[2], s[0], s[1]);                                                                                 \
        s[2] = xor3(s[2], s[0], t);                                                                                    \
        s[0] ^= d;                                                                                                     \
        s[3] = ROTL64(d, 45);                                                                                          \
    }                                                                                                                  \
                                                                                                                       \
    INLINE word xoshiro256_plus_plus_##suffix(word *s) {                                                               \
        word result = ROTL64(s[0] + s[3], 23) + s[0];                                                                  \
        xoshiro256_step_##suffix(s);                                                                                   \
        return result;                                                                                                 \
    }                                                                                                                  \
                                                                                                                       \
    INLINE word xoshiro256_star_star_##suffix(word *s) {                                                               \
        word rotated = ROTL64(s[1] + (s[1] << 2), 7);                                                                  \
        xoshiro256_step_##suffix(s);                                                                                   \
        return rotated + (rotated << 3);                                                                               \
    }

DEFINE_STEPS(word, uint64_t, xor3_word)
DEFINE_STEPS(lanes, u64v, xor3)

RANSU_KERNEL(xorshift128_plus_fill, (ransu_xorshift128_plus * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    const lane_engine engine = {2, XORSHIFT128_PLUS_JUMPS, xorshift128_plus_word, xorshift128_plus_lanes};
    FOR_FORMAT(format, fill_by_lanes, engine, state->s, out, words, format & RANSU_UNCACHED);
}

RANSU_KERNEL(xoshiro256_plus_plus_fill, (ransu_xoshiro256 * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    const lane_engine engine = {4, XOSHIRO256_JUMPS, xoshiro256_plus_plus_word, xoshiro256_plus_plus_lanes};
    FOR_FORMAT(format, fill_by_lanes, engine, state->s, out, words, format & RANSU_UNCACHED);
}

RANSU_KERNEL(xoshiro256_star_star_fill, (ransu_xoshiro256 * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    const lane_engine engine = {4, XOSHIRO256_JUMPS, xoshiro256_star_star_word, xoshiro256_star_star_lanes};
    FOR_FORMAT(format, fill_by_lanes, engine, state->s, out, words, format & RANSU_UNCACHED);
}
