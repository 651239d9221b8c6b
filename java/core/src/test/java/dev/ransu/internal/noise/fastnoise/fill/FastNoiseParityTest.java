package dev.ransu.internal.noise.fastnoise.fill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Backend;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.fastnoise.DomainWarp;
import dev.ransu.internal.noise.fastnoise.FastNoiseKernel;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.NoiseType;
import dev.ransu.internal.noise.fastnoise.FastNoiseSource;
import dev.ransu.internal.noise.fastnoise.FloatPoints;
import dev.ransu.internal.noise.fastnoise.Point;
import dev.ransu.internal.noise.fastnoise.RandomSettings;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Each backend's kernels give the bits of the definition, which the reference cases hold to the library's. */
@Tag("parity")
@ParameterizedClass
@EnumSource(Backend.class)
class FastNoiseParityTest {
    private static final float GUARD = 77;
    private static final double[] SMALL = {0, -0.0, 1e-40, -1e-40, -1e-9, 0.49999997, -0.49999997, 0.5, -0.5, 1, -1};

    private final SplittableRandom random = new SplittableRandom(1);
    private final RandomSettings settings = new RandomSettings(1);

    @Parameter
    Backend backend;

    @BeforeEach
    void needsTheBackend() {
        assumeTrue(backend.isAvailable(), backend::status);
    }

    /** The kernels have no definition to fall back on here, so a call that one declined would fail. */
    @Test
    void nearTheOriginTheKernelsDoAllTheWork() {
        for (int trial = 0; trial < 900; trial++) {
            DoubleSupplier coordinates = switch (trial % 3) {
                case 0 -> () -> random.nextDouble(-1000, 1000);
                case 1 -> () -> random.nextInt(-32, 33) / 4.0;
                default -> () -> SMALL[random.nextInt(SMALL.length)];
            };
            check(settings.any(), coordinates, false);
        }
    }

    /** Here the library's floor and rounding miss by a cell or two. */
    @Test
    void whereFloatsHaveNoFractionsTheKernelsStillDo() {
        for (int trial = 0; trial < 300; trial++) {
            FastNoiseSettings one = settings.plain().with(draft -> {
                draft.frequency = 1;
                draft.octaves = 1;
                draft.jitter = 1; // Two sites in one place would have a NaN for the ratio of their distances.
            });
            check(
                    trial % 3 == 0 ? one.warpedBy(one) : one,
                    () -> Math.scalb(random.nextDouble(-1, 1), random.nextInt(22, 28)),
                    false);
        }
    }

    @Test
    void pastTheIntsTheDefinitionTakesOver() {
        for (int trial = 0; trial < 200; trial++) {
            check(settings.any(), () -> Math.scalb(random.nextDouble(-1, 1), random.nextInt(25, 46)), true);
            FastNoiseSettings wild = settings.plain().with(draft -> {
                draft.jitter = 1e20f;
                draft.pingPongStrength = 1e10f;
            });
            check(wild, () -> random.nextDouble(-9, 9), true);
        }
    }

    @Test
    void gridsOfAlignedLatticesHaveKernelsOfTheirOwn() {
        for (NoiseType type : NoiseType.values()) {
            FastNoiseKernel kernel =
                    kernel(new FastNoiseSource(FastNoiseSettings.DEFAULT.with(draft -> draft.noiseType = type), 2));
            assertThat(kernel.noise().grid(new FloatPoints(), 64, 64, 1, new float[64 * 64], 0, 64))
                    .as("%s", type)
                    .isEqualTo(backend != Backend.SCALAR && !type.isSimplex());
        }
    }

    @Test
    void warpsMoveArraysAsTheyMovePoints() {
        for (int trial = 0; trial < 120; trial++) {
            int dimensions = 2 + trial % 2;
            int bits = trial % 5 == 0 ? 40 : 12;
            DomainWarp warp = new DomainWarp(settings.plain());
            float[][] actual = new float[dimensions][trial % 40 == 0 ? 2100 : random.nextInt(70)];
            float[][] expected = new float[dimensions][actual[0].length];
            for (int i = 0; i < actual[0].length; i++) {
                for (float[] axis : actual) {
                    axis[i] = Math.scalb(random.nextFloat(-1, 1), random.nextInt(bits));
                }
                Point point = new Point(actual[0][i], actual[1][i], actual[dimensions - 1][i]);
                if (dimensions == 2) {
                    warp.moveInPlane(point);
                } else {
                    warp.moveInSpace(point);
                    expected[2][i] = point.z;
                }
                expected[0][i] = point.x;
                expected[1][i] = point.y;
            }
            WarpKernels kernels = new WarpKernels(warp, dimensions);
            assertThat(kernels.runsOn(backend)).isEqualTo(backend);
            kernels.move(backend, actual);
            assertArrayEquals(expected, actual, warp.settings()::toString);
        }
    }

    private FastNoiseKernel kernel(FastNoiseSource source) {
        FastNoiseKernels kernels = new FastNoiseKernels(source, true);
        assertThat(kernels.runsOn(backend)).isEqualTo(backend);
        return (FastNoiseKernel) kernels.current(backend);
    }

    /** On a list or a grid of a random shape. Half of the grids have rows close together, and a gap after each. */
    private void check(FastNoiseSettings chosen, DoubleSupplier coordinates, boolean mayDecline) {
        int dimensions = random.nextInt(2, 4);
        FastNoiseSource source = new FastNoiseSource(chosen, dimensions);
        FastNoiseKernel whole = kernel(source);
        NoiseKernel kernel =
                mayDecline ? whole : new FastNoiseKernel(whole.shift(), whole.warps(), whole.noise(), null);

        CoordinateBlock block = CoordinateBlock.view();
        boolean isLarge = random.nextInt(30) == 0;
        if (random.nextBoolean()) {
            block.setList(dimensions, 3, random.nextInt(1, isLarge ? 2500 : 50));
        } else {
            block.setGrid(dimensions, random.nextInt(1, 36), random.nextInt(1, isLarge ? 140 : 8), dimensions - 1);
        }
        boolean isDense = block.isGrid() && random.nextBoolean();
        for (int axis = 0; axis < dimensions; axis++) {
            double start = coordinates.getAsDouble();
            double[] along = new double[block.first() + block.count(axis)];
            Arrays.setAll(along, i -> isDense ? start + i : coordinates.getAsDouble());
            block.setCoordinates(axis, along);
        }

        int stride = block.width() + (block.isGrid() && random.nextBoolean() ? 2 : 0);
        float[] expected = new float[stride * block.rows() + 20];
        Arrays.fill(expected, GUARD);
        float[] actual = expected.clone();
        for (int row = 0; row < block.rows(); row++) {
            for (int i = 0; i < block.width(); i++) {
                expected[1 + row * stride + i] = block.isGrid()
                        ? source.at(block.coordinates(0)[i], block.ofRow(1, row), block.ofRow(2, row), 0)
                        : source.at(block.ofPoint(0, i), block.ofPoint(1, i), block.ofPoint(2, i), 0);
            }
        }
        kernel.evaluate(block, actual, 1, stride);
        assertArrayEquals(expected, actual, () -> chosen + " in " + dimensions + "D");
    }
}
