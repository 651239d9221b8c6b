/*
 * The inverse normal CDF of doubles, as a math function and as a sampler. The fast loop has only the central formula,
 * and leaves the tails, about one value in 500, to a later pass.
 */
#include "rare_draws.h"
#include "vector_math.h"

/* The vectors in each stage of the pipeline. Their eight Horner chains hide the latency, and fit AVX2's registers. */
enum { STAGE = 2, STAGE_BYTES = STAGE * VECTOR_BYTES };

enum { TERMS = sizeof F64_CENTRE_P / sizeof(double) };
_Static_assert(sizeof F64_CENTRE_Q == sizeof F64_CENTRE_P && TERMS % 2 == 0, "the four chains have one length");

/* The sampler reads raw words and scales its results. The math function does neither. */
typedef struct {
    bool is_sampler;
    double mean;
    double deviation;
} inversion;

INLINE f64v probabilities(inversion job, const void *in) {
    return job.is_sampler ? open_fraction(load_u64v(in)) : load_f64v(in);
}

INLINE f64v results(inversion job, f64v normals) {
    return job.is_sampler ? job.mean + job.deviation * normals : normals;
}

INLINE void start_stage(inversion job, const char *in, f64v t[STAGE]) {
    UNROLL
    for (size_t i = 0; i < STAGE; i++) {
        f64v p = probabilities(job, in + i * VECTOR_BYTES);
        t[i] = p * (1 - p);
        PIN(t[i]);
    }
}

/*
 * Gives the bits of centre_ratio_f64v. It advances the even and the odd terms of both polynomials together, since one
 * polynomial after another would fill the CPU's scheduler with operations that are not ready.
 */
INLINE void centre_ratios(const f64v t[STAGE], ratio_f64v ratios[STAGE]) {
    enum { CHAINS = 4 };
    const double *const terms[CHAINS] = {F64_CENTRE_P, F64_CENTRE_P + 1, F64_CENTRE_Q, F64_CENTRE_Q + 1};
    f64v squares[STAGE];
    f64v sums[STAGE][CHAINS];
    UNROLL
    for (size_t i = 0; i < STAGE; i++) {
        squares[i] = t[i] * t[i];
        UNROLL
        for (size_t chain = 0; chain < CHAINS; chain++) {
            double last = terms[chain][TERMS - 2];
            sums[i][chain] = plus_f64v(last == 1 ? squares[i] : times_f64v(squares[i], last), terms[chain][TERMS - 4]);
            PIN(sums[i][chain]);
        }
    }
    UNROLL
    for (int term = TERMS - 6; term >= 0; term -= 2) {
        UNROLL
        for (size_t chain = 0; chain < CHAINS; chain++) {
            UNROLL
            for (size_t i = 0; i < STAGE; i++) {
                sums[i][chain] = plus_f64v(sums[i][chain] * squares[i], terms[chain][term]);
                PIN(sums[i][chain]);
            }
        }
    }
    UNROLL
    for (size_t i = 0; i < STAGE; i++) {
        ratios[i].numerator = (0.25 - t[i]) * (sums[i][0] + t[i] * sums[i][1]);
        ratios[i].denominator = sums[i][2] + t[i] * sums[i][3];
        PIN(ratios[i].numerator);
        PIN(ratios[i].denominator);
    }
}

INLINE void finish_vector(inversion job, const char *in, char *out, uint8_t *marks, ratio_f64v ratio) {
    /* As integers, the bits of |p - 1/2| exceed these in the tails, with a margin, outside [0, 1], and for NaN. */
    const u32v past_tail = (u32v)(0.5 - F64_TAIL_START * (1 + 0x1p-8) - (f64v){0});
    f64v q = plus_f64v(probabilities(job, in), -0.5);
    u64v distance = (u64v)q & INT64_MAX;
    PIN(distance); /* or Clang makes the comparison twice */
    f64v values = results(job, inverse_normal_cdf_centre_f64v(q, ratio));
    store_or_mark(8, out, marks, (u32v)values, load_u32v(in), (u32v)distance, past_tail);
}

/* Pipelined in three stages: the argument t, the polynomials, and the division. */
INLINE void central_values(inversion job, const char *in, char *out, size_t vectors, uint8_t *marks) {
    f64v t[STAGE];
    ratio_f64v ratios[STAGE];
    start_stage(job, in, t);
    centre_ratios(t, ratios);
    start_stage(job, in + STAGE_BYTES, t);
    for (; vectors > 0; vectors -= STAGE, in += STAGE_BYTES, out += STAGE_BYTES, marks += STAGE * mark_bytes(8)) {
        ratio_f64v next[STAGE];
        centre_ratios(t, next);
        /* Where this would read past the end, it reads `in` again, and its results are unused. */
        start_stage(job, vectors - STAGE > STAGE ? in + STAGE_BYTES + STAGE_BYTES : in, t);
        UNROLL
        for (size_t i = 0; i < STAGE; i++) {
            finish_vector(job, in + i * VECTOR_BYTES, out + i * VECTOR_BYTES, marks + i * mark_bytes(8), ratios[i]);
            ratios[i] = next[i];
        }
    }
}

/* Defines the two paths of rare_draws.h for the math function or the sampler. */
#define DEFINE_PATHS(name, is_sampler)                                                                                 \
    INLINE void central_##name(const char *in, char *out, size_t vectors, uint8_t *marks, double mean,                 \
                               double deviation) {                                                                     \
        central_values((inversion){is_sampler, mean, deviation}, in, out, vectors, marks);                             \
    }                                                                                                                  \
    __attribute__((noinline)) static void any_##name(const char *in, char *out, size_t bytes, double mean,             \
                                                     double deviation) {                                               \
        inversion job = {is_sampler, mean, deviation};                                                                 \
        MAP_RAW(in, out, bytes, 8, results(job, inverse_normal_cdf_f64v(probabilities(job, raw))));                    \
    }

DEFINE_PATHS(quantiles, false)
DEFINE_PATHS(normals, true)

INLINE void invert(sampler_paths paths, const char *in, char *out, size_t count, double mean, double deviation) {
    enum { FEWEST_WORTH_A_PIPELINE = 32 };
    if (count < FEWEST_WORTH_A_PIPELINE) {
        paths.general(in, out, 8 * count, mean, deviation);
    } else {
        draw_by_paths(paths, in, out, count, mean, deviation);
    }
}

BLOCK_KERNEL(inverse_normal_cdf_f64, void) {
    (void)parameters;
    invert((sampler_paths){8, central_quantiles, any_quantiles}, in, out, count, 0, 1);
    return count;
}

BLOCK_KERNEL(normal_inverse_cdf_f64, location_scale_f64) {
    double mean = parameters->location;
    double deviation = parameters->scale;
    invert((sampler_paths){8, central_normals, any_normals}, in, out, count, mean, deviation);
    return count;
}
