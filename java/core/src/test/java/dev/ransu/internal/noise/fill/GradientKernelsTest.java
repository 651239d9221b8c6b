package dev.ransu.internal.noise.fill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Backend;
import dev.ransu.Threads;
import dev.ransu.internal.FixedOperation;
import dev.ransu.internal.Leaf;
import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.FractalGradient;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.GradientKernel;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.ScalarGradientKernel;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.ffm.NativeGradientKernel;
import dev.ransu.internal.noise.graph.Arithmetic;
import dev.ransu.internal.noise.graph.Node;
import dev.ransu.internal.noise.graph.Operator;
import dev.ransu.internal.noise.graph.Select;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shows which kernels a fill of gradients calls, and how often. So the backend that a parity test names does run. */
@Tag("parity")
class GradientKernelsTest {
    private static final String BACKENDS = "dev.ransu.TestBackends#available";
    private static final Node PERLIN = source(NoiseKind.PERLIN);
    private static final PointSet POINTS = new ListedPoints(new double[64], new double[64]);

    /** The numbers of points at which the two kinds of kernel ran. */
    private record Work(long values, long gradients) {}

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void perlinValueAndSimplexNoiseRunInC(Backend backend) {
        Class<?> best = backend == Backend.NATIVE ? NativeGradientKernel.class : ScalarGradientKernel.class;
        for (int dimensions = 2; dimensions <= 3; dimensions++) {
            for (NoiseKind kind : List.of(NoiseKind.PERLIN, NoiseKind.VALUE, NoiseKind.SIMPLEX)) {
                assertThat(kernels(kind, 0, dimensions, true).current(backend)).isInstanceOf(best);
                assertThat(kernels(kind, 500, dimensions, false).current(backend))
                        .isInstanceOf(best);
            }
        }
        assertThat(kernels(NoiseKind.PERLIN, 0, 1, false).runsOn(backend)).isEqualTo(Backend.SCALAR);
        assertThat(kernels(NoiseKind.NEAREST, 0, 2, true).runsOn(backend)).isEqualTo(Backend.SCALAR);
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void everyFillCallsTheKernelOfTheChosenBackend(Backend backend) {
        Leaf<GradientKernel> markers = Leaf.of(writing(1)).withNative(() -> writing(2));
        float mark = backend == Backend.NATIVE ? 2 : 1;
        for (Node node : List.of(PERLIN, new Node(Arithmetic.ABS, PERLIN))) {
            Derivatives noise = new Derivatives(node, NoiseKernels::of, (_, _) -> new FixedOperation<>(markers));
            for (PointSet points : List.of(grid(16, 4), grid(2, 32), POINTS)) {
                for (Threads threads : Arrays.asList(null, Threads.of(2))) {
                    float[][] slopes = new float[2][64];
                    GradientFill.gradient(noise, backend, points, new float[64], slopes, threads);
                    assertThat(slopes[1]).containsOnly(mark);
                    GradientFill.curl(noise, backend, points, slopes, threads);
                    assertThat(slopes[1]).containsOnly(-mark);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void aRehearsalFitsItsArrays(Backend backend) {
        for (boolean isGrid : new boolean[] {false, true}) {
            GradientKernels kernels = kernels(NoiseKind.PERLIN, 9, 3, isGrid);
            GradientKernel kernel = kernels.current(backend);
            AtomicLong spare = new AtomicLong(-1);
            GradientKernel watching = (block, values, dx, dy, dz, offset, stride) -> {
                spare.set(Math.min(values.length, dz.length) - block.size());
                kernel.evaluate(block, values, dx, dy, dz, offset, stride);
            };
            kernels.rehearsal(4000).accept(watching, 4000);
            assertThat(spare).hasNonNegativeValue();
        }
    }

    @Test
    void aSourceThatIsUsedTwiceIsEvaluatedOnceAndAMaskNeedsNoSlopes() {
        Node twice = new Node(Arithmetic.TIMES, PERLIN, new Node(Arithmetic.ABS, source(NoiseKind.PERLIN)));
        assertThat(workFor(twice, POINTS)).isEqualTo(new Work(0, 64));
        assertThat(workFor(new Node(Select.of(0), twice, PERLIN, source(NoiseKind.VALUE)), POINTS))
                .isEqualTo(new Work(64, 64));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void anExtrudedSourceIsEvaluatedOnceForEachColumn(int axis) {
        int[] sizes = {70, 100, 90};
        PointSet box = grid(sizes);
        Node density = new Node(
                Arithmetic.MINUS,
                new Node(new Operator.Extrude(axis), PERLIN),
                new Node(new Operator.Coordinate(axis)));
        assertThat(workFor(density, box)).isEqualTo(new Work(0, box.size() / sizes[axis]));
    }

    private static Work workFor(Node node, PointSet points) {
        AtomicLong values = new AtomicLong();
        AtomicLong gradients = new AtomicLong();
        Leaf<NoiseKernel> ofValues = Leaf.of((block, _, _, _) -> values.addAndGet(block.size()));
        Leaf<GradientKernel> ofGradients = Leaf.of((block, _, _, _, _, _, _) -> gradients.addAndGet(block.size()));
        Derivatives noise = new Derivatives(
                node, (_, _) -> new FixedOperation<>(ofValues), (_, _) -> new FixedOperation<>(ofGradients));
        int size = (int) points.size();
        GradientFill.gradient(
                noise, Backend.SCALAR, points, new float[size], new float[points.dimensions()][size], null);
        return new Work(values.get(), gradients.get());
    }

    private static Node source(NoiseKind kind) {
        return new Node(new Operator.Source(SourceSettings.of(kind, 1)));
    }

    private static GradientKernels kernels(NoiseKind kind, double period, int dimensions, boolean isGrid) {
        FractalSum sum = new FractalSum(SourceSettings.of(kind, 1), AxisValues.all(period), dimensions);
        return new GradientKernels(new FractalGradient(sum), isGrid);
    }

    private static PointSet grid(int... sides) {
        int[] sizes = {1, 1, 1, 1};
        System.arraycopy(sides, 0, sizes, 0, sides.length);
        return new GridPoints(sides.length, new long[4], sizes, new long[] {1, 1, 1, 1}, new int[] {0, 1, 2, 3});
    }

    private static GradientKernel writing(float mark) {
        return (block, values, dx, dy, _, offset, _) -> {
            for (float[] out : List.of(values, dx, dy)) {
                Arrays.fill(out, offset, offset + block.size(), mark);
            }
        };
    }
}
