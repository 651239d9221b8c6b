/*
 * Sobol points; SobolSequence.java is the definition. A word here is a coordinate's 52 digits under the exponent of
 * 1.0, so that subtracting a bias from it gives the coordinate.
 *
 * Both kernels cut the sequence into rows of 2^g points. Gray code is linear over GF(2), so every word of row r is the
 * word above it XOR a step that depends only on its dimension: direction numbers g - 1 and g + ctz(r).
 */
#include "sampling.h"
#include "splitmix64.h"

enum { BITS = 52, SPARE_BITS = 64 - BITS };

INLINE size_t trailing_zeros(uint64_t value) {
    return (size_t)__builtin_ctzll(value);
}

INLINE uint64_t gray_code(uint64_t point) {
    return point ^ point >> 1;
}

/* All ones in the first `count` lanes. */
INLINE u64v first_lanes(size_t count) {
    return (u64v)((i32v)IOTA32 < (int32_t)(2 * count));
}

/* Writes points from the direction numbers alone, a vector of dimensions at a time. */
INLINE void start_points(const sobol_table *table, uint64_t first_point, char *out, size_t points) {
    size_t dimensions = table->dimensions;
    size_t stride = dimensions + SOBOL_PADDING;
    double bias = table->bias;
    /* Backwards, so that what a partial vector writes beyond its point is overwritten. */
    for (size_t vector = (dimensions + LANES64 - 1) / LANES64; vector-- > 0;) {
        size_t dimension = vector * LANES64;
        const uint64_t *directions = table->words + stride + dimension;
        u64v words = load_u64v(table->words + dimension) | ONE_BITS_64;
        for (uint64_t bits = gray_code(first_point); bits != 0; bits &= bits - 1) {
            words ^= load_u64v(directions + stride * trailing_zeros(bits));
        }
        uint64_t point = first_point;
        for (size_t at = dimension, end = points * dimensions;;) {
            if (at + LANES64 <= end) {
                store_f64v(out + 8 * at, (f64v)words - bias);
            } else {
                store_part(out + 8 * at, (u32v)((f64v)words - bias), 8 * (end - at));
            }
            at += dimensions;
            if (at >= end) {
                break;
            }
            words ^= load_u64v(directions + stride * trailing_zeros(++point));
        }
    }
}

/* The coordinates a row below those at `above`. Adding the bias recovers their words exactly. */
INLINE f64v stepped(const char *above, u64v steps, double bias) {
    return (f64v)((u64v)(load_f64v(above) + bias) ^ steps) - bias;
}

/* Computes each value after the first row's worth from the one a row before it, with aligned stores. */
INLINE void continue_points(const sobol_table *table, uint64_t first_point, char *out, size_t count) {
    size_t dimensions = table->dimensions;
    size_t row_bits = table->row_bits;
    size_t width = dimensions << row_bits;
    size_t stride = width + SOBOL_PADDING;
    const uint64_t *all_steps = table->words + (dimensions + SOBOL_PADDING) * (row_bits == 0 ? 1 : 1 + BITS);
    double bias = table->bias;

    /* The value at out[at] lies in this row and column. */
    size_t at = width;
    uint64_t row = (first_point >> row_bits) + 1;
    size_t column = (first_point & (((uint64_t)1 << row_bits) - 1)) * dimensions;
    const uint64_t *steps = all_steps + stride * trailing_zeros(row);
    size_t part = until_aligned(out + 8 * at, 8);
    while (at < count) {
        /* One vector, which may be partial, and may run into the next row. */
        part = min_size(part == 0 ? LANES64 : part, count - at);
        u64v mixed = load_u64v(steps + column);
        if (column + part > width) {
            steps = all_steps + stride * trailing_zeros(++row);
            mixed = select_bits(first_lanes(width - column), mixed, load_u64v(steps + column));
            column -= width;
        }
        f64v values = stepped(out + 8 * (at - width), mixed, bias);
        if (part == LANES64) {
            store_f64v(out + 8 * at, values);
        } else {
            store_part(out + 8 * at, (u32v)values, 8 * part);
        }
        at += part;
        column += part;
        part = 0;

        /* The whole vectors that are left in the row. */
        size_t run = min_size(width - column, count - at) / LANES64 * LANES64;
        char *to = out + 8 * at;
        const char *above = to - 8 * width;
        const uint64_t *step = steps + column;
#pragma GCC unroll 4
        for (size_t i = 0; i < run; i += LANES64) {
            store_f64v(to + 8 * i, stepped(above + 8 * i, load_u64v(step + i), bias));
        }
        at += run;
        column += run;
    }
}

RANSU_KERNEL(jar_sobol_points, (const sobol_table *table, uint64_t first_point, void *out, size_t to, size_t points),
             (table, first_point, out, to, points)) {
    size_t row_points = (size_t)1 << table->row_bits;
    start_points(table, first_point, (char *)out + to, min_size(points, row_points));
    if (points > row_points) {
        continue_points(table, first_point, (char *)out + to, points * table->dimensions);
    }
}

