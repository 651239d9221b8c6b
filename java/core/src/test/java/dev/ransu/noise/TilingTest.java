package dev.ransu.noise;

import static dev.ransu.noise.Noises.SEED;
import static dev.ransu.noise.Noises.fill;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Seed;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TilingTest {
    private static final String TILEABLE = "dev.ransu.noise.Noises#tileable";

    @ParameterizedTest
    @MethodSource(TILEABLE)
    void everyTileHasTheSameBits(Noise kind) {
        for (int[] size : new int[][] {{32, 32}, {100, 60}, {37, 1}}) {
            int width = size[0];
            int height = size[1];
            Noise sum = kind.frequency(0.043).fbm(4).lacunarity(2.17).tile(width, height);
            for (Noise noise : List.of(sum, sum.warp(Noise.perlin(SEED).frequency(0.1), 50))) {
                float[] home = fill(noise, Grid.of(0, 0, width, height));
                for (long tile : new long[] {1, -1, 1_000_000_007}) {
                    assertThat(fill(noise, Grid.of(tile * width, 0, width, height)))
                            .isEqualTo(home);
                    assertThat(fill(noise, Grid.of(0, tile * height, width, height)))
                            .isEqualTo(home);
                }
            }
        }
    }

    /** Wrapping the coordinates alone would repeat too, but with a seam. */
    @ParameterizedTest
    @MethodSource(TILEABLE)
    void thereIsNoSeamOnAnyAxis(Noise kind) {
        double[] periods = {100, 60, 2.5};
        SplittableRandom random = new SplittableRandom(1);
        for (double frequency : new double[] {0.001, 0.02, 0.031, 0.7}) {
            Noise sum = kind.frequency(frequency).ridged(4).lacunarity(1.9).tile(100, 60, 2.5);
            for (Noise noise : List.of(sum, sum.warp(Noise.value(SEED), 30))) {
                for (int trial = 0; trial < 60; trial++) {
                    double[] start = random.doubles(2 + trial % 2, 0, 100).toArray();
                    double[] end = start.clone();
                    int axis = trial / 2 % start.length;
                    start[axis] = 0;
                    end[axis] = periods[axis] - 1e-9;
                    assertThat(Noises.at(noise, end)).isCloseTo(Noises.at(noise, start), within(1e-3f));
                }
            }
        }
    }

    @Test
    void theStepAtTheWrapIsLikeAnyOther() {
        double atWrap = 0;
        double inside = 0;
        for (int seed = 0; seed < 300; seed++) {
            Noise noise = Noise.perlin(Seed.of(seed)).frequency(0.05).fbm(4).tile(100, 60);
            float[] picture = fill(noise, Grid.of(0, 0, 100, 60));
            for (int row = 0; row < picture.length; row += 100) {
                atWrap += Math.abs(picture[row] - picture[row + 99]);
                inside += Math.abs(picture[row + 37] - picture[row + 36]);
            }
        }
        assertThat(atWrap / inside).isCloseTo(1, within(0.08));
    }

    @Test
    void anAnimationLoopsWhileSpaceGoesOn() {
        Noise noise = Noise.perlin(SEED).frequency(0.1).fbm(3).tile(0, 0, 24);
        float[] first = fill(noise, Grid.of(0, 0, 0, 16, 16, 1));
        assertThat(fill(noise, Grid.of(0, 0, 24, 16, 16, 1))).isEqualTo(first);
        assertThat(fill(noise, Grid.of(0, 0, 12, 16, 16, 1))).isNotEqualTo(first);
        assertThat(fill(noise, Grid.of(24, 0, 0, 16, 16, 1))).isNotEqualTo(first);
    }

    @Test
    void oneDimensionLoops() {
        Noise sway = Noise.perlin(SEED).frequency(0.8).fbm(2).tile(6.25);
        assertThat(sway.at(1.5 + 6.25)).isEqualTo(sway.at(1.5));
        assertThat(sway.at(-1e-9)).isCloseTo(sway.at(0), within(1e-5f));
        assertThat(sway.at(-1e-30)).isEqualTo(sway.at(0));
    }

    @Test
    void frequenciesAreRoundedToWholeCells() {
        Noise noise = Noise.perlin(SEED).frequency(0.023).fbm(2).tile(100, 60);
        assertThat(noise.frequencies(0)).containsExactly(2 / 100.0, 1 / 60.0, 0.023);
        assertThat(noise.frequencies(1)).containsExactly(5 / 100.0, 3 / 60.0, 0.046);
    }

    @ParameterizedTest
    @MethodSource(TILEABLE)
    void aTileSmallerThanACellIsNotFlat(Noise kind) {
        double[] values = Noises.doubles(fill(kind.tile(16, 16), Grid.of(0, 0, 16, 16)));
        assertThat(Arrays.stream(values).distinct()).hasSizeGreaterThan(2);
    }
}
