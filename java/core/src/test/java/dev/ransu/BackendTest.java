package dev.ransu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.backend.Species;
import dev.ransu.sample.Samplers;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jdk.incubator.vector.VectorShape;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Makes sure that the parity tests, which take the backends that they find, have run the code that they name. */
@Tag("parity")
class BackendTest {
    @Test
    @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
    void theLibraryRunsTheWidestKernelsThatTheCpuAndTheCapAllow() throws Throwable {
        boolean built = NativeLibrary.class.getResource("linux-x86_64/libransu.so") != null;
        assumeTrue(built || System.getenv("CI") != null, "a pure-Java build");
        assertThat(Backend.preferred()).as(Backend.NATIVE.status()).isEqualTo(Backend.NATIVE);

        String cpu = Files.readString(Path.of("/proc/cpuinfo"));
        int widest = cpu.contains(" avx512bw") ? 512 : cpu.contains(" avx2") ? 256 : 128;
        int cap = Map.of("baseline", 128, "avx2", 256, "avx512", 512).get(System.getProperty("ransu.isa", "avx512"));
        assertThat(dispatchedBits()).isEqualTo(Math.min(widest, cap));
    }

    @Test
    void theVectorApiRunsAtThePreferredWidthOrTheCap() {
        assumeTrue(!Backend.VECTOR.status().contains("AVX2"), "a CPU without AVX2");
        int bits = Math.min(VectorShape.preferredShape().vectorBitSize(), Integer.getInteger("ransu.vectorBits", 512));
        assertThat(Backend.VECTOR.status()).isEqualTo(bits + "-bit vectors");
        assertThat(Species.LONGS.vectorBitSize()).isEqualTo(bits);
    }

    @Test
    void theseEnginesHaveKernelsAndTheOthersRunTheScalarCode() {
        List<String> withKernels = List.of(
                "mt19937",
                "mt19937-64",
                "sfmt19937",
                "xorshift128+",
                "xoshiro256++",
                "xoshiro256**",
                "pcg32",
                "philox4x32-10",
                "splitmix64");
        for (Backend backend : TestBackends.available()) {
            for (Algorithm algorithm : Algorithm.all()) {
                boolean hasKernel = withKernels.contains(algorithm.id())
                        || (algorithm.equals(Algorithm.MRG32K3A) && backend == Backend.NATIVE);
                assertThat(algorithm.runsOn(backend))
                        .as(algorithm.id())
                        .isEqualTo(hasKernel ? backend : Backend.SCALAR);
            }
        }
    }

    @Test
    void theHeadlineSamplersHaveKernelsAndACompositionAnswersForItsSource() {
        for (Backend backend : TestBackends.available()) {
            assertThat(List.of(
                            Samplers.uniform(0, 1),
                            Samplers.normal(0, 1),
                            Samplers.ints(0, 6),
                            Samplers.bernoulli(0.5),
                            Samplers.sphere(3)))
                    .allMatch(sampler -> sampler.runsOn(backend) == backend);
            assertThat(Samplers.weightedWithoutReplacement(2, 1, 2, 3).runsOn(backend))
                    .isEqualTo(Backend.SCALAR);
            assertThat(List.of(Samplers.gamma(2, 1), Samplers.fisherF(2, 3), Samplers.permutation(5)))
                    .allMatch(sampler ->
                            sampler.runsOn(backend) == (backend == Backend.NATIVE ? backend : Backend.SCALAR));
        }
    }

    /** Asks the library's dispatcher how wide the kernels are that it runs. */
    private static int dispatchedBits() throws Throwable {
        int[] bits = new int[1];
        NativeLibrary.downcall("ransu_vector_bits", FunctionDescriptor.ofVoid(ValueLayout.ADDRESS))
                .invokeExact(MemorySegment.ofArray(bits));
        return bits[0];
    }
}
