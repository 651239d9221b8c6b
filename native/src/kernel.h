/*
 * Run-time dispatch. A kernel's file is compiled once for each instruction set, and
 *
 *     RANSU_KERNEL(scale, (float *values, size_t count), (values, count)) { ... }
 *
 * defines that set's copy. The baseline build also defines the public ransu_scale(isa, values, count), which picks one.
 */
#ifndef RANSU_KERNEL_H
#define RANSU_KERNEL_H

#include "ransu.h"
#include "simd.h"

#define RANSU_WITH_ISA(...) (ransu_isa isa, __VA_ARGS__)

#if defined(RANSU_TARGET_AVX512)
#define RANSU_KERNEL(name, parameters, arguments) void ransu_##name##_avx512 parameters
#elif defined(RANSU_TARGET_AVX2)
#define RANSU_KERNEL(name, parameters, arguments) void ransu_##name##_avx2 parameters
#elif defined(__x86_64__)
#define RANSU_KERNEL(name, parameters, arguments)                                                                      \
    void ransu_##name##_avx512 parameters;                                                                             \
    void ransu_##name##_avx2 parameters;                                                                               \
    __attribute__((noinline)) static void ransu_##name##_sse2 parameters;                                              \
    void ransu_##name RANSU_WITH_ISA parameters {                                                                      \
        if (isa == RANSU_ISA_AVX512) {                                                                                 \
            ransu_##name##_avx512 arguments;                                                                           \
        } else if (isa == RANSU_ISA_AVX2) {                                                                            \
            ransu_##name##_avx2 arguments;                                                                             \
        } else {                                                                                                       \
            ransu_##name##_sse2 arguments;                                                                             \
        }                                                                                                              \
    }                                                                                                                  \
    static void ransu_##name##_sse2 parameters
#else
#define RANSU_WITH_UNUSED_ISA(...) (__attribute__((unused)) ransu_isa isa, __VA_ARGS__)
#define RANSU_KERNEL(name, parameters, arguments) void ransu_##name RANSU_WITH_UNUSED_ISA parameters
#endif

#endif
