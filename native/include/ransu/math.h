/*
 * Math functions that give the same bits on every CPU. Each sets target[i] to its function of source[i], for i below
 * count. The two may be the same memory, but must not otherwise overlap; any alignment will do. Every NaN result is the
 * positive quiet NaN with no payload. The floating-point environment must be the default: round to nearest, subnormals
 * kept, no traps. Its exception flags are left unspecified.
 */
#ifndef RANSU_MATH_H
#define RANSU_MATH_H

#include "isa.h"

/* e^x, within 2 ulp. */
RANSU_API void ransu_exp_f32(ransu_isa isa, const float *source, float *target, size_t count);
RANSU_API void ransu_exp_f64(ransu_isa isa, const double *source, double *target, size_t count);

/* The natural logarithm, within 2 ulp. */
RANSU_API void ransu_log_f32(ransu_isa isa, const float *source, float *target, size_t count);
RANSU_API void ransu_log_f64(ransu_isa isa, const double *source, double *target, size_t count);

/* sin(2 pi x), within 2 ulp. */
RANSU_API void ransu_sin_turns_f32(ransu_isa isa, const float *source, float *target, size_t count);
RANSU_API void ransu_sin_turns_f64(ransu_isa isa, const double *source, double *target, size_t count);

/* cos(2 pi x), within 2 ulp. */
RANSU_API void ransu_cos_turns_f32(ransu_isa isa, const float *source, float *target, size_t count);
RANSU_API void ransu_cos_turns_f64(ransu_isa isa, const double *source, double *target, size_t count);

/* The value that a standard normal variable is below with the given probability, within 8 ulp. */
RANSU_API void ransu_inverse_normal_cdf_f32(ransu_isa isa, const float *source, float *target, size_t count);
RANSU_API void ransu_inverse_normal_cdf_f64(ransu_isa isa, const double *source, double *target, size_t count);

#endif
