/* The Sobol kernels, against the closed form of each point. Direction numbers are arbitrary here: Java has the table.
 */
#include "check.h"
#include "jar.h"
#include <string.h>

enum { BITS = 52, GUARD = 0xa5, SLACK = 72 };

static const uint64_t GAMMA = 0x9e3779b97f4a7c15;
static const uint64_t LENGTH = (uint64_t)1 << BITS;

static uint64_t mix(uint64_t z) {
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

/* An odd number of bit + 1 digits, as a real direction number is. */
static uint64_t direction(size_t bit, size_t dimension) {
    return (mix((64 * dimension + bit + 1) * GAMMA) >> (63 - bit) | 1) << (BITS - 1 - bit);
}

static uint64_t shift(size_t dimension) {
    return mix(dimension + 1) >> 12;
}

static uint64_t plain_word(uint64_t point, size_t dimension) {
    uint64_t word = 0;
    size_t bit = 0;
    for (uint64_t gray = point ^ point >> 1; gray != 0; gray >>= 1, bit++) {
        word ^= gray & 1 ? direction(bit, dimension) : 0;
    }
    return word;
}

static uint64_t scrambled(uint64_t word, uint64_t state) {
    uint64_t result = mix(state + GAMMA) >> 12;
    for (size_t digit = 0; digit < BITS; digit++) {
        if (word >> (BITS - 1 - digit) & 1) {
            result ^= (mix(state + (digit + 2) * GAMMA) | (uint64_t)1 << 63) >> (12 + digit);
        }
    }
    return result;
}

static void *allocate(size_t bytes) {
    void *memory = malloc(bytes);
    CHECK(memory != NULL, "no memory for %zu bytes", bytes);
    return memset(memory, GUARD, bytes);
}

/* It has no spare room, so that the sanitizer sees a read past its end. */
static sobol_table *new_table(size_t dimensions, size_t row_bits, double bias) {
    size_t point_words = dimensions + SOBOL_PADDING;
    size_t row_words = row_bits == 0 ? 0 : (dimensions << row_bits) + SOBOL_PADDING;
    sobol_table *table = allocate(sizeof *table + 8 * ((1 + BITS) * point_words + (BITS - row_bits) * row_words));
    *table = (sobol_table){dimensions, row_bits, bias};
    uint64_t *word = table->words;
    for (size_t i = 0; i < point_words; i++) {
        *word++ = shift(i % dimensions);
    }
    for (size_t bit = 0; bit < BITS; bit++) {
        for (size_t i = 0; i < point_words; i++) {
            *word++ = direction(bit, i % dimensions);
        }
    }
    for (size_t bit = row_bits; bit < BITS; bit++) {
        for (size_t i = 0; i < row_words; i++) {
            *word++ = direction(bit, i % dimensions) ^ direction(row_bits - 1, i % dimensions);
        }
    }
    return table;
}

/* Checks that `out` holds the expected values at `offset`, and guards around them, and frees it. */
static void check_output(unsigned char *out, size_t offset, const double *expected, size_t count, ransu_isa isa) {
    CHECK(memcmp(out + offset, (const void *)expected, 8 * count) == 0, "isa %d, %zu values at %zu", isa, count,
          offset);
    for (size_t i = 0; i < SLACK; i++) {
        CHECK(out[i < offset ? i : i + 8 * count] == GUARD, "isa %d, %zu values at %zu", isa, count, offset);
    }
    free(out);
}

static void check_points(const sobol_table *table, uint64_t first, size_t most) {
    size_t dimensions = table->dimensions;
    double *expected = allocate(8 * most * dimensions);
    for (size_t i = 0; i < most * dimensions; i++) {
        uint64_t word = shift(i % dimensions) ^ plain_word(first + i / dimensions, i % dimensions);
        expected[i] = (double)word * 0x1p-52 + (1 - table->bias);
    }
    FOR_EACH_ISA(isa) {
        for (size_t skipped = 0; skipped < most; skipped++) {
            size_t offset = 4 * (skipped % 17);
            size_t count = (most - skipped) * dimensions;
            unsigned char *out = allocate(8 * count + SLACK);
            ransu_jar_sobol_points(isa, table, first + skipped, out, offset, most - skipped);
            check_output(out, offset, expected + skipped * dimensions, count, isa);
        }
    }
    free(expected);
}

static void check_column(uint64_t first, size_t count) {
    uint64_t state = mix(first + count);
    uint64_t directions[BITS];
    for (size_t bit = 0; bit < BITS; bit++) {
        directions[bit] = direction(bit, 0);
    }
    double *expected = allocate(8 * count);
    for (size_t i = 0; i < count; i++) {
        expected[i] = ((double)scrambled(plain_word(first + i, 0), state) + 0.5) * 0x1p-52;
    }
    FOR_EACH_ISA(isa) {
        for (size_t offset = 0; offset < 64; offset += 8) {
            unsigned char *out = allocate(8 * count + SLACK);
            ransu_jar_sobol_column(isa, directions, state, first, out, offset, count);
            check_output(out, offset, expected, count, isa);
        }
    }
    free(expected);
}

int main(void) {
    static const size_t shapes[][2] = {{1, 7}, {1, 3}, {3, 2}, {5, 5}, {8, 0}, {64, 1}, {131, 0}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        sobol_table *table = new_table(shapes[i][0], shapes[i][1], i % 2 ? 1 : 1 - 0x1p-53);
        size_t points = 20 + ((size_t)3 << table->row_bits);
        check_points(table, 0, points);
        check_points(table, ((uint64_t)1 << 32) - 11, points);
        check_points(table, LENGTH - points, points);
        free(table);
    }
    for (size_t count = 1; count <= 1024; count *= 2) {
        check_column(0, count);
        check_column(1234567 * count, count);
        check_column(LENGTH - count, count);
    }
    check_column((uint64_t)5 << 15, (size_t)1 << 15);
}
