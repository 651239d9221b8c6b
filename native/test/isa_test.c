#include "check.h"
#include "x86_features.h"

static void each_isa_runs_its_own_kernels(void) {
    FOR_EACH_ISA(isa) {
        int32_t bits = 0;
        ransu_vector_bits(isa, &bits);
        CHECK(bits == 128 << isa, "isa %d ran %d-bit kernels", isa, bits);
    }
}

static void registers_that_the_system_does_not_save_are_not_used(void) {
    uint32_t avx = CPUID1_OSXSAVE | CPUID1_AVX;
    uint32_t all = CPUID7_AVX2 | CPUID7_AVX512;
    CHECK(x86_isa(avx, all, 0xe7) == RANSU_ISA_AVX512, "everything on");
    CHECK(x86_isa(avx, all, 7) == RANSU_ISA_AVX2, "ZMM state not saved");
    CHECK(x86_isa(avx, all, 3) == RANSU_ISA_BASELINE, "YMM state not saved");
    CHECK(x86_isa(CPUID1_AVX, all, 0xe7) == RANSU_ISA_BASELINE, "OSXSAVE off");
    CHECK(x86_isa(avx, CPUID7_AVX2 | 1U << 16, 0xe7) == RANSU_ISA_AVX2, "AVX-512F alone");
    CHECK(x86_isa(avx, 0, 7) == RANSU_ISA_BASELINE, "AVX without AVX2");
}

/* Under emulation, RANSU_EXPECT_ISA says what the emulated CPU must be found to have. */
static void the_expected_isa_is_found(void) {
    const char *expected = getenv("RANSU_EXPECT_ISA");
    CHECK(!expected || *expected - '0' == (int)ransu_best_isa(), "found isa %d", ransu_best_isa());
}

int main(void) {
    each_isa_runs_its_own_kernels();
    registers_that_the_system_does_not_save_are_not_used();
    the_expected_isa_is_found();
}
