/* The reference implementations' seeding. */
#include "ransu/engines.h"
#include "splitmix64.h"

enum { N = 624 };

/* The twisters' references renew their whole array before the first output, which is to drop one window of words. */
#define DROP_WINDOW(fill, state)                                                                                       \
    do {                                                                                                               \
        char dropped[sizeof(state)->next];                                                                             \
        fill(RANSU_ISA_BASELINE, state, dropped, sizeof dropped / sizeof(state)->next[0], RANSU_WORDS);                \
    } while (0)

static void spread_seed(uint32_t *x, uint32_t seed) {
    x[0] = seed;
    for (uint32_t i = 1; i < N; i++) {
        x[i] = 1812433253U * (x[i - 1] ^ x[i - 1] >> 30) + i;
    }
}

void ransu_mt19937_seed(ransu_mt19937 *state, uint32_t seed) {
    spread_seed(state->next, seed);
    DROP_WINDOW(ransu_mt19937_fill, state);
}

void ransu_mt19937_key(ransu_mt19937 *state, const uint32_t *key, size_t length) {
    uint32_t *x = state->next;
    spread_seed(x, 19650218);
    size_t keyed = length > N ? length : N;
    for (size_t k = 0; k < keyed + N - 1; k++) {
        size_t i = 1 + k % (N - 1);
        size_t j = k % length;
        uint32_t folded = x[i - 1] ^ x[i - 1] >> 30;
        x[i] = (uint32_t)(k < keyed ? (x[i] ^ folded * 1664525U) + key[j] + j : (x[i] ^ folded * 1566083941U) - i);
        if (i == N - 1) {
            x[0] = x[i];
        }
    }
    x[0] = 0x80000000;
    DROP_WINDOW(ransu_mt19937_fill, state);
}

void ransu_mt19937_64_seed(ransu_mt19937_64 *state, uint64_t seed) {
    uint64_t *x = state->next;
    x[0] = seed;
    for (size_t i = 1; i < N / 2; i++) {
        x[i] = 6364136223846793005U * (x[i - 1] ^ x[i - 1] >> 62) + i;
    }
    DROP_WINDOW(ransu_mt19937_64_fill, state);
}

void ransu_sfmt19937_seed(ransu_sfmt19937 *state, uint32_t seed) {
    uint32_t *x = state->next;
    spread_seed(x, seed);
    x[0] ^= !__builtin_parity((x[0] & 1) ^ (x[3] & 0x13c9e684)); /* odd parity keeps the state off the short cycles */
    state->used = 0;
    DROP_WINDOW(ransu_sfmt19937_fill, state);
}

static void fill_from_splitmix64(uint64_t *state, size_t words, uint64_t seed) {
    for (size_t i = 0; i < words; i++) {
        state[i] = seed + (i + 1) * SPLITMIX64_GAMMA;
        SPLITMIX64_MIX(state[i]);
    }
}

void ransu_xorshift128_plus_seed(ransu_xorshift128_plus *state, uint64_t seed) {
    fill_from_splitmix64(state->s, 2, seed);
}

void ransu_xoshiro256_seed(ransu_xoshiro256 *state, uint64_t seed) {
    fill_from_splitmix64(state->s, 4, seed);
}

void ransu_pcg32_key(ransu_pcg32 *state, uint64_t initial_state, uint64_t sequence) {
    state->increment = sequence << 1 | 1;
    state->state = (initial_state + state->increment) * 6364136223846793005U + state->increment;
}
