package dev.ransu.compat;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Backend;
import dev.ransu.Threads;
import dev.ransu.compat.FastNoiseLite.DomainWarpType;
import dev.ransu.compat.FastNoiseLite.FractalType;
import dev.ransu.compat.FastNoiseLite.NoiseType;
import dev.ransu.noise.Axis;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Points;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The API around the library's values, which the reference cases hold. */
class FastNoiseLiteTest {
    private static final FastNoiseLite NOISE =
            FastNoiseLite.of(5).noiseType(NoiseType.PERLIN).fractalType(FractalType.FBM);
    private static final FastNoiseLite WARP = FastNoiseLite.of(6).domainWarpAmp(30);

    @ParameterizedTest
    @EnumSource(Backend.class)
    void everyFillEqualsALoop(Backend backend) {
        assumeTrue(backend.isAvailable(), backend::status);
        FastNoiseLite noise = NOISE.backend(backend);
        assertThat(noise.runsOn()).isEqualTo(backend);
        assertThat(noise.toNoise().runsOn()).isEqualTo(backend);
        // Wider than a block, and where an int is no longer a float.
        Grid grid = Grid.of(16_777_000, -70, 530, 140);
        float[] expected = new float[530 * 140];
        for (int i = 0; i < expected.length; i++) {
            expected[i] = noise.getNoise((float) (16_777_000 + i % 530), (float) (-70 + i / 530));
        }
        float[] alone = new float[expected.length];
        float[] together = new float[2 + expected.length];
        noise.fill(alone, grid);
        noise.fill(together, 2, grid, Threads.of(3));
        assertArrayEquals(expected, alone);
        assertThat(MemorySegment.ofArray(together).asSlice(8).toArray(JAVA_FLOAT))
                .isEqualTo(expected);
        try (Arena arena = Arena.ofShared()) {
            MemorySegment segment = arena.allocate(JAVA_FLOAT, expected.length);
            noise.fill(segment, grid, Threads.of(2));
            assertArrayEquals(expected, segment.toArray(JAVA_FLOAT));
        }
    }

    @Test
    void aGridInAnyOrderAndWithStepsHasItsOwnPoints() {
        float[] column = new float[2 * 3 * 2];
        NOISE.fill(column, Grid.of(10, 20, 30, 2, 3, 2).step(4).order(Axis.Y, Axis.Z, Axis.X));
        assertThat(column[2]).isEqualTo(NOISE.getNoise(10, 28, 30));
        assertThat(column[3 + 6]).isEqualTo(NOISE.getNoise(14, 20, 34));
    }

    @Test
    void theOffsetComesFirstAndThenTheWarpsInOrder() {
        FastNoiseLite second = WARP.domainWarpType(DomainWarpType.BASIC_GRID);
        FastNoiseLite moved = NOISE.warpedBy(WARP).offset(1, 2, 3).warpedBy(second);
        FastNoiseLite.Vector2 once = WARP.domainWarp(11, 22);
        FastNoiseLite.Vector2 twice = second.domainWarp(once.x(), once.y());
        assertThat(moved.getNoise(10, 20)).isEqualTo(NOISE.getNoise(twice.x(), twice.y()));
    }

    @Test
    void warpedArraysCanBeFilled() {
        float[] x = {1, -200, 3.5f, 4};
        float[] y = {5, 60, -7, 8};
        float[] z = {0, 1, 2, 300};
        float[] expected = new float[4];
        NOISE.warpedBy(WARP).fill(expected, Points.copyOf(x, y, z));
        assertThat(expected[1]).isEqualTo(NOISE.warpedBy(WARP).getNoise(-200, 60, 1));
        WARP.domainWarp(x, y, z);
        float[] actual = new float[4];
        NOISE.fill(actual, Points.copyOf(x, y, z));
        assertArrayEquals(expected, actual);
    }

    @Test
    void itIsAValue() {
        assertThat(NOISE.backend(Backend.SCALAR)).isEqualTo(NOISE).hasSameHashCodeAs(NOISE);
        assertThat(NOISE.seed(6)).isNotEqualTo(NOISE);
        assertThat(NOISE).hasToString("fastNoiseLite(5).noiseType(perlin).fractalType(fbm)");
    }

    @Test
    void badSettingsAreRefused() {
        List<Runnable> faults = List.of(
                () -> NOISE.frequency(Float.NaN),
                () -> NOISE.fractalOctaves(0),
                () -> NOISE.fractalOctaves(65),
                () -> NOISE.fractalGain(Float.POSITIVE_INFINITY),
                () -> NOISE.offset(0, 0, Float.NaN),
                () -> NOISE.warpedBy(WARP.warpedBy(WARP)));
        faults.forEach(fault -> assertThatIllegalArgumentException().isThrownBy(fault::run));
    }

    @Test
    void badArgumentsLeaveTheArraysAlone() {
        float[] x = {1, 2};
        float[] y = {3, 4};
        assertThatIllegalArgumentException().isThrownBy(() -> WARP.domainWarp(x, y, new float[1]));
        assertThatIllegalArgumentException().isThrownBy(() -> WARP.domainWarp(x, y, x));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NOISE.fill(x, Points.copyOf(y, new float[] {0, Float.NaN})));
        assertThatThrownBy(() -> NOISE.fill(x, Grid.of(0, 0, 3, 1))).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> NOISE.fill(x, Grid.of(0, 2))).isInstanceOf(UnsupportedOperationException.class);
        assertThat(x).containsExactly(1, 2);
        assertThat(y).containsExactly(3, 4);
    }
}
