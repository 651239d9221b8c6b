#include "check.h"
#include "jar.h"
#include <string.h>

/* Every engine behind one signature. */
typedef union {
    ransu_mt19937 mt19937;
    ransu_mt19937_64 mt19937_64;
    ransu_sfmt19937 sfmt19937;
    ransu_xorshift128_plus xorshift128_plus;
    ransu_xoshiro256 xoshiro256;
    ransu_splitmix64 splitmix64;
    ransu_pcg32 pcg32;
    ransu_philox4x32 philox4x32;
    uint64_t longs[4];
} any_state;

typedef struct {
    const char *name;
    void (*fill)(ransu_isa isa, any_state *state, void *out, size_t words, ransu_format format);
    size_t word_bytes;
    uint64_t word_10000; /* from the reference implementation */
    any_state start;
} engine;

#define ADAPT(name, member)                                                                                            \
    static void name(ransu_isa isa, any_state *state, void *out, size_t words, ransu_format format) {                  \
        ransu_##name##_fill(isa, &state->member, out, words, format);                                                  \
    }
ADAPT(mt19937, mt19937)
ADAPT(mt19937_64, mt19937_64)
ADAPT(sfmt19937, sfmt19937)
ADAPT(xorshift128_plus, xorshift128_plus)
ADAPT(xoshiro256_plus_plus, xoshiro256)
ADAPT(xoshiro256_star_star, xoshiro256)
ADAPT(splitmix64, splitmix64)
ADAPT(pcg32, pcg32)
ADAPT(philox4x32_10, philox4x32)
ADAPT(jar_lcg48, longs[0])
ADAPT(jar_splittable32, longs[0])
ADAPT(jar_splittable64, longs[0])
ADAPT(jar_xoroshiro128_plus_plus, longs[0])
ADAPT(jar_l32x64_mix, longs[0])
ADAPT(jar_l64x128_mix, longs[0])

enum { WORDS = 80000, GUARD = 0x5a };

static unsigned char sequence[8 * WORDS];
static unsigned char expected[8 * WORDS];

static uint64_t read_word(size_t index, size_t bytes) {
    uint64_t word = 0;
    memcpy(&word, sequence + index * bytes, bytes);
    return word;
}

static void format_sequence(size_t word_bytes, ransu_format format) {
    memcpy(expected, sequence, sizeof expected);
    for (size_t i = 0; format == RANSU_FLOATS && i < 2 * WORDS; i++) {
        float value = (float)(read_word(i, 4) >> 8) / 0x1p24F;
        memcpy(expected + 4 * i, &value, 4);
    }
    for (size_t i = 0; format == RANSU_DOUBLES && i < WORDS; i++) {
        uint64_t bits =
            word_bytes == 8 ? read_word(i, 8) >> 11 : read_word(2 * i, 4) >> 5 << 26 | read_word(2 * i + 1, 4) >> 6;
        double value = (double)bits / 0x1p53;
        memcpy(expected + 8 * i, &value, 8);
    }
}

/* Each fill ends where its allocation does, so AddressSanitizer sees a store past the end. */
static void check_fill(const engine *e, ransu_isa isa, any_state *state, size_t at, size_t words, size_t offset,
                       ransu_format format) {
    size_t bytes = words * e->word_bytes;
    unsigned char *memory = malloc(1 + offset + bytes);
    CHECK(memory, "out of memory");
    memory[offset] = GUARD;
    e->fill(isa, state, memory + offset + 1, words, format);
    CHECK(memory[offset] == GUARD && memcmp(memory + offset + 1, expected + at * e->word_bytes, bytes) == 0,
          "%s, isa %d, format %d: %zu words from %zu", e->name, isa, format, words, at);
    free(memory);
}

static void any_split_gives_the_sequence(const engine *e, ransu_isa isa, ransu_format format) {
    size_t step = e->word_bytes == 4 && format == RANSU_DOUBLES ? 2 : 1;
    any_state state = e->start;
    size_t at = 0;
    for (size_t words = 0; words < 68; at += words, words += step) {
        check_fill(e, isa, &state, at, words, words % 16, format);
    }
    static const size_t lengths[] = {622, 626, 1030, 2050, 4100};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; at += lengths[i++]) {
        check_fill(e, isa, &state, at, lengths[i], 4 * i + 3, format);
    }
    check_fill(e, isa, &state, at, (WORDS - at) / 2 * 2, 7, format);
}

/* Each size of block in lanes.h has its own jumps. The second fill checks the state that the first one left. */
static void every_size_of_block_gives_the_sequence(const engine *e, ransu_isa isa) {
    for (size_t power = 128; power <= 65536; power *= 2) {
        for (size_t words = power; words < 2 * power && words <= 65536; words += power / 4) {
            any_state state = e->start;
            check_fill(e, isa, &state, 0, words, 7, RANSU_WORDS);
            check_fill(e, isa, &state, words, 100, 7, RANSU_WORDS);
        }
    }
}

static void the_hint_changes_no_value(const engine *e, ransu_isa isa, ransu_format format) {
    any_state state = e->start;
    check_fill(e, isa, &state, 0, 5000, 7, format | RANSU_UNCACHED);
    check_fill(e, isa, &state, 5000, 5000, 0, format | RANSU_UNCACHED); /* never aligned */
}

