package dev.ransu.internal.host;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Backend;
import dev.ransu.TestBackends;
import dev.ransu.internal.engine.DerivedEngine;
import dev.ransu.internal.engine.fill.EngineKernels;
import dev.ransu.internal.stream.KernelProbe;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The kernels beside the scalar definitions, which {@code LiveJdkTest} in ransu-compat holds to the JDK. */
@Tag("parity")
class JdkAlgorithmTest {
    private static final List<ValueLayout> LAYOUTS = List.of(JAVA_INT, JAVA_LONG, JAVA_FLOAT, JAVA_DOUBLE);
    private static final List<String> WITHOUT_VECTOR_KERNEL = List.of("splittable32", "l32x64-mix");

    /** Short fills, fills that only walk, some sizes of block, and fills of several blocks. */
    private static final int[] LENGTHS = IntStream.concat(
                    IntStream.iterate(0, n -> n < 300, n -> n + 7), IntStream.of(511, 769, 1030, 2561, 7171, 70_001))
            .toArray();

    @ParameterizedTest
    @EnumSource
    void eachBackendRunsItsOwnKernel(JdkAlgorithm algorithm) {
        for (Backend backend : TestBackends.available()) {
            for (ValueLayout layout : LAYOUTS) {
                EngineKernels kernels = algorithm.kernelsFor(layout);
                EngineKernels source = kernels.engine() instanceof DerivedEngine derived
                        ? new EngineKernels(derived.source())
                        : kernels;
                boolean lacksKernel = backend == Backend.VECTOR
                        && WITHOUT_VECTOR_KERNEL.contains(source.engine().id());
                Backend expected = lacksKernel ? Backend.SCALAR : backend;
                assertThat(KernelProbe.backendOf(source.current(backend))).isEqualTo(expected);
                assertThat(kernels.current(backend).converter())
                        .isSameAs(source.current(backend).converter());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void fillsHaveTheDefinitionsBitsAtAnyAlignment(JdkAlgorithm algorithm) {
        for (Backend backend : TestBackends.available()) {
            long[] state = start(algorithm);
            long[] expectedState = state.clone();
            for (ValueLayout layout : LAYOUTS) {
                for (int length : LENGTHS) {
                    assertThat(filled(algorithm, state, layout, length, backend))
                            .as("%d of %s on %s", length, layout, backend)
                            .isEqualTo(filled(algorithm, expectedState, layout, length, Backend.SCALAR));
                    assertThat(state).isEqualTo(expectedState);
                }
            }
        }
    }

    private static long[] start(JdkAlgorithm algorithm) {
        long[] words = {0x8a5cd789635dL, 0xf35db22bL, 0xa9582619L, 0x39abdc4529b1661dL};
        long[] state =
                Arrays.copyOf(words, algorithm.kernelsFor(JAVA_INT).engine().stateLongs());
        assertThat(algorithm.canBeIn(state)).isTrue();
        return state;
    }

    /** The values, between bytes that must stay zero. */
    private static byte[] filled(
            JdkAlgorithm algorithm, long[] state, ValueLayout layout, int length, Backend backend) {
        int offset = 1 + length % 16;
        byte[] bytes = new byte[offset + (int) layout.byteSize() * length + 64];
        algorithm.fill(
                state, MemorySegment.ofArray(bytes).asSlice(offset, layout.byteSize() * length), layout, null, backend);
        return bytes;
    }
}
