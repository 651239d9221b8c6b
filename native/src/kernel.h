/*
 * Run-time dispatch. A kernel's file is compiled once for each instruction set. Each macro below starts the definition
 * of that set's copy, and in the baseline build also defines the exported function, which picks a copy by its first
 * argument.
 */
#ifndef RANSU_KERNEL_H
#define RANSU_KERNEL_H

#include "jar.h"
#include "ransu.h"
#include "simd.h"

/*
 * Defines a kernel that jar.h declares. Its body gets `in` and `out` with their offsets added, `count` and
 * `parameters`, and returns the number of values that it wrote.
 */
#define BLOCK_KERNEL(name, parameters_type)                                                                            \
    BLOCK_ENTRY(name, parameters_type)                                                                                 \
    RANSU_DISPATCHED(size_t, return, block_##name,                                                                     \
                     (const void *in, void *out, size_t count, const parameters_type *parameters),                     \
                     (in, out, count, parameters))

#if defined(RANSU_TARGET_BASELINE)
#define BLOCK_ENTRY(name, parameters_type)                                                                             \
    size_t ransu_block_##name(ransu_isa isa, const void *in, void *out, size_t count,                                  \
                              const parameters_type *parameters);                                                      \
    DECLARE_BLOCK_KERNEL(name, parameters_type) {                                                                      \
        return ransu_block_##name(isa, (const char *)in + from, (char *)out + to, count, parameters);                  \
    }
#else
#define BLOCK_ENTRY(name, parameters_type)
#endif

/*
 * Defines a function of the installed headers, whose signature is its own. This defines ransu_scale(isa, values,
 * count):
 *
 *     RANSU_KERNEL(scale, (float *values, size_t count), (values, count)) { ... }
 */
#define RANSU_KERNEL(name, parameters, arguments) RANSU_DISPATCHED(void, , name, parameters, arguments)

/* Defines an engine that jar_engines.h declares. Its body gets `state`, `out`, `words` and `format`. */
#define ENGINE_KERNEL(name)                                                                                            \
    RANSU_KERNEL(jar_##name##_fill, (uint64_t *state, void *out, size_t words, ransu_format format),                   \
                 (state, out, words, format))

#define RANSU_WITH_ISA(...) (__attribute__((unused)) ransu_isa isa, __VA_ARGS__)

#if defined(RANSU_TARGET_AVX512)
#define RANSU_DISPATCHED(type, yield, name, parameters, arguments) type ransu_##name##_avx512 parameters
#elif defined(RANSU_TARGET_AVX2)
#define RANSU_DISPATCHED(type, yield, name, parameters, arguments) type ransu_##name##_avx2 parameters
#elif defined(__x86_64__)
#define RANSU_DISPATCHED(type, yield, name, parameters, arguments)                                                     \
    type ransu_##name##_avx512 parameters;                                                                             \
    type ransu_##name##_avx2 parameters;                                                                               \
    __attribute__((noinline)) static type ransu_##name##_sse2 parameters;                                              \
    type ransu_##name RANSU_WITH_ISA parameters {                                                                      \
        yield isa == RANSU_ISA_AVX512 ? ransu_##name##_avx512 arguments                                                \
        : isa == RANSU_ISA_AVX2       ? ransu_##name##_avx2 arguments                                                  \
                                      : ransu_##name##_sse2 arguments;                                                       \
    }                                                                                                                  \
    static type ransu_##name##_sse2 parameters
#else
#define RANSU_DISPATCHED(type, yield, name, parameters, arguments) type ransu_##name RANSU_WITH_ISA parameters
#endif

#endif
