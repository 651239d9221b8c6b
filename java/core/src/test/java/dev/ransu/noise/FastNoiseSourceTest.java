package dev.ransu.noise;

import static dev.ransu.noise.Noises.SEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ransu.Backend;
import dev.ransu.TestBackends;
import dev.ransu.internal.host.FastNoiseFills;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.RandomSettings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** FastNoiseLite as a source in a graph and in its text. */
class FastNoiseSourceTest {
    private static final Noise OLD = parse("fastnoise.noiseType(perlin).fractalType(ridged)");

    private final RandomSettings settings = new RandomSettings(2);

    @Test
    void itsRangeHoldsAllItsValuesSoNoneIsChanged() {
        for (int trial = 0; trial < 400; trial++) {
            FastNoiseFills fills = new FastNoiseFills(settings.any(), Backend.preferred());
            Domain points = trial % 2 == 0 ? Grid.of(-90, 7, 60, 60).step(3) : Grid.of(-9, 7, 0, 16, 16, 16);
            float[] exact = new float[(int) points.size()];
            fills.exact().fill(exact, points);
            Parity.assertFills(exact, fills.confined(), points);
        }
    }

    @Test
    void aUsualRangeIsTight() {
        assertThat(OLD.min()).isBetween(-1.0001f, -1f);
        assertThat(OLD.max()).isBetween(1f, 1.0001f);
    }

    @Test
    void pastTheIntsItKeepsToItsRange() {
        boolean wasWild = false;
        for (int trial = 0; trial < 60; trial++) {
            FastNoiseFills fills = new FastNoiseFills(settings.plain(), null);
            Noise confined = fills.confined();
            Points points = Parity.scattered(2 + trial % 2, 100, 46);
            float[] exact = Parity.atEach(fills.exact(), points);
            float[] expected = new float[exact.length];
            for (int i = 0; i < exact.length; i++) {
                expected[i] = Math.clamp(Float.isNaN(exact[i]) ? 0 : exact[i], confined.min(), confined.max());
                wasWild |= Float.isNaN(exact[i]);
            }
            Parity.assertFills(expected, confined, points);
            assertArrayEquals(expected, Parity.atEach(confined, points));
        }
        assertThat(wasWild).isTrue();
    }

    @Test
    void compositionsFillAsTheyEvaluate() {
        Noise detail = Noise.simplex(SEED).frequency(0.1);
        List<Noise> worlds = List.of(
                OLD.times(40).plus(detail),
                OLD.warp(detail, 9).rotate(30).max(OLD),
                detail.warp(OLD, 9),
                OLD.atCellCentre(Noise.cellular(SEED).frequency(0.2)));
        for (Backend backend : TestBackends.available()) {
            for (Noise world : worlds) {
                Parity.check(backend, world, Grid.of(-20, 5, 37, 9));
                Parity.check(backend, world, Grid.of(1, 2, 3, 9, 7, 5).order(Axis.Y, Axis.Z, Axis.X));
                Parity.check(backend, world, Parity.scattered(3, 75, 12));
            }
            Parity.check(backend, OLD.extrude(Axis.Y).minus(detail), Grid.of(1, 2, 3, 9, 7, 8));
        }
        assertThat(OLD.times(40).plus(detail).at(1.5, 2)).isEqualTo(OLD.at(1.5, 2) * 40 + detail.at(1.5, 2));
    }

    @Test
    void reseedingChangesTheNoiseAndEachAxisOfAWarp() {
        assertThat(OLD.reseed(SEED).at(30, 40)).isNotEqualTo(OLD.at(30, 40));
        Noise x = Noise.coordinate(Axis.X).warp(OLD, 1);
        Noise y = Noise.coordinate(Axis.Y).warp(OLD, 1);
        assertThat(x.at(30, 30)).isNotEqualTo(y.at(30, 30));
    }

    @Test
    void itsCostCountsTheOctavesOfItsWarps() {
        assertThat(parse("fastnoise.warpedBy(fastnoise.fractalType(domain_warp_independent))")
                        .cost(2))
                .isEqualTo(4);
    }

    @Test
    void whatItCannotDoIsRefusedByName() {
        List<Runnable> requests =
                List.of(() -> OLD.tile(64, 64), () -> OLD.gradient(1, 2), () -> OLD.fbm(2), () -> OLD.at(1, 2, 3, 4));
        for (Runnable request : requests) {
            assertThatThrownBy(request::run)
                    .isInstanceOf(UnsupportedOperationException.class)
                    .hasMessageContaining("FastNoiseLite");
        }
    }

    @Test
    void itsTextGivesItBack() {
        for (int trial = 0; trial < 200; trial++) {
            Noise noise = new FastNoiseFills(settings.any(), null).confined().plus(OLD);
            assertThat(Noise.parse(noise.toText())).isEqualTo(noise);
        }
        assertThat(parse("fastnoise")).isEqualTo(new FastNoiseFills(FastNoiseSettings.DEFAULT, null).confined());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fastnoise.noiseType(simplex)                | open_simplex_2, open_simplex_2s
            fastnoise.frequency(1, 2)                   | one frequency
            fastnoise.frequency(1e39)                   | must be finite
            fastnoise.fractalOctaves(0)                 | from 1 to 64
            fastnoise.fractalOctaves(1.5)               | a whole number
            fastnoise.fbm(2)                            | own sources
            fastnoise.abs().fractalGain(1)              | expected fastNoiseLite(seed)
            fastnoise.warpedBy(perlin(1))               | expected fastNoiseLite(seed)
            fastnoise.warpedBy(fastnoise.offset(1, 2, 3)) | of its own
            fastnoise + fastNoiseLite(3e9)              | 2^31
            fastnoise.fractalType(fbm).fractalWeightedStrength(1e30) | overflow
            """)
    void aFaultyTextIsRefused(String expression, String message) {
        assertThatThrownBy(() -> parse(expression))
                .isInstanceOf(NoiseTextException.class)
                .hasMessageContainingAll("line 3", message);
    }

    private static Noise parse(String expression) {
        return Noise.parse("ransu-noise 1\nfastnoise = fastNoiseLite(1337)\nworld = " + expression + "\nreturn world");
    }
}
