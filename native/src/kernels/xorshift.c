/*
 * xorshift128+ and xoshiro256, by the method of lanes.h. Xorshift128Plus.java and Xoshiro256.java are the definitions.
 *
 * Each kernel works on its own form of the state, which it converts on the way in and out.
 * - xorshift128+ keeps the state one step ahead, since its word is the sum of the state after the step.
 * - xoshiro256 keeps the previous s0, its XOR with s0, and s1 for this step and the next. Then s3 is a rotation of the
 *   second of these, s2 is not needed, and a step takes four XORs in place of five.
 */
#include "lanes.h"

/* Defines the steps for single words or for vectors. */
#define DEFINE_STEPS(suffix, word, xor3)                                                                               \
    INLINE word xorshift128_plus_##suffix(word *s) {                                                                   \
        word result = s[0] + s[1];                                                                                     \
        word t = s[0] ^ s[0] << 23;                                                                                    \
        s[0] = s[1];                                                                                                   \
        s[1] = xor3(t ^ t >> 17, s[0], s[0] >> 26);                                                                    \
        return result;                                                                                                 \
    }                                                                                                                  \
                                                                                                                       \
    /* Returns the s3 of the state before the step, and leaves its s0 in s[0]. */                                      \
    INLINE word xoshiro256_step_##suffix(word *s) {                                                                    \
        word s1 = s[2];                                                                                                \
        word s3 = ROTL64(s[1], 45);                                                                                    \
        s[0] ^= s[1];                                                                                                  \
        s[1] = s3 ^ s1;                                                                                                \
        s[2] = s[3];                                                                                                   \
        s[3] = xor3(s1 << 17, s[0], s3);                                                                               \
        return s3;                                                                                                     \
    }                                                                                                                  \
                                                                                                                       \
    INLINE word xoshiro256_plus_plus_##suffix(word *s) {                                                               \
        word s3 = xoshiro256_step_##suffix(s);                                                                         \
        return ROTL64(s[0] + s3, 23) + s[0];                                                                           \
    }                                                                                                                  \
                                                                                                                       \
    INLINE word xoshiro256_star_star_##suffix(word *s) {                                                               \
        word rotated = ROTL64(s[2] + (s[2] << 2), 7);                                                                  \
        xoshiro256_step_##suffix(s);                                                                                   \
        return rotated + (rotated << 3);                                                                               \
    }

DEFINE_STEPS(word, uint64_t, xor3_word)
DEFINE_STEPS(lanes, u64v, xor3)

INLINE void xoshiro256_window_to_state(u64v *window) {
    u64v first = window[0] ^ window[1];
    u64v second = window[1] ^ window[2];
    u64v third = window[2] ^ window[3];
    window[1] = first;
    window[2] = second ^ ROTL64(first, 45);
    window[3] = third ^ ROTL64(second, 45);
}

/* The inverse of xorshift128+'s step. Each pair of lines undoes one x ^= x >> n or x ^= x << n. */
INLINE void xorshift128_plus_step_back(uint64_t *s) {
    uint64_t x = s[1] ^ s[0] ^ s[0] >> 26;
    x ^= x >> 17;
    x ^= x >> 34;
    x ^= x << 23;
    x ^= x << 46;
    s[1] = s[0];
    s[0] = x;
}

INLINE void fill_xoshiro256(lane_engine engine, uint64_t *saved, void *out, size_t words, ransu_format format) {
    uint64_t change = ROTL64(saved[3], 64 - 45);
    uint64_t s[] = {saved[0] ^ change, change, saved[1], saved[0] ^ saved[1] ^ saved[2]};
    FOR_FORMAT(format, fill_by_lanes, engine, s, out, words, format & RANSU_UNCACHED);
    saved[0] = s[0] ^ s[1];
    saved[1] = s[2];
    saved[2] = s[0] ^ s[1] ^ s[2] ^ s[3];
    saved[3] = ROTL64(s[1], 45);
}

RANSU_KERNEL(xorshift128_plus_fill, (ransu_xorshift128_plus * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    const lane_engine engine = {2, XORSHIFT128_PLUS_JUMPS, xorshift128_plus_word, xorshift128_plus_lanes,
                                window_is_state};
    uint64_t s[] = {state->s[0], state->s[1]};
    xorshift128_plus_word(s);
    FOR_FORMAT(format, fill_by_lanes, engine, s, out, words, format & RANSU_UNCACHED);
    xorshift128_plus_step_back(s);
    state->s[0] = s[0];
    state->s[1] = s[1];
}

RANSU_KERNEL(xoshiro256_plus_plus_fill, (ransu_xoshiro256 * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    const lane_engine engine = {4, XOSHIRO256_JUMPS, xoshiro256_plus_plus_word, xoshiro256_plus_plus_lanes,
                                xoshiro256_window_to_state};
    fill_xoshiro256(engine, state->s, out, words, format);
}

RANSU_KERNEL(xoshiro256_star_star_fill, (ransu_xoshiro256 * state, void *out, size_t words, ransu_format format),
             (state, out, words, format)) {
    const lane_engine engine = {4, XOSHIRO256_JUMPS, xoshiro256_star_star_word, xoshiro256_star_star_lanes,
                                xoshiro256_window_to_state};
    fill_xoshiro256(engine, state->s, out, words, format);
}
