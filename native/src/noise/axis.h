/* Maps coordinates along one axis to cells, fractions and keys, like LatticeAxis in Java. */
#ifndef RANSU_NOISE_AXIS_H
#define RANSU_NOISE_AXIS_H

#include "masks.h"
#include "ransu/noise.h"

/* Adding this to a whole number below 2^51 leaves that number in the sum's low bits. */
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

typedef struct {
    u32v cell; /* not yet wrapped at the end of a tile */
    f32v fraction;
} place;

INLINE wide splat_wide(double value) {
    return (wide){value - (f64v){0}, value - (f64v){0}};
}

INLINE wide wide_sum(wide a, wide b) {
    return (wide){a.first + b.first, a.second + b.second};
}

INLINE wide wide_product(wide a, double factor) {
    return (wide){a.first * factor, a.second * factor};
}

/* The lattice positions of up to one vector of coordinates. Lanes past `count` act as if their coordinate were 0. */
INLINE wide positions(const ransu_noise_axis *axis, const double *coordinates, size_t count) {
    wide loaded;
    if (__builtin_expect(count >= LANES32, 1)) {
        loaded = (wide){load_f64v(coordinates), load_f64v(coordinates + LANES64)};
    } else {
        size_t first = min_size(count, LANES64);
        loaded = (wide){(f64v)load_part(coordinates, first * sizeof(double)),
                        (f64v)load_part(coordinates + first, (count - first) * sizeof(double))};
    }
    loaded = wide_product(loaded, axis->frequency);
    return (wide){loaded.first + axis->offset, loaded.second + axis->offset};
}

/* One coordinate's position, in every lane. */
INLINE wide same_position(const ransu_noise_axis *axis, double coordinate) {
    return splat_wide(coordinate * axis->frequency + axis->offset);
}

INLINE f64v round_down(f64v position) {
#if VECTOR_BYTES == 64
    return _mm512_floor_pd(position);
#elif VECTOR_BYTES == 32
    return _mm256_floor_pd(position);
#elif defined(__x86_64__)
    f64v nearest = position + WHOLE_BIAS;
    return (f64v)((i64v)nearest + (nearest - WHOLE_BIAS > position)) - WHOLE_BIAS;
#else
    return (f64v)vrndmq_f64((float64x2_t)position);
#endif
}

INLINE f32v narrow(f64v first, f64v second) {
    typedef float half __attribute__((vector_size(VECTOR_BYTES / 2)));
#if VECTOR_BYTES == 64
    return _mm512_insertf32x8(_mm512_castps256_ps512(_mm512_cvtpd_ps(first)), __builtin_convertvector(second, half), 1);
#elif VECTOR_BYTES == 32
    return _mm256_set_m128(__builtin_convertvector(second, half), __builtin_convertvector(first, half));
#else
    return SHUFFLE32(__builtin_convertvector(first, half), __builtin_convertvector(second, half), LANE_INDEX);
#endif
}

#define LOW_HALF(i) (2 * (i))

INLINE f32v fraction_of(wide position) {
    return narrow(position.first - round_down(position.first), position.second - round_down(position.second));
}

INLINE place locate(wide position) {
#if VECTOR_BYTES == 64
    /* An addition that rounds down is cheaper than rounding and then adding. */
    enum { DOWN = _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC };
    f64v first = _mm512_add_round_pd(position.first, _mm512_set1_pd(WHOLE_BIAS), DOWN);
    f64v second = _mm512_add_round_pd(position.second, _mm512_set1_pd(WHOLE_BIAS), DOWN);
    f32v fraction = narrow(position.first - (first - WHOLE_BIAS), position.second - (second - WHOLE_BIAS));
#else
    f64v first = round_down(position.first) + WHOLE_BIAS;
    f64v second = round_down(position.second) + WHOLE_BIAS;
    f32v fraction = fraction_of(position);
#endif
    return (place){SHUFFLE32((u32v)first, (u32v)second, LOW_HALF), fraction};
}

/* Maps the cell just past the end of a tile to cell 0. */
INLINE u32v wrap_cell(const ransu_noise_axis *axis, u32v cell) {
    return choose(where_equal(cell, axis->cells), (u32v){0}, cell);
}

INLINE u32v previous_cell(const ransu_noise_axis *axis, u32v cell) {
    return choose(where_equal(cell, 0), splat_u32(axis->cells), cell) - 1;
}

/* Hashes a cell number, one-to-one. A lattice point's key is the exclusive or of its cells' keys on all axes. */
INLINE u32v cell_key(const ransu_noise_axis *axis, u32v cell) {
    u32v key = multiply32(cell ^ axis->salt, 0x7feb352d);
    return multiply32(key ^ key >> 15, 0x846ca68b);
}

#endif
