/* The samplers of floats that apply an inverse CDF to one raw value. */
#include "rare_draws.h"
#include "vector_math.h"

/* Floats near 1 are too coarse for the upper tail, so it mirrors the lower. */
INLINE u32v lower_ranks(u32v units) {
    return units ^ (u32v)((i32v)units >> 31);
}

INLINE f32v probabilities(u32v ranks) {
    return (to_floats(ranks) + 0.5F) * 0x1p-32F;
}

/* Where a probability rounds to 1/2, its distance from 1/2 is still known, and the function is linear. */
INLINE f32v lower_normals(u32v ranks) {
    f32v normals = inverse_normal_cdf_f32v(probabilities(ranks));
    return (f32v)SELECT(normals == 0, probabilities(INT32_MAX - ranks) * -F32_SQRT_2PI, normals);
}

INLINE f32v mirrored_and_scaled(f32v lower, u32v units, double mean, double deviation) {
    return (float)mean + (float)deviation * (f32v)((u32v)lower ^ (units & 0x80000000U));
}

__attribute__((noinline)) static void any_normals(const char *in, char *out, size_t bytes, double mean,
                                                  double deviation) {
    MAP_RAW(in, out, bytes, 4,
            mirrored_and_scaled(lower_normals(lower_ranks(load_u32v(raw))), load_u32v(raw), mean, deviation));
}

typedef struct {
    f32v q;
    f32v t;
} centre_arguments;

INLINE centre_arguments start_normals(const char *in) {
    f32v p = probabilities(lower_ranks(load_u32v(in)));
    f32v t = p * (1 - p);
    PIN(t);
    return (centre_arguments){p - 0.5F, t};
}

typedef struct {
    f32v q;
    ratio_f32v ratio;
} centre_terms;

INLINE centre_terms continue_normals(centre_arguments arguments) {
    ratio_f32v ratio = centre_ratio_f32v(arguments.t);
    PIN(ratio.numerator);
    PIN(ratio.denominator);
    return (centre_terms){arguments.q, ratio};
}

/* Pipelined in three stages, each STAGE vectors behind the one before. More would not fit the registers. */
INLINE void central_normals(const char *in, char *out, size_t vectors, uint8_t *marks, double mean, double deviation) {
    enum { STAGE = VECTOR_BYTES == 64 ? GROUP : GROUP / 2, STAGE_BYTES = STAGE * VECTOR_BYTES };
    /* Compared as signed integers, the bits of q = p - 1/2 exceed these in the tail, with a margin, and at q = 0. */
    const u32v past_tail = (u32v)(F32_TAIL_START * (1 + 0x1p-9F) - 0.5F - (f32v){0});
    centre_arguments started[STAGE];
    centre_terms continued[STAGE];
    /* Where a stage would read past the end, it reads `in` again, and its results are unused. */
    const char *second = vectors > STAGE ? in + STAGE_BYTES : in;
    UNROLL
    for (size_t i = 0; i < STAGE; i++) {
        continued[i] = continue_normals(start_normals(in + i * VECTOR_BYTES));
        started[i] = start_normals(second + i * VECTOR_BYTES);
    }
    for (; vectors > 0; vectors -= STAGE, in += STAGE_BYTES, out += STAGE_BYTES, marks += STAGE * mark_bytes(4)) {
        const char *third = vectors - STAGE > STAGE ? in + STAGE_BYTES + STAGE_BYTES : in;
        UNROLL
        for (size_t i = 0; i < STAGE; i++) {
            u32v units = load_u32v(in + i * VECTOR_BYTES);
            f32v lower = inverse_normal_cdf_centre_f32v(continued[i].q, continued[i].ratio);
            f32v values = mirrored_and_scaled(lower, units, mean, deviation);
            store_or_mark(4, out + i * VECTOR_BYTES, marks + i * mark_bytes(4), (u32v)values, units,
                          (u32v)continued[i].q, past_tail);
            continued[i] = continue_normals(started[i]);
            started[i] = start_normals(third + i * VECTOR_BYTES);
        }
    }
}

static void float_normals(const void *units, float *out, size_t count, float mean, float deviation) {
    draw_by_paths((sampler_paths){4, central_normals, any_normals}, units, (char *)out, count, mean, deviation);
}

BLOCK_KERNEL(normal_inverse_cdf_f32, location_scale_f32) {
    float mean = parameters->location;
    float deviation = parameters->scale;
    float_normals(in, out, count, mean, deviation);
    return count;
}

BLOCK_KERNEL(lognormal_f32, location_scale_f32) {
    float mu = parameters->location;
    float sigma = parameters->scale;
    float_normals(in, out, count, mu, sigma);
    exp_each_f32v(out, out, count);
    return count;
}

BLOCK_KERNEL(exponential_f32, location_scale_f32) {
    float start = parameters->location;
    float mean = parameters->scale;
    MAP_RAW(in, out, 4 * count, 4, start - mean * log_of_fraction(load_u32v(raw)));
    return count;
}
