/* The functions of ransu/math.h and ransu/sample.h. Each packs its parameters and calls the block kernel. */
#include "jar.h"
#include "ransu.h"

#define MATH(name)                                                                                                     \
    void ransu_##name##_f32(ransu_isa isa, const float *source, float *target, size_t count) {                         \
        ransu_jar_##name##_f32(isa, source, 0, target, 0, count, NULL);                                                \
    }                                                                                                                  \
    void ransu_##name##_f64(ransu_isa isa, const double *source, double *target, size_t count) {                       \
        ransu_jar_##name##_f64(isa, source, 0, target, 0, count, NULL);                                                \
    }

MATH(exp)
MATH(log)
MATH(sin_turns)
MATH(cos_turns)
MATH(inverse_normal_cdf)

#define LOCATION_SCALE(name, format, real)                                                                             \
    void ransu_##name##_##format(ransu_isa isa, const void *in, real *out, size_t count, real location, real scale) {  \
        ransu_jar_##name##_##format(isa, in, 0, out, 0, count, &(location_scale_##format){location, scale});           \
    }

LOCATION_SCALE(normal, f64, double)
LOCATION_SCALE(normal_inverse_cdf, f32, float)
LOCATION_SCALE(normal_inverse_cdf, f64, double)
LOCATION_SCALE(box_muller, f32, float)
LOCATION_SCALE(box_muller, f64, double)
LOCATION_SCALE(lognormal, f32, float)
LOCATION_SCALE(lognormal, f64, double)
LOCATION_SCALE(exponential, f32, float)
LOCATION_SCALE(exponential, f64, double)

void ransu_uniform_f32(ransu_isa isa, const float *fractions, float *out, size_t count, float start, float slope,
                       float min, float max) {
    ransu_jar_uniform_f32(isa, fractions, 0, out, 0, count, &(line_f32){start, slope, min, max});
}

void ransu_uniform_f64(ransu_isa isa, const double *fractions, double *out, size_t count, double start, double slope,
                       double min, double max) {
    ransu_jar_uniform_f64(isa, fractions, 0, out, 0, count, &(line_f64){start, slope, min, max});
}

void ransu_bounded_i32(ransu_isa isa, const void *units, int32_t *out, size_t count, int32_t min, int32_t max,
                       size_t *written) {
    *written = ransu_jar_bounded_i32(isa, units, 0, out, 0, count, &(interval_i64){min, max});
}

void ransu_bounded_i64(ransu_isa isa, const void *words, int64_t *out, size_t count, int64_t min, int64_t max,
                       size_t *written) {
    *written = ransu_jar_bounded_i64(isa, words, 0, out, 0, count, &(interval_i64){min, max});
}

void ransu_bernoulli(ransu_isa isa, const void *words, uint8_t *out, size_t count, double probability) {
    ransu_jar_bernoulli(isa, words, 0, out, 0, count, &(trial){probability});
}
