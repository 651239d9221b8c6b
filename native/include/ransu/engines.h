/*
 * Engines. Each fill writes the next `words` words of the reference algorithm's sequence, in its order, and advances
 * the state: any split of a fill gives the same output. `out` needs no alignment. Fills of a few thousand words or more
 * run at full speed.
 */
#ifndef RANSU_ENGINES_H
#define RANSU_ENGINES_H

#include "isa.h"

/* What a fill makes of the words. Every format takes as many bytes as the words themselves. */
typedef enum ransu_format {
    /* The engine's 32-bit or 64-bit words. */
    RANSU_WORDS = 0,
    /* Floats in [0, 1): the top 24 of each 32 bits, over 2^24. A 64-bit word gives two, low half first. */
    RANSU_FLOATS = 1,
    /* Doubles in [0, 1): the top 53 bits of a 64-bit word, or the top 27 and 26 bits of two 32-bit words, over 2^53.
     * On a 32-bit engine, `words` must be even. */
    RANSU_DOUBLES = 2,
    /* A hint to add to one of those with |. The target is far larger than the caches, so stores may go around them,
     * which saves reading it first. It changes no value. */
    RANSU_UNCACHED = 256
} ransu_format;

/* Writes what a 64-bit engine's fill would make of the given words. `in` and `out` are the same or do not overlap. */
RANSU_API void ransu_format_words(ransu_isa isa, const void *in, void *out, size_t words, ransu_format format);

/* MT19937 (Matsumoto and Nishimura, 1998), 32-bit words. The state is the next 624 words before tempering. */
typedef struct ransu_mt19937 {
    uint32_t next[624];
} ransu_mt19937;

/* The reference's init_genrand, as in std::mt19937. */
RANSU_API void ransu_mt19937_seed(ransu_mt19937 *state, uint32_t seed);
/* The reference's init_by_array, as in Python. `length` is at least 1. */
RANSU_API void ransu_mt19937_key(ransu_mt19937 *state, const uint32_t *key, size_t length);
RANSU_API void ransu_mt19937_fill(ransu_isa isa, ransu_mt19937 *state, void *out, size_t words, ransu_format format);

/* MT19937-64 (Nishimura, 2000), 64-bit words. The state is the next 312 words before tempering. */
typedef struct ransu_mt19937_64 {
    uint64_t next[312];
} ransu_mt19937_64;

/* The reference's init_genrand64, as in std::mt19937_64. */
RANSU_API void ransu_mt19937_64_seed(ransu_mt19937_64 *state, uint64_t seed);
RANSU_API void ransu_mt19937_64_fill(ransu_isa isa, ransu_mt19937_64 *state, void *out, size_t words,
                                     ransu_format format);

/* SFMT19937 (Saito and Matsumoto, 2008), 32-bit words. */
typedef struct ransu_sfmt19937 {
    uint32_t next[624];
    uint64_t used; /* how many of the first four words have been given out, 0 to 3 */
} ransu_sfmt19937;

/* The reference's sfmt_init_gen_rand. */
RANSU_API void ransu_sfmt19937_seed(ransu_sfmt19937 *state, uint32_t seed);
RANSU_API void ransu_sfmt19937_fill(ransu_isa isa, ransu_sfmt19937 *state, void *out, size_t words,
                                    ransu_format format);

/* xorshift128+ (Vigna, 2014) with shifts 23, 17 and 26, 64-bit words. Any state but all zeros may be set directly. */
typedef struct ransu_xorshift128_plus {
    uint64_t s[2];
} ransu_xorshift128_plus;

/* Fills the state from SplitMix64. */
RANSU_API void ransu_xorshift128_plus_seed(ransu_xorshift128_plus *state, uint64_t seed);
RANSU_API void ransu_xorshift128_plus_fill(ransu_isa isa, ransu_xorshift128_plus *state, void *out, size_t words,
                                           ransu_format format);

/* xoshiro256++ and xoshiro256** (Blackman and Vigna, 2018), 64-bit words. Any state but all zeros may be set. */
typedef struct ransu_xoshiro256 {
    uint64_t s[4];
} ransu_xoshiro256;

/* Fills the state from SplitMix64. */
RANSU_API void ransu_xoshiro256_seed(ransu_xoshiro256 *state, uint64_t seed);
RANSU_API void ransu_xoshiro256_plus_plus_fill(ransu_isa isa, ransu_xoshiro256 *state, void *out, size_t words,
                                               ransu_format format);
RANSU_API void ransu_xoshiro256_star_star_fill(ransu_isa isa, ransu_xoshiro256 *state, void *out, size_t words,
                                               ransu_format format);

/* SplitMix64 (Steele, Lea and Flood, 2014), 64-bit words. Set the counter to the seed. */
typedef struct ransu_splitmix64 {
    uint64_t counter;
} ransu_splitmix64;

RANSU_API void ransu_splitmix64_fill(ransu_isa isa, ransu_splitmix64 *state, void *out, size_t words,
                                     ransu_format format);

/* PCG32, XSH RR (O'Neill, 2014), 32-bit words. */
typedef struct ransu_pcg32 {
    uint64_t state;
    uint64_t increment; /* odd */
} ransu_pcg32;

/* The reference's pcg32_srandom_r. */
RANSU_API void ransu_pcg32_key(ransu_pcg32 *state, uint64_t initial_state, uint64_t sequence);
RANSU_API void ransu_pcg32_fill(ransu_isa isa, ransu_pcg32 *state, void *out, size_t words, ransu_format format);

/* Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011), 32-bit words. Set the key and zero the rest. */
typedef struct ransu_philox4x32 {
    uint32_t key[2];
    uint64_t counter[2]; /* of the block that holds the next word, low half first */
    uint64_t used;       /* how many of that block's words have been given out, 0 to 3 */
} ransu_philox4x32;

RANSU_API void ransu_philox4x32_10_fill(ransu_isa isa, ransu_philox4x32 *state, void *out, size_t words,
                                        ransu_format format);

#endif
