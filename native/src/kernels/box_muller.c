/* Pairs of normals. Two vectors are deinterleaved into radii and angles, and interleaved again, within 128-bit lanes.
 */
#include "sampling.h"
#include "vector_math.h"

#define EVEN_32(i) ((i) / 4 * 4 + (i) % 2 * 2 + (i) % 4 / 2 * LANES32)
#define ODD_32(i) (EVEN_32(i) + 1)
#define ZIP_LOW_32(i) ((i) / 4 * 4 + (i) % 4 / 2 + (i) % 2 * LANES32)
#define ZIP_HIGH_32(i) (ZIP_LOW_32(i) + 2)
/* With two doubles in 128 bits, deinterleaving and interleaving are the same shuffle. */
#define EVEN_64(i) ((i) / 2 * 2 + (i) % 2 * LANES64)
#define ODD_64(i) (EVEN_64(i) + 1)

/*
 * The dependency chain from a raw value to a normal is longer than the CPU's out-of-order window. So a step takes
 * several pairs of vectors through each stage together.
 */
enum { PAIRS = 4, PAIR_BYTES = 2 * VECTOR_BYTES };

/* Whether all the logarithms of a step are negative, and so none is +0: one test of their sign bits. */
INLINE bool all_negative(const f32v logs[PAIRS]) {
    u32v signs = (u32v)logs[0] & 0x80000000U;
    UNROLL
    for (size_t i = 1; i < PAIRS; i++) {
        signs &= (u32v)logs[i];
    }
    return all_at_most_f32v((f32v)(signs | (u32v)(1 - (f32v){0})), (f32v){0});
}

INLINE void floats(const char *units, char *out, float mean, float deviation) {
    f32v radii[PAIRS];
    f32v sines[PAIRS];
    f32v cosines[PAIRS];
    u32v angles[PAIRS];
    UNROLL
    for (size_t i = 0; i < PAIRS; i++) {
        u32v first = load_u32v(units + i * PAIR_BYTES);
        u32v second = load_u32v(units + i * PAIR_BYTES + VECTOR_BYTES);
        radii[i] = rounded_log(SHUFFLE32(first, second, EVEN_32));
        angles[i] = SHUFFLE32(first, second, ODD_32);
    }
    if (__builtin_expect(!all_negative(radii), 0)) {
        UNROLL
        for (size_t i = 0; i < PAIRS; i++) {
            const char *pairs = units + i * PAIR_BYTES;
            radii[i] = negative_log(radii[i], SHUFFLE32(load_u32v(pairs), load_u32v(pairs + VECTOR_BYTES), EVEN_32));
        }
    }
    UNROLL
    for (size_t i = 0; i < PAIRS; i++) {
        /* The sine of at most an eighth of a turn needs no range reduction, and the cosine is sqrt(1 - sine^2). */
        f32v u = to_floats(angles[i] << 2) * 0x1p-31F;
        sines[i] = u + u * polynomial_f32v(F32_SIN, sizeof F32_SIN / sizeof(float), u * u);
        radii[i] = deviation * sqrt_f32v(-2 * radii[i]);
    }
    UNROLL
    for (size_t i = 0; i < PAIRS; i++) {
        cosines[i] = sqrt_f32v(1 - sines[i] * sines[i]);
    }
    UNROLL
    for (size_t i = 0; i < PAIRS; i++) {
        u32v quadrant = angles[i] + (1U << 29); /* in the top two bits */
        f32v radius = (f32v)((u32v)radii[i] ^ (quadrant & 0x80000000U));
        i32v straight = (quadrant & 1U << 30) == 0;
        f32v x = mean + radius * (f32v)SELECT(straight, cosines[i], -sines[i]);
        f32v y = mean + radius * (f32v)SELECT(straight, sines[i], cosines[i]);
        store_f32v(out + i * PAIR_BYTES, SHUFFLE32(x, y, ZIP_LOW_32));
        store_f32v(out + i * PAIR_BYTES + VECTOR_BYTES, SHUFFLE32(x, y, ZIP_HIGH_32));
    }
}

INLINE void doubles(const char *words, char *out, double mean, double deviation) {
    u64v first = load_u64v(words);
    u64v second = load_u64v(words + VECTOR_BYTES);
    f64v logs = log_unchecked_f64v(open_fraction(SHUFFLE64(first, second, EVEN_64)));
    f64v radii = deviation * sqrt_f64v(-2 * logs);
    f64v sines;
    f64v cosines;
    sin_cos_turns_unchecked_f64v(fraction(SHUFFLE64(first, second, ODD_64)), &sines, &cosines);
    f64v x = mean + radii * cosines;
    f64v y = mean + radii * sines;
    store_f64v(out, SHUFFLE64(x, y, EVEN_64));
    store_f64v(out + VECTOR_BYTES, SHUFFLE64(x, y, ODD_64));
}

BLOCK_KERNEL(box_muller_f32, location_scale_f32) {
    float mean = parameters->location;
    float deviation = parameters->scale;
    FOR_EACH_STEP(floats, PAIRS * PAIR_BYTES, 8, in, out, 4 * count, mean, deviation);
    return count;
}

BLOCK_KERNEL(box_muller_f64, location_scale_f64) {
    double mean = parameters->location;
    double deviation = parameters->scale;
    FOR_EACH_STEP(doubles, PAIR_BYTES, 16, in, out, 8 * count, mean, deviation);
    return count;
}
