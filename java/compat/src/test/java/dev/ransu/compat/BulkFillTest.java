package dev.ransu.compat;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ransu.Backend;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.LongBinaryOperator;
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

    private interface IntegerFill {
        void fill(long low, long high, long[] out, int offset, int length);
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

    @ParameterizedTest
    @MethodSource("backends")
    void numpyNormalsAndIntegers(Backend backend) {
        for (int length : new int[] {0, 1, 2, 3, 255, LENGTH, 33_001}) {
            NumpyRandomState legacy = NumpyRandomState.of(length).copy(backend);
            NumpyRandomState single = legacy.copy(Backend.SCALAR);
            assertNormalsMatch(single, legacy, length);
            assertIntegersMatch(single::randint, legacy::randint, length);
            assertThat(legacy.save()).isEqualTo(single.save());

            for (NumpyGenerator start : List.of(NumpyGenerator.defaultRng(length), NumpyGenerator.mt19937(length))) {
                NumpyGenerator bulk = start.copy(backend);
                assertIntegersMatch(start::integers, bulk::integers, length);
                assertNormalsMatch(start, bulk, length);
                assertThat(bulk.save()).isEqualTo(start.save());
            }
        }
    }

    /** After an odd length, the second fill starts with a spare value. */
    private static void assertNormalsMatch(NumpyLaws single, NumpyLaws bulk, int length) {
        double[] expected = new double[length + 2];
        double[] padded = new double[length + 2];
        Arrays.setAll(expected, i -> i == 0 || i > length ? 0 : single.standardNormal());
        bulk.standardNormal(padded, 1, length);
        assertArrayEquals(expected, padded);
        Arrays.setAll(expected, i -> i == 0 || i > length ? 0 : single.normal(1.5, 3));
        bulk.normal(1.5, 3, padded, 1, length);
        assertArrayEquals(expected, padded);
    }

    /** The ranges have every width of word, and reject none, a few or half of the words. */
    private static void assertIntegersMatch(LongBinaryOperator single, IntegerFill bulk, int length) {
        for (long size : new long[] {1, 6, 1_000_000, (1L << 31) + 1, 1L << 32, (1L << 32) + 1, (1L << 63) + 1, -1}) {
            long low = Long.MIN_VALUE;
            long[] expected = new long[length + 2];
            long[] padded = new long[length + 2];
            Arrays.setAll(expected, i -> i == 0 || i > length ? 0 : single.applyAsLong(low, low + size));
            bulk.fill(low, low + size, padded, 1, length);
            assertArrayEquals(expected, padded);
        }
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
