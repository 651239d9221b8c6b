#include "check.h"
#include "jar.h"
#include <string.h>

#define M1 4294967087
#define M2 4294944443
#define START {12345, 12345, 12345, 12345, 12345, 12345}

static int64_t next_word(uint64_t *state) {
    int64_t x1 = (1403580 * (int64_t)state[1] - 810728 * (int64_t)state[0]) % M1;
    int64_t x2 = (527612 * (int64_t)state[5] - 1370589 * (int64_t)state[3]) % M2;
    x1 += x1 < 0 ? M1 : 0;
    x2 += x2 < 0 ? M2 : 0;
    memcpy(state, (uint64_t[]){state[1], state[2], x1, state[4], state[5], x2}, 6 * sizeof *state);
    return x1 > x2 ? x1 - x2 : x1 - x2 + M1;
}

static void write_next(uint64_t *state, unsigned char *out, ransu_format format) {
    if (format == RANSU_DOUBLES) {
        memcpy(out, &(double){(double)next_word(state) * (1.0 / (M1 + 1))}, 8);
        return;
    }
    uint64_t first = next_word(state);
    uint32_t unit = first * M1 + next_word(state);
    memcpy(out, format == RANSU_WORDS ? (void *)&unit : &(float){(float)(unit >> 8) / 0x1p24F}, 4);
}

/* Each fill ends where its allocation does, so AddressSanitizer sees a store past the end. */
static void fills_follow_the_recurrence(ransu_isa isa, ransu_format format) {
    size_t size = format == RANSU_DOUBLES ? 8 : 4;
    uint64_t state[] = START;
    uint64_t expected_state[] = START;
    for (size_t count = 0; count < 1100; count += count % 256 < 20 || count % 256 > 250 ? 1 : 33) {
        unsigned char *memory = malloc(1 + size * count);
        CHECK(memory, "out of memory");
        ransu_jar_mrg32k3a_fill(isa, state, memory + 1, size * count / 4, format);
        for (size_t i = 0; i < count; i++) {
            unsigned char expected[8];
            write_next(expected_state, expected, format);
            CHECK(memcmp(memory + 1 + size * i, expected, size) == 0, "isa %d, format %d: %zu of %zu", isa, format, i,
                  count);
        }
        CHECK(memcmp(state, expected_state, sizeof state) == 0, "isa %d, format %d: after %zu", isa, format, count);
        free(memory);
    }
}

int main(void) {
    uint64_t state[] = START;
    for (size_t i = 1; i < 10000; i++) {
        next_word(state);
    }
    CHECK(next_word(state) == 878310219, "SSJ's word 10,000");
    FOR_EACH_ISA(isa) {
        for (ransu_format format = RANSU_WORDS; format <= RANSU_DOUBLES; format++) {
            fills_follow_the_recurrence(isa, format);
        }
    }
}
