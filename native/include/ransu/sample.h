/*
 * Samplers. Each turns `count` raw values, as an engine's fill writes them, into the values that Java's sampler gives
 * for those bits; docs/sampler-definitions.md defines them. A word is 64 raw bits and a unit 32, and a word is two
 * units, the first as its low half.
 *
 *     double values[1000];
 *     ransu_splitmix64_fill(isa, &generator, values, 1000, RANSU_WORDS);
 *     ransu_normal_f64(isa, values, values, 1000, 0, 1);
 *
 * The input and the output may start at the same address, but must not otherwise overlap; any alignment will do. Blocks
 * of a few thousand values are fastest, as they stay in the cache. Parameters must be in the ranges that
 * docs/samplers.md gives, and the floating-point environment as math.h asks.
 */
#ifndef RANSU_SAMPLE_H
#define RANSU_SAMPLE_H

#include "isa.h"

/*
 * start + slope * fraction, kept from min to max, for fractions that were filled as RANSU_DOUBLES or RANSU_FLOATS. For
 * [low, high), pass low, high - low, low and the greatest number below high.
 */
RANSU_API void ransu_uniform_f32(ransu_isa isa, const float *fractions, float *out, size_t count, float start,
                                 float slope, float min, float max);
RANSU_API void ransu_uniform_f64(ransu_isa isa, const double *fractions, double *out, size_t count, double start,
                                 double slope, double min, double max);

/*
 * Exactly unbiased integers from min to max, both included. Some raw values may be rejected, so `written` receives the
 * number of results. All `count` places of `out` may be overwritten.
 */
RANSU_API void ransu_bounded_i32(ransu_isa isa, const void *units, int32_t *out, size_t count, int32_t min, int32_t max,
                                 size_t *written);
RANSU_API void ransu_bounded_i64(ransu_isa isa, const void *words, int64_t *out, size_t count, int64_t min, int64_t max,
                                 size_t *written);

/* 1 with the given probability, and otherwise 0. */
RANSU_API void ransu_bernoulli(ransu_isa isa, const void *words, uint8_t *out, size_t count, double probability);

/* Normals, by a ziggurat. For floats, use the inverse CDF. */
RANSU_API void ransu_normal_f64(ransu_isa isa, const void *words, double *out, size_t count, double mean,
                                double deviation);

/* Normals by inversion. Floats stop at 6.34 deviations, and doubles at 8.21. */
RANSU_API void ransu_normal_inverse_cdf_f32(ransu_isa isa, const void *units, float *out, size_t count, float mean,
                                            float deviation);
RANSU_API void ransu_normal_inverse_cdf_f64(ransu_isa isa, const void *words, double *out, size_t count, double mean,
                                            double deviation);

/* Two normals from each two raw values; `count` must be even. Floats stop at 6.66 deviations, and doubles at 8.57. */
RANSU_API void ransu_box_muller_f32(ransu_isa isa, const void *units, float *out, size_t count, float mean,
                                    float deviation);
RANSU_API void ransu_box_muller_f64(ransu_isa isa, const void *words, double *out, size_t count, double mean,
                                    double deviation);

/* e to the power of a normal: that of the inverse CDF for floats, and of the ziggurat for doubles. */
RANSU_API void ransu_lognormal_f32(ransu_isa isa, const void *units, float *out, size_t count, float mu, float sigma);
RANSU_API void ransu_lognormal_f64(ransu_isa isa, const void *words, double *out, size_t count, double mu,
                                   double sigma);

/* `start` plus an exponential value; Java's start is 0. Floats come by inversion, and stop at 22.18 means. */
RANSU_API void ransu_exponential_f32(ransu_isa isa, const void *units, float *out, size_t count, float start,
                                     float mean);
RANSU_API void ransu_exponential_f64(ransu_isa isa, const void *words, double *out, size_t count, double start,
                                     double mean);

#endif
