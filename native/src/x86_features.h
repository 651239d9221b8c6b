/*
 * Chooses an instruction set from the values of CPUID and XCR0. This is separate from the code that reads them, so that
 * tests can supply the values of any CPU.
 */
#ifndef RANSU_X86_FEATURES_H
#define RANSU_X86_FEATURES_H

#include "ransu/isa.h"

#define CPUID1_OSXSAVE (1U << 27)
#define CPUID1_AVX (1U << 28)
#define CPUID7_AVX2 (1U << 5)
#define CPUID7_AVX512 (1U << 16 | 1U << 17 | 1U << 30 | 1U << 31) /* F, DQ, BW, VL */
#define XCR0_YMM 0x06U
#define XCR0_ZMM 0xe6U

static inline int has_all(uint32_t bits, uint32_t wanted) {
    return (bits & wanted) == wanted;
}

/* The CPU must have the instructions, and the operating system must save their registers. */
static inline ransu_isa x86_isa(uint32_t cpuid1_ecx, uint32_t cpuid7_ebx, uint32_t xcr0) {
    if (!has_all(cpuid1_ecx, CPUID1_OSXSAVE | CPUID1_AVX) || !has_all(cpuid7_ebx, CPUID7_AVX2) ||
        !has_all(xcr0, XCR0_YMM)) {
        return RANSU_ISA_BASELINE;
    }
    return has_all(cpuid7_ebx, CPUID7_AVX512) && has_all(xcr0, XCR0_ZMM) ? RANSU_ISA_AVX512 : RANSU_ISA_AVX2;
}

#endif
