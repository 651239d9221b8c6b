package dev.ransu.internal.noise.fill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ransu.Backend;
import dev.ransu.Threads;
import dev.ransu.internal.FixedOperation;
import dev.ransu.internal.Leaf;
import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.ScalarNoiseKernel;
import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.WhiteNoiseKernel;
import dev.ransu.internal.noise.ffm.NativeNoiseKernel;
import dev.ransu.internal.noise.graph.Arithmetic;
import dev.ransu.internal.noise.graph.Node;
import dev.ransu.internal.noise.graph.Operator;
import dev.ransu.internal.noise.graph.Settings;
import dev.ransu.internal.noise.vector.VectorNoiseKernel;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shows which kernels a fill calls, and how often. So the backend that a parity test names is the one that runs. */
@Tag("parity")
class NoiseKernelsTest {
    private static final String BACKENDS = "dev.ransu.TestBackends#available";
    private static final SourceSettings SETTINGS = SourceSettings.of(NoiseKind.PERLIN, 1);
    private static final Node PERLIN = new Node(new Operator.Source(SETTINGS));
    private static final PointSet POINTS = new ListedPoints(new double[64], new double[64]);

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void eachBackendHasAKernelOfItsOwnForEveryKindButWhite(Backend backend) {
        Class<?> own = switch (backend) {
            case SCALAR -> ScalarNoiseKernel.class;
            case VECTOR -> VectorNoiseKernel.class;
            case NATIVE -> NativeNoiseKernel.class;
        };
        for (NoiseKind kind : NoiseKind.values()) {
            for (int dimensions = 2; dimensions <= kind.family.mostDimensions; dimensions++) {
                for (AxisValues period : List.of(AxisValues.ZERO, AxisValues.all(500))) {
                    NoiseKernels kernels =
                            new NoiseKernels(new FractalSum(SourceSettings.of(kind, 1), period, dimensions), true);
                    boolean white = kind == NoiseKind.WHITE;
                    assertThat(kernels.runsOn(backend)).isEqualTo(white ? Backend.SCALAR : backend);
                    assertThat(kernels.current(backend))
                            .isInstanceOf(white ? WhiteNoiseKernel.class : own)
                            .as("the kernel, which holds the structs for C, is made once")
                            .isSameAs(kernels.current(backend));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void everyFillCallsTheKernelOfTheChosenBackend(Backend backend) {
        Leaf<NoiseKernel> markers = Leaf.of(writing(markOf(Backend.SCALAR)))
                .withVector(() -> writing(markOf(Backend.VECTOR)))
                .withNative(() -> writing(markOf(Backend.NATIVE)));
        Node warped = Settings.warp(PERLIN, PERLIN, 2);
        for (Node node : List.of(
                PERLIN, Settings.tile(PERLIN, AxisValues.all(9)), warped, new Node(Arithmetic.MIN, PERLIN, warped))) {
            Evaluator noise = new Evaluator(node, (_, _) -> new FixedOperation<>(markers));
            assertThat(noise.runsOn(backend)).isEqualTo(backend);
            for (PointSet points : List.of(grid(0, 16, 4), grid(0, 2, 32), POINTS)) {
                List<Consumer<float[]>> fills = List.of(
                        out -> NoiseFill.fill(noise, backend, points, out, 0),
                        out -> NoiseFill.fill(noise, backend, points, out, 0, Threads.of(2)),
                        out -> NoiseFill.fill(noise, backend, points, MemorySegment.ofArray(out)),
                        out -> NoiseFill.fill(noise, backend, points, MemorySegment.ofArray(out), Threads.of(2)));
                for (Consumer<float[]> fill : fills) {
                    float[] out = new float[64];
                    fill.accept(out);
                    assertThat(out).containsOnly(markOf(backend));
                }
            }
        }
    }

    /** The second source is an equal one that was made separately. */
    @Test
    void aSourceThatIsUsedTwiceIsEvaluatedOnce() {
        Node twice = new Node(Arithmetic.TIMES, PERLIN, new Node(Arithmetic.ABS, new Node(PERLIN.operator())));
        assertThat(pointsEvaluated(twice, grid(0, 300, 200))).isEqualTo(300 * 200);
        assertThat(pointsEvaluated(twice, POINTS)).isEqualTo(64);
    }

    /** Two shifts and two sources. */
    @Test
    void noisesWithEqualWarpsShareTheMove() {
        Node other = new Node(new Operator.Source(SETTINGS.reseeded(1)));
        Node both = new Node(Arithmetic.PLUS, Settings.warp(PERLIN, PERLIN, 2), Settings.warp(other, PERLIN, 2));
        assertThat(pointsEvaluated(both, POINTS)).isEqualTo(4 * 64);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void anExtrudedSourceIsEvaluatedOnceForEachColumn(int axis) {
        int[] sizes = {70, 300, 90};
        PointSet box = grid(0, sizes);
        Node density = new Node(
                Arithmetic.MINUS,
                new Node(new Operator.Extrude(axis), PERLIN),
                new Node(new Operator.Coordinate(axis)));
        assertThat(pointsEvaluated(density, box)).isEqualTo(box.size() / sizes[axis]);
    }

    /** C checks nothing, and a rehearsal's points do not come through a fill's checks. */
    @Test
    void aRehearsalStaysWithinTheTileAndTheLimits() {
        FractalSum sum =
                new FractalSum(SETTINGS.withFrequency(new AxisValues(1, 1, 1e9, 1)), new AxisValues(9, 9, 0, 0), 3);
        List<Double> largest = new ArrayList<>();
        NoiseKernel watching = (block, _, _, _) -> {
            for (int axis = 0; axis < 3; axis++) {
                largest.add(Arrays.stream(block.coordinates(axis)).max().orElseThrow());
            }
        };
        new NoiseKernels(sum, false).rehearsal(4000).accept(watching, 4000);
        assertThat(largest).hasSize(3).allMatch(coordinate -> coordinate > 0 && coordinate < 9);
    }

    /** The inner fill needs every kind of scratch memory that the outer one is holding. */
    @ParameterizedTest
    @MethodSource(BACKENDS)
    void aFillMayStartInsideAnother(Backend backend) {
        Node node = Settings.warp(Settings.tile(PERLIN, AxisValues.all(300)), PERLIN, 20);
        Evaluator plain = new Evaluator(node);
        PointSet outer = grid(0, 520, 3);
        PointSet inner = grid(70, 520, 3);
        float[] innerValues = new float[520 * 3];
        Evaluator interrupted = new Evaluator(
                node,
                (sum, isGrid) -> new FixedOperation<>(Leaf.<NoiseKernel>of((block, out, offset, stride) -> {
                    NoiseFill.fill(plain, backend, inner, MemorySegment.ofArray(innerValues));
                    NoiseKernels.of(sum, isGrid).current(backend).evaluate(block, out, offset, stride);
                })));

        float[] outerValues = fill(interrupted, backend, outer);

        assertArrayEquals(fill(plain, Backend.SCALAR, outer), outerValues);
        assertArrayEquals(fill(plain, Backend.SCALAR, inner), innerValues);
    }

    @Test
    void theLastBlockEndsAtTheLastPointOfAGridPastTwoToThe31() {
        PointSet grid = grid(10, 70_001, 50_001, 3);
        Blocks blocks = new Blocks();
        blocks.plan(grid, new Evaluator(PERLIN).programFor(grid, null));
        blocks.seek(blocks.count() - 1);
        long last = 0;
        for (int axis = 0; axis < 3; axis++) {
            last += (blocks.start(axis) + blocks.extent(axis) - 1) * grid.stride(axis);
        }
        assertThat(last + 1).isEqualTo(70_001L * 50_001 * 3);
    }

    private static PointSet grid(long origin, int... sides) {
        int[] sizes = {1, 1, 1, 1};
        System.arraycopy(sides, 0, sizes, 0, sides.length);
        return new GridPoints(
                sides.length, new long[] {origin, origin, origin, 0}, sizes, new long[] {1, 1, 1, 1}, new int[] {
                    0, 1, 2, 3
                });
    }

    private static long pointsEvaluated(Node node, PointSet points) {
        AtomicLong count = new AtomicLong();
        Leaf<NoiseKernel> counter = Leaf.of((block, _, _, _) -> count.addAndGet(block.size()));
        fill(new Evaluator(node, (_, _) -> new FixedOperation<>(counter)), Backend.SCALAR, points);
        return count.get();
    }

    private static float[] fill(Evaluator noise, Backend backend, PointSet points) {
        float[] values = new float[(int) points.size()];
        NoiseFill.fill(noise, backend, points, MemorySegment.ofArray(values));
        return values;
    }

    private static float markOf(Backend backend) {
        return backend.name().charAt(0);
    }

    private static NoiseKernel writing(float mark) {
        return (block, out, offset, stride) -> {
            for (int row = 0; row < block.rows(); row++) {
                Arrays.fill(out, offset + row * stride, offset + row * stride + block.width(), mark);
            }
        };
    }
}