static void words_can_be_formatted_later(ransu_isa isa, ransu_format format) {
    for (size_t words = 1; words < 20; words++) {
        unsigned char *out = malloc(8 * words);
        CHECK(out, "out of memory");
        ransu_format_words(isa, sequence, out, words, format);
        CHECK(memcmp(out, expected, 8 * words) == 0, "isa %d, format %d: %zu words", isa, format, words);
        free(out);
    }
}

static void check_engine(const engine *e) {
    any_state state = e->start;
    e->fill(RANSU_ISA_BASELINE, &state, sequence, WORDS, RANSU_WORDS);
    CHECK(read_word(9999, e->word_bytes) == e->word_10000, "%s", e->name);
    for (ransu_format format = RANSU_WORDS; format <= RANSU_DOUBLES; format++) {
        format_sequence(e->word_bytes, format);
        FOR_EACH_ISA(isa) {
            any_split_gives_the_sequence(e, isa, format);
            the_hint_changes_no_value(e, isa, format);
            if (format == RANSU_WORDS) {
                every_size_of_block_gives_the_sequence(e, isa);
            }
            if (e->word_bytes == 8) {
                words_can_be_formatted_later(isa, format);
            }
        }
    }
}

static void the_philox_counter_carries(void) {
    FOR_EACH_ISA(isa) {
        ransu_philox4x32 before = {.counter = {UINT64_MAX - 4, 6}};
        ransu_philox4x32 after = {.counter = {0, 7}};
        uint32_t across[420];
        uint32_t rest[400];
        ransu_philox4x32_10_fill(isa, &before, across, 420, RANSU_WORDS);
        ransu_philox4x32_10_fill(isa, &after, rest, 400, RANSU_WORDS);
        CHECK(memcmp(across + 20, rest, sizeof rest) == 0 && before.counter[1] == 7, "isa %d", isa);
    }
}

static void xorshift128_plus_is_seeded_from_splitmix64(void) {
    ransu_xorshift128_plus state;
    ransu_xorshift128_plus_seed(&state, 1234567);
    CHECK(state.s[0] == 6457827717110365317U && state.s[1] == 3203168211198807973U, "its first two words");
}

int main(void) {
    static engine engines[] = {
        {"mt19937", mt19937, 4, 4123659995, {{{0}}}},
        {"mt19937 by key", mt19937, 4, 3908684712, {{{0}}}},
        {"mt19937-64", mt19937_64, 8, 9981545732273789042U, {{{0}}}},
        {"sfmt19937", sfmt19937, 4, 3536791752, {{{0}}}},
        {"xoshiro256++", xoshiro256_plus_plus, 8, 12385879149232864961U, {{{0}}}},
        {"xoshiro256**", xoshiro256_star_star, 8, 17210000535395598761U, {{{0}}}},
        {"pcg32", pcg32, 4, 2663748717, {{{0}}}},
        {"xorshift128+", xorshift128_plus, 8, 3123551160526484358U, {.xorshift128_plus = {{1, 2}}}},
        {"splitmix64", splitmix64, 8, 5072872496763815799U, {.splitmix64 = {1234567}}},
        {"philox4x32-10", philox4x32_10, 4, 1955073260, {.philox4x32 = {.key = {20111115, 0}}}},
        {"Random", jar_lcg48, 4, 2873405070U, {.longs = {0x5deece647}}},
        {"SplittableRandom's ints", jar_splittable32, 4, 329286781U, {.longs = {0x2a, 0x9e3779b97f4a7c15}}},
        {"SplittableRandom's longs",
         jar_splittable64,
         8,
         6529516215737584209U,
         {.longs = {0xbdd732262feb6e95, 0x77fb59b63a77005}}},
        {"Xoroshiro128PlusPlus",
         jar_xoroshiro128_plus_plus,
         8,
         4173415369853959895U,
         {.longs = {0x5d4520bed6c96db9, 0xd86e1008eac15bc5}}},
        {"L32X64MixRandom", jar_l32x64_mix, 4, 2887909369U, {.longs = {0xb0e1fb9c5ae4af27, 0x1, 0x9f45f69}}},
        {"L64X128MixRandom",
         jar_l64x128_mix,
         8,
         7604016105141237809U,
         {.longs = {0x5d4520bed6c96db9, 0xd86e1008eac15bc5, 0x1, 0xcb1311de759a757d}}},
    };
    ransu_mt19937_seed(&engines[0].start.mt19937, 5489);
    ransu_mt19937_key(&engines[1].start.mt19937, (const uint32_t[]){0x123, 0x234, 0x345, 0x456}, 4);
    ransu_mt19937_64_seed(&engines[2].start.mt19937_64, 5489);
    ransu_sfmt19937_seed(&engines[3].start.sfmt19937, 1234);
    ransu_xoshiro256_seed(&engines[4].start.xoshiro256, 42);
    ransu_xoshiro256_seed(&engines[5].start.xoshiro256, 42);
    ransu_pcg32_key(&engines[6].start.pcg32, 42, 54);
    for (size_t i = 0; i < sizeof engines / sizeof *engines; i++) {
        check_engine(&engines[i]);
    }
    the_philox_counter_carries();
    xorshift128_plus_is_seeded_from_splitmix64();
}
