/* CPU detection. Compiled for the baseline CPU, since it runs before the CPU's features are known. */
#include "ransu/isa.h"

#if defined(__x86_64__)
#include "x86_features.h"
#include <cpuid.h>

ransu_isa ransu_best_isa(void) {
    unsigned unused = 0;
    unsigned cpuid1_ecx = 0;
    unsigned cpuid7_ebx = 0;
    unsigned xcr0 = 0;
    __get_cpuid(1, &unused, &unused, &cpuid1_ecx, &unused);
    __get_cpuid_count(7, 0, &unused, &cpuid7_ebx, &unused, &unused);
    if (cpuid1_ecx & CPUID1_OSXSAVE) { /* xgetbv faults without it */
        __asm__ volatile("xgetbv" : "=a"(xcr0), "=d"(unused) : "c"(0));
    }
#if defined(__APPLE__)
    /* macOS turns AVX-512 on for each thread at its first use, so XCR0 differs between threads. Before 12.2 it can also
     * lose the mask registers in a signal handler. */
    xcr0 &= XCR0_YMM;
#endif
    return x86_isa(cpuid1_ecx, cpuid7_ebx, xcr0);
}
#else
ransu_isa ransu_best_isa(void) {
    return RANSU_ISA_BASELINE;
}
#endif
