package dev.ransu.internal.sobol.fill;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ransu.Backend;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.internal.sobol.ScalarColumnKernel;
import dev.ransu.internal.sobol.SobolSequence;
import dev.ransu.internal.sobol.ffm.NativeColumnKernel;
import dev.ransu.internal.sobol.ffm.NativePointKernel;
import dev.ransu.sample.Sobol;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Every route to a Sobol point, on every backend, gives the bits of one scalar fill. */
@Tag("parity")
@ParameterizedClass
@MethodSource("dev.ransu.TestBackends#available")
record SobolParityTest(Backend backend) {
    private static final Seed SEED = Seed.of(7);
    private static final long KEY = SEED.rng().nextLong();
    private static final double GUARD = -1;

    @Test
    void theNamedBackendsKernelsRun() {
        boolean inC = backend == Backend.NATIVE;
        assertThat(Sobol.of(3).backend(backend).scrambled(SEED).runsOn())
                .isEqualTo(inC ? Backend.NATIVE : Backend.SCALAR);
        assertThat(new SobolKernels(SobolSequence.plain(3)).kernelFor(backend, 0))
                .isInstanceOf(inC ? NativePointKernel.class : SobolSequence.class);
        assertThat(SobolColumns.KERNELS.kernelFor(backend, 0))
                .isInstanceOf(inC ? NativeColumnKernel.class : ScalarColumnKernel.class);
    }

    @Test
    void anyRunOfPointsAtAnyOffsetStaysInsideItsRange() {
        for (int dimensions : new int[] {1, 2, 3, 5, 8, 13, 64, 127, 128, 131}) {
            for (Sobol sobol :
                    List.of(Sobol.of(dimensions), Sobol.of(dimensions).scrambled(SEED))) {
                int points = 9 + 600 / dimensions;
                for (long first : new long[] {0, (1L << 32) - points / 2, Sobol.POINTS - points}) {
                    checkRuns(sobol, first, points);
                }
            }
        }
    }

    /** Cuts the points in two at many places, and fills each piece between guards. */
    private void checkRuns(Sobol sobol, long first, int points) {
        int dimensions = sobol.dimension();
        double[] all = scalar(sobol, first, points);
        for (int cut = 0; cut <= points; cut += cut < 20 ? 1 : 7) {
            for (int[] run : new int[][] {{0, cut}, {cut, points - cut}}) {
                int offset = 1 + cut % 8;
                int length = run[1] * dimensions;
                double[] actual = guarded(offset + length);
                double[] expected = actual.clone();
                System.arraycopy(all, run[0] * dimensions, expected, offset, length);
                sobol.backend(backend).fill(first + run[0], actual, offset, length);
                assertArrayEquals(expected, actual, () -> sobol + " from " + first + ", " + Arrays.toString(run));
            }
        }
    }

    @Test
    void longFillsAgreeOnThreadsAndInSegments() {
        for (int dimensions : new int[] {3, 4099}) {
            Sobol sobol = Sobol.of(dimensions).scrambled(SEED).backend(backend);
            double[] expected = scalar(sobol, 12_345, 1_100_000 / dimensions);
            double[] actual = new double[expected.length];
            sobol.fill(12_345, actual, Threads.of(2));
            assertArrayEquals(expected, actual);
            try (Arena arena = Arena.ofShared()) {
                MemorySegment unaligned = arena.allocate(8L * actual.length + 3).asSlice(3);
                ValueLayout.OfDouble swapped = JAVA_DOUBLE_UNALIGNED.withOrder(BIG_ENDIAN);
                sobol.fill(12_345, unaligned, ValueLayout.JAVA_DOUBLE);
                assertArrayEquals(expected, unaligned.toArray(JAVA_DOUBLE_UNALIGNED));
                sobol.fill(12_345, unaligned, swapped, Threads.of(2));
                assertArrayEquals(expected, unaligned.toArray(swapped));
            }
        }
    }

    @Test
    void aColumnIsACoordinateOfThePoints() {
        Sobol sobol = Sobol.of(3).scrambled(SEED);
        for (int count = 1; count <= 1 << 16; count *= 2) {
            for (long first : new long[] {0, count, 1_234_567L * count, Sobol.POINTS - count}) {
                checkColumn(sobol, first, count);
            }
        }
        checkColumn(Sobol.of(300).scrambled(SEED), 1 << 20, 256);
    }

    /** Checks the last dimension. */
    private void checkColumn(Sobol sobol, long first, int count) {
        int dimensions = sobol.dimension();
        double[] points = scalar(sobol, first, count);
        double[] actual = guarded(count);
        double[] expected = actual.clone();
        for (int i = 0; i < count; i++) {
            expected[i] = points[i * dimensions + dimensions - 1];
        }
        SobolColumns.fill(KEY, dimensions - 1, first, actual, count, backend);
        assertArrayEquals(expected, actual, () -> count + " from " + first);
    }

    @Test
    void aBadColumnNeverReachesAKernel() {
        double[] out = new double[8];
        assertThatIllegalArgumentException().isThrownBy(() -> SobolColumns.fill(KEY, 0, 0, out, 6, backend));
        assertThatIllegalArgumentException().isThrownBy(() -> SobolColumns.fill(KEY, 0, 4, out, 8, backend));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> SobolColumns.fill(KEY, 0, 0, out, 16, backend));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> SobolColumns.fill(KEY, 21_201, 0, out, 8, backend));
        assertThatIndexOutOfBoundsException()
                .isThrownBy(() -> SobolColumns.fill(KEY, 0, Sobol.POINTS, out, 8, backend));
        assertThat(out).containsOnly(0);
    }

    private static double[] scalar(Sobol sobol, long first, int points) {
        double[] values = new double[points * sobol.dimension()];
        sobol.backend(Backend.SCALAR).fill(first, values);
        return values;
    }

    private static double[] guarded(int length) {
        double[] values = new double[length + 8];
        Arrays.fill(values, GUARD);
        return values;
    }
}
