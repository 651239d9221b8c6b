/* Maps coordinates along one axis to positions, cells and fractions, like FixedPoint and LatticeAxis in Java. */
#ifndef RANSU_NOISE_AXIS_H
#define RANSU_NOISE_AXIS_H

#include "masks.h"
#include "ransu/noise.h"

/* Adding this to a number below NEAR_CELLS rounds it to 32 binary places, which the sum's low bits then hold. */
#define FIXED_BIAS 0x1.8p20
#define FIXED_BIAS_BITS 0x4138000000000000U
#define BIAS_CELL 0x41380000U /* the high word of those */
#define NEAR_CELLS 0x80000U

/* Adding this to a number below 2^51 rounds it to a whole number, likewise. */
#define WHOLE_BIAS 0x1.8p52

/* Runs the next statement for each of the `dimensions` axes, unrolled. */
#define EACH_AXIS(a)                                                                                                   \
    UNROLL                                                                                                             \
    for (int a = 0; a < dimensions; a++)

/* Two vectors of doubles, which together have one double for each 32-bit lane. */
typedef struct {
    f64v first;
    f64v second;
} wide;

/* The same number of positions, in fixed point: the cell in the high word, and the fraction in the low word. */
typedef struct {
    u64v first;
    u64v second;
} fixed;

typedef struct {
    u32v cell; /* not yet wrapped at the end of a tile */
    f32v fraction;
} place;

INLINE wide splat_wide(double value) {
    return (wide){splat_f64(value), splat_f64(value)};
}

INLINE wide wide_product(wide a, double factor) {
    return (wide){a.first * factor, a.second * factor};
}

/* Up to one vector of coordinates. Lanes past `count` get 0. */
INLINE wide load_wide(const double *coordinates, size_t count) {
    if (__builtin_expect(count >= LANES32, 1)) {
        return (wide){load_f64v(coordinates), load_f64v(coordinates + LANES64)};
    }
    size_t first = min_size(count, LANES64);
    return (wide){(f64v)load_part(coordinates, first * sizeof(double)),
                  (f64v)load_part(coordinates + first, (count - first) * sizeof(double))};
}

/* The position of any number of cells, plus an offset. */
INLINE u64v half_to_fixed(f64v cells, double offset) {
    f64v whole = cells + WHOLE_BIAS;
    f64v rest = cells - (whole - WHOLE_BIAS);
    return ((u64v)whole << 32) + (u64v)(rest + (FIXED_BIAS + offset)) - FIXED_BIAS_BITS;
}

INLINE fixed to_fixed(wide cells, double offset) {
    return (fixed){half_to_fixed(cells.first, offset), half_to_fixed(cells.second, offset)};
}

/*
 * The low or the high words of some positions. AVX2 shuffles across its two halves slowly, so there the lanes come in
 * the order 0, 1, 4, 5, 2, 3, 6, 7. A loop can work in that order, and call in_order() on its result alone.
 */
#if VECTOR_BYTES == 32
#define LOW_WORD(i) ((i) % 2 * 2 + (i) / 2 % 2 * 8 + (i) / 4 * 4)
#else
#define LOW_WORD(i) (2 * (i))
#endif
#define HIGH_WORD(i) (LOW_WORD(i) + 1)

INLINE u32v low_words(fixed position) {
    return (u32v)SHUFFLE32((f32v)position.first, (f32v)position.second, LOW_WORD);
}

INLINE u32v high_words(fixed position) {
    return (u32v)SHUFFLE32((f32v)position.first, (f32v)position.second, HIGH_WORD);
}

/* The short method for positions near the origin. It leaves BIAS_CELL added to their cells. */
INLINE fixed to_near_fixed(wide cells, double offset) {
    return (fixed){(u64v)(cells.first + (FIXED_BIAS + offset)), (u64v)(cells.second + (FIXED_BIAS + offset))};
}

/* Where the short method fails, the sum leaves the binade of the bias. The results of several may be or-ed together. */
INLINE u32v change_of_binade(fixed near) {
    return high_words(near) ^ (BIAS_CELL - NEAR_CELLS);
}

INLINE bool all_near(u32v changes) {
    return all_zero(changes / (2 * NEAR_CELLS));
}

INLINE u32v in_order(u32v words) {
#if VECTOR_BYTES == 32
    return (u32v)_mm256_permute4x64_epi64((__m256i)words, _MM_SHUFFLE(3, 1, 2, 0));
#else
    return words;
#endif
}

INLINE f32v to_fraction(u32v low_word) {
    return signed_to_float(low_word >> 8) * 0x1p-24F;
}

/* The cells and fractions of some coordinates, in order. */
INLINE place locate(const ransu_noise_axis *axis, wide coordinates) {
    fixed position = to_fixed(wide_product(coordinates, axis->frequency), axis->offset);
    return (place){in_order(high_words(position)), to_fraction(in_order(low_words(position)))};
}

INLINE bool any_axis_tiles(int dimensions, const ransu_noise_axis *axes) {
    uint32_t cells = 0;
    EACH_AXIS(a) {
        cells |= axes[a].cells;
    }
    return cells != 0;
}

/* Maps the cell just past the end of a tile to cell 0. */
INLINE u32v wrap_cell(const ransu_noise_axis *axis, u32v cell) {
    return choose(where_equal(cell, axis->cells), (u32v){0}, cell);
}

#endif
