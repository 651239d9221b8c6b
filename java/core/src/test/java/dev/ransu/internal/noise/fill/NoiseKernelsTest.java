package dev.ransu.internal.noise.fill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ransu.Backend;
import dev.ransu.Threads;
import dev.ransu.internal.FixedOperation;
import dev.ransu.internal.Leaf;
import dev.ransu.internal.Operation;
import dev.ransu.internal.noise.AxisValues;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.NoiseField;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.NoiseKind;
import dev.ransu.internal.noise.NoiseSettings;
import dev.ransu.internal.noise.ScalarNoiseKernel;
import dev.ransu.internal.noise.WhiteNoiseKernel;
import dev.ransu.internal.noise.ffm.NativeNoiseKernel;
import dev.ransu.internal.noise.vector.VectorNoiseKernel;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Shows that the backend that a parity test names is the one that runs. */
@Tag("parity")
class NoiseKernelsTest {
    private static final String BACKENDS = "dev.ransu.TestBackends#available";
    private static final NoiseSettings PERLIN = NoiseSettings.of(NoiseKind.PERLIN, 1);
    private static final DomainBlocks GRID = new GridBlocks(2, -3, 5, 0, 16, 4, 1);
    private static final DomainBlocks POINTS = new PointBlocks(new double[64], new double[64]);

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void eachBackendHasAKernelOfItsOwnForEveryKindButWhite(Backend backend) {
        Class<?> own = switch (backend) {
            case SCALAR -> ScalarNoiseKernel.class;
            case VECTOR -> VectorNoiseKernel.class;
            case NATIVE -> NativeNoiseKernel.class;
        };
        for (NoiseKind kind : NoiseKind.values()) {
            NoiseKernels kernels = new NoiseKernels(new NoiseField(NoiseSettings.of(kind, 1)), 2, true);
            boolean white = kind == NoiseKind.WHITE;
            assertThat(kernels.runsOn(backend)).isEqualTo(white ? Backend.SCALAR : backend);
            assertThat(kernels.current(backend))
                    .isInstanceOf(white ? WhiteNoiseKernel.class : own)
                    .as("the kernel, which holds the structs for C, is made once")
                    .isSameAs(kernels.current(backend));
        }
    }

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void everyFillCallsTheKernelOfTheChosenBackend(Backend backend) {
        Leaf<NoiseKernel> markers = Leaf.of(writing(markOf(Backend.SCALAR)))
                .withVector(() -> writing(markOf(Backend.VECTOR)))
                .withNative(() -> writing(markOf(Backend.NATIVE)));
        for (NoiseSettings settings :
                List.of(PERLIN, PERLIN.withPeriod(new AxisValues(9, 9, 0)), PERLIN.withWarp(PERLIN, 2))) {
            FieldEvaluator noise = withKernels(new NoiseField(settings), markers);
            assertThat(noise.runsOn(backend)).isEqualTo(backend);
            for (DomainBlocks domain : List.of(GRID, POINTS)) {
                List<Consumer<float[]>> fills = List.of(
                        out -> NoiseFill.fill(noise, backend, domain, out, 0),
                        out -> NoiseFill.fill(noise, backend, domain, out, 0, Threads.of(2)),
                        out -> NoiseFill.fill(noise, backend, domain, MemorySegment.ofArray(out)),
                        out -> NoiseFill.fill(noise, backend, domain, MemorySegment.ofArray(out), Threads.of(2)));
                for (Consumer<float[]> fill : fills) {
                    float[] out = new float[64];
                    fill.accept(out);
                    assertThat(out).containsOnly(markOf(backend));
                }
            }
        }
    }

    /** C checks nothing, and a rehearsal's points do not come through a fill's checks. */
    @Test
    void aRehearsalStaysWithinTheTileAndTheLimits() {
        NoiseField field =
                new NoiseField(PERLIN.withFrequency(new AxisValues(1, 1, 1e7)).withPeriod(new AxisValues(9, 9, 0)));
        List<Double> largest = new ArrayList<>();
        NoiseKernel watching = (block, _, _, _) -> {
            for (int axis = 0; axis < 3; axis++) {
                largest.add(Arrays.stream(block.coordinates(axis)).max().orElseThrow());
            }
        };
        new NoiseKernels(field, 3, false).rehearsal(4000).accept(watching, 4000);
        assertThat(largest).containsExactly(8.0, 8.0, Math.min(CoordinateBlock.MAX_WIDTH - 1, field.limit(2)));
    }

    /** The inner fill needs every kind of scratch memory that the outer one is holding. */
    @ParameterizedTest
    @MethodSource(BACKENDS)
    void aFillMayStartInsideAnother(Backend backend) {
        NoiseField field =
                new NoiseField(PERLIN.withPeriod(new AxisValues(300, 300, 0)).withWarp(PERLIN, 20));
        FieldEvaluator plain = new FieldEvaluator(field);
        DomainBlocks outer = new GridBlocks(2, 0, 0, 0, 520, 3, 1);
        DomainBlocks inner = new GridBlocks(2, 70, 90, 0, 520, 3, 1);
        float[] innerValues = new float[520 * 3];
        NoiseKernel kernel = new NoiseKernels(field, 2, false).current(backend);
        NoiseKernel interrupted = (block, out, offset, stride) -> {
            NoiseFill.fill(plain, backend, inner, MemorySegment.ofArray(innerValues));
            kernel.evaluate(block, out, offset, stride);
        };

        float[] outerValues = fill(withKernels(field, Leaf.of(interrupted)), backend, outer);

        assertArrayEquals(fill(plain, Backend.SCALAR, outer), outerValues);
        assertArrayEquals(fill(plain, Backend.SCALAR, inner), innerValues);
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private static FieldEvaluator withKernels(NoiseField field, Leaf<NoiseKernel> leaf) {
        Operation<NoiseKernel>[] kernels = new Operation[NoiseKernels.SHAPES];
        Arrays.fill(kernels, new FixedOperation<>(leaf));
        return new FieldEvaluator(field, kernels);
    }

    private static float[] fill(FieldEvaluator noise, Backend backend, DomainBlocks domain) {
        float[] values = new float[(int) domain.size()];
        NoiseFill.fill(noise, backend, domain, MemorySegment.ofArray(values));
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
