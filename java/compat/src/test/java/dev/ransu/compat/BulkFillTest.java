package dev.ransu.compat;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Backend;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Fills equal single calls, from an odd position and with a spare value waiting, on every backend. */
class BulkFillTest {
    private static final int LENGTH = 5003;

    private interface RangeFill {
        void fill(double[] out, int offset, int length);
    }

    static Stream<Backend> backends() {
        return Arrays.stream(Backend.values()).filter(Backend::isAvailable);
    }

    @ParameterizedTest
    @MethodSource("backends")
    void python(Backend backend) {
        PythonRandom bulk = PythonRandom.of(1).copy(backend);
        bulk.seed(42);
        bulk.getrandbits(1);
        bulk.gauss(0, 1);
        PythonRandom single = bulk.copy(Backend.SCALAR);
        assertThat(bulk.backend()).isEqualTo(backend);
        assertFillsMatch(single::random, bulk::random, bulk::random, bulk::random);
        assertThat(bulk.save()).isEqualTo(single.save());
    }

    @ParameterizedTest
    @MethodSource("backends")
    void numpyRandomState(Backend backend) {
        NumpyRandomState bulk = NumpyRandomState.of(1).copy(backend);
        bulk.seed(42);
        bulk.randint(2);
        bulk.standardNormal();
        NumpyRandomState single = bulk.copy(Backend.SCALAR);
        assertThat(bulk.backend()).isEqualTo(backend);
        assertFillsMatch(single::randomSample, bulk::randomSample, bulk::randomSample, bulk::randomSample);
        assertThat(bulk.save()).isEqualTo(single.save());
    }

    @ParameterizedTest
    @MethodSource("backends")
    void numpyGenerator(Backend backend) {
        NumpyGenerator bulk = NumpyGenerator.defaultRng(42).copy(backend);
        bulk.integers(2);
        NumpyGenerator single = bulk.copy(Backend.SCALAR);
        assertFillsMatch(single::random, bulk::random, bulk::random, bulk::random);
        assertThat(bulk.save()).isEqualTo(single.save());
    }

    private static void assertFillsMatch(
            DoubleSupplier single, Consumer<double[]> whole, RangeFill range, Consumer<MemorySegment> segment) {
        double[] values = new double[LENGTH];
        whole.accept(values);
        assertThat(values).isEqualTo(draw(single));

        double[] padded = new double[LENGTH + 2];
        range.fill(padded, 1, LENGTH);
        assertThat(Arrays.copyOfRange(padded, 1, LENGTH + 1)).isEqualTo(draw(single));

        try (Arena arena = Arena.ofConfined()) {
            MemorySegment memory = arena.allocate(JAVA_DOUBLE, LENGTH);
            segment.accept(memory);
            assertThat(memory.toArray(JAVA_DOUBLE)).isEqualTo(draw(single));
        }
    }

    private static double[] draw(DoubleSupplier single) {
        return DoubleStream.generate(single).limit(LENGTH).toArray();
    }
}
