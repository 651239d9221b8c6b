/* Choosing the instruction set that kernels run on. */
#ifndef RANSU_ISA_H
#define RANSU_ISA_H

#include <stddef.h>
#include <stdint.h>

#if defined(RANSU_BUILDING) && defined(_WIN32)
#define RANSU_API __declspec(dllexport)
#elif defined(RANSU_BUILDING)
#define RANSU_API __attribute__((visibility("default")))
#elif defined(__cplusplus)
#define RANSU_API extern "C"
#else
#define RANSU_API
#endif

/* Instruction sets, in rising order. A kernel takes any value up to ransu_best_isa(); pass a lower one to cap it. */
typedef enum ransu_isa {
    RANSU_ISA_BASELINE = 0, /* SSE2 on x86-64, NEON on Arm64 */
    RANSU_ISA_AVX2 = 1,
    RANSU_ISA_AVX512 = 2 /* F, DQ, BW and VL; never chosen on macOS */
} ransu_isa;

/* The widest instruction set that the CPU and the operating system both support. Slow in a virtual machine: keep it. */
RANSU_API ransu_isa ransu_best_isa(void);

/* The width of the vectors in the kernels that `isa` selects. It is dispatched as they are, so it shows what runs. */
RANSU_API void ransu_vector_bits(ransu_isa isa, int32_t *bits);

#endif
