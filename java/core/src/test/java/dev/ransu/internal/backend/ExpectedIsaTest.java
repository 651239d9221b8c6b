package dev.ransu.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Backend;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/**
 * Makes sure that the parity tests have run the C kernels where only their caller knows the CPU, as under Wine. As for
 * the C tests, {@code RANSU_EXPECT_ISA} is 0 for SSE2, 1 for AVX2 and 2 for AVX-512.
 */
@Tag("parity")
@EnabledIfEnvironmentVariable(named = "RANSU_EXPECT_ISA", matches = "[012]")
class ExpectedIsaTest {
    @Test
    void theLibraryIsTheDefaultAndRunsTheExpectedKernels() throws Throwable {
        assertThat(Backend.preferred()).as(Backend.NATIVE.status()).isEqualTo(Backend.NATIVE);
        int[] bits = new int[1];
        NativeLibrary.downcall("ransu_vector_bits", FunctionDescriptor.ofVoid(ValueLayout.ADDRESS))
                .invokeExact(MemorySegment.ofArray(bits));
        assertThat(bits[0]).isEqualTo(128 << Integer.parseInt(System.getenv("RANSU_EXPECT_ISA")));
    }
}
