#include "kernel.h"
#include "vector_math.h"

/* Defines ransu_<function>_<format>, which applies a function of vector_math.h to each value. */
#define MATH_KERNEL(function, format, real)                                                                            \
    RANSU_KERNEL(function##_##format, (const real source[], real target[], size_t count), (source, target, count))

#define EACH_KERNEL(function, format, real)                                                                            \
    MATH_KERNEL(function, format, real) {                                                                              \
        function##_each_##format##v(source, target, count);                                                            \
    }

#define MAP_KERNEL(function, format, real)                                                                             \
    MATH_KERNEL(function, format, real) {                                                                              \
        MAP_RAW(source, target, count * sizeof(real), sizeof(real), function##_##format##v(load_##format##v(raw)));    \
    }

EACH_KERNEL(exp, f32, float)
EACH_KERNEL(exp, f64, double)
EACH_KERNEL(log, f32, float)
EACH_KERNEL(log, f64, double)
MAP_KERNEL(sin_turns, f32, float)
MAP_KERNEL(sin_turns, f64, double)
MAP_KERNEL(cos_turns, f32, float)
MAP_KERNEL(cos_turns, f64, double)
MAP_KERNEL(inverse_normal_cdf, f32, float)
MAP_KERNEL(inverse_normal_cdf, f64, double)