/* A column has up to 2^15 points, and its rows are GROUP vectors long. */
enum { COLUMN_DIRECTIONS = 16, COLUMN_ROW = GROUP * LANES64, COLUMN_ROW_BITS = __builtin_ctz(COLUMN_ROW) };

static const double SCRAMBLED_BIAS = 1 - 0x1p-53;

typedef struct {
    uint64_t first; /* the first point's word */
    uint64_t directions[COLUMN_DIRECTIONS];
} scrambled_column;

INLINE uint64_t splitmix64_next(uint64_t *state) {
    *state += SPLITMIX64_GAMMA;
    uint64_t word = *state;
    return SPLITMIX64_MIX(word);
}

/* Scrambles the first point, and the direction numbers up to log2(count). Scramble.java is the definition. */
INLINE void scramble(scrambled_column *column, const uint64_t *directions, uint64_t state, uint64_t first_point,
                     size_t count) {
    enum { VECTORS = COLUMN_DIRECTIONS / LANES64 };
    size_t digits = 64 - (size_t)__builtin_clzll(first_point | count);
    uint64_t plain_first = 0;
    for (size_t bit = 0; bit < digits; bit++) {
        plain_first ^= directions[bit] & -(gray_code(first_point) >> bit & 1);
    }
    /* The plain words move left, so that the digit in hand is the sign bit. */
    plain_first <<= SPARE_BITS;
    u64v plain[VECTORS];
    u64v products[VECTORS] = {0};
    UNROLL
    for (size_t i = 0; i < VECTORS; i++) {
        plain[i] = load_u64v(directions + i * LANES64) << SPARE_BITS;
    }
    uint64_t first = splitmix64_next(&state) >> SPARE_BITS | ONE_BITS_64;
    for (size_t digit = 0; digit < digits; digit++) {
        uint64_t matrix_column = (splitmix64_next(&state) | (uint64_t)1 << 63) >> (SPARE_BITS + digit);
        first ^= matrix_column & -(plain_first >> 63);
        plain_first <<= 1;
        UNROLL
        for (size_t i = 0; i < VECTORS; i++) {
            products[i] ^= matrix_column & (u64v)((i64v)plain[i] >> 63);
            plain[i] += plain[i];
        }
    }
    column->first = first;
    UNROLL
    for (size_t i = 0; i < VECTORS; i++) {
        store_u64v(column->directions + i * LANES64, products[i]);
    }
}

/* The words of points in the column's first two rows. */
INLINE u64v column_words(const scrambled_column *column, u64v points) {
    u64v gray = points ^ points >> 1;
    u64v words = splat_u64(column->first);
    UNROLL
    for (size_t bit = 0; bit <= COLUMN_ROW_BITS; bit++) {
        words ^= column->directions[bit] & -(gray >> bit & 1);
    }
    return words;
}

INLINE u64v column_step(const scrambled_column *column, size_t row) {
    return splat_u64(column->directions[COLUMN_ROW_BITS + trailing_zeros(row)]) ^
           column->directions[COLUMN_ROW_BITS - 1];
}

/* Keeps a row's worth of words in registers. They start where `out` is aligned, so the last lanes are a row ahead. */
INLINE void write_rows(const scrambled_column *column, char *out, size_t rows) {
    size_t head = until_aligned(out, 8);
    store_f64v(out, (f64v)column_words(column, IOTA64) - SCRAMBLED_BIAS);
    out += 8 * head;
    u64v words[GROUP];
    UNROLL
    for (size_t i = 0; i < GROUP; i++) {
        words[i] = column_words(column, IOTA64 + (head + i * LANES64));
    }
    u64v in_row = first_lanes(LANES64 - head);
    u64v step = column_step(column, 1);
    for (size_t row = 1; row < rows; row++, out += GROUP_BYTES) {
        u64v next_step = column_step(column, row + 1);
        UNROLL
        for (size_t i = 0; i < GROUP; i++) {
            store_f64v(out + i * VECTOR_BYTES, (f64v)words[i] - SCRAMBLED_BIAS);
            words[i] ^= i < GROUP - 1 ? step : select_bits(in_row, step, next_step);
        }
        step = next_step;
    }
    UNROLL
    for (size_t i = 0; i < GROUP; i++) {
        store_part(out + i * VECTOR_BYTES, (u32v)((f64v)words[i] - SCRAMBLED_BIAS),
                   i < GROUP - 1 ? VECTOR_BYTES : VECTOR_BYTES - 8 * head);
    }
}

RANSU_KERNEL(jar_sobol_column,
             (const uint64_t *directions, uint64_t state, uint64_t first_point, void *out, size_t to, size_t count),
             (directions, state, first_point, out, to, count)) {
    char *start = (char *)out + to;
    scrambled_column column;
    scramble(&column, directions, state, first_point, count);
    if (count >= COLUMN_ROW) {
        write_rows(&column, start, count / COLUMN_ROW);
        return;
    }
    for (size_t i = 0; i < count; i += LANES64) {
        f64v values = (f64v)column_words(&column, IOTA64 + i) - SCRAMBLED_BIAS;
        store_part(start + 8 * i, (u32v)values, 8 * min_size(LANES64, count - i));
    }
}
