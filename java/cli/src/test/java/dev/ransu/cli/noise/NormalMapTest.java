package dev.ransu.cli.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Seed;
import dev.ransu.cli.Cli;
import dev.ransu.noise.Gradient;
import dev.ransu.noise.Noise;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NormalMapTest {
    @TempDir
    private Path folder;

    /**
     * In glTF, +X is right and +Y is up. For the first two slopes, Godot 3.2.3's bumpmap_to_normalmap gives (70, 127, 241)
     * and (127, 184, 241): it truncates where we round.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            coordinate(x) * 0.01 | --strength 50              |  70 | 128 | 242
            coordinate(y) * 0.01 | --strength 50              | 128 | 185 | 242
            coordinate(y) * 0.01 | --strength 50 --green-down | 128 |  70 | 242
            coordinate(x) * 0.01 | --strength 50 --range 9,-9 | 185 | 128 | 242
            coordinate(x) * 0.01 | --strength 50 --range 5,6  | 128 | 128 | 255
            coordinate(x) * 1e20 | --strength 1e9             |   0 | 128 | 128
            perlin(1)            | --strength 0               | 128 | 128 | 255
            5                    | --tile                     | 128 | 128 | 255
            """)
    void aSlopeLeansAwayFromItsRise(String heights, String options, int red, int green, int blue) throws IOException {
        Raster map = map(options + " --size 4x4 --graph", Graphs.of(folder, heights));
        assertThat(map.getPixel(1, 2, (int[]) null)).containsExactly(red, green, blue);
    }

    @Test
    void followsTheAnalyticGradientAcrossBands() throws IOException {
        Noise noise = Noise.simplex(Seed.of(5)).frequency(0.005);
        Raster map = map("--seed 5 --type simplex --frequency 0.005 --strength 40 --size 700x300 --format png16");
        for (int y = 0; y < 300; y++) {
            int x = 7 * y % 700;
            Gradient slope = noise.gradient(x, y);
            double[] normal = normal(map, x, y, 65_535);
            assertThat(normal[0] / normal[2]).isCloseTo(-40.0 * slope.dx(), within(2e-3));
            assertThat(normal[1] / normal[2]).isCloseTo(40.0 * slope.dy(), within(2e-3));
            assertThat(Math.hypot(Math.hypot(normal[0], normal[1]), normal[2])).isCloseTo(1, within(1e-4));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--type perlin --octaves 4",
                "--type simplex --fractal ridged",
                "--type value --warp 9",
                "--type cellular",
                "--type cellular --cellular cell-value",
                "--type cellular --cellular cell-id",
                "--type white",
                "--preset wood"
            })
    void everyKindHasReliefAndTilesWithoutASeam(String noise) throws IOException {
        Raster tile = map("--seed 5 --size 48x40 --tile " + noise);
        Raster around = map("--seed 5 --size 96x80 --origin -24,-20 --period 48,40 " + noise);
        for (int i = 0; i < 96 * 80; i++) {
            assertThat(around.getPixel(i % 96, i / 96, (int[]) null))
                    .isEqualTo(tile.getPixel((i % 96 + 24) % 48, (i / 96 + 20) % 40, (int[]) null));
        }
        var reds = IntStream.of(tile.getSamples(0, 0, 48, 40, 0, (int[]) null)).summaryStatistics();
        assertThat(reds.getMax() - reds.getMin()).isGreaterThan(30);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--seed 5 --frequency 0.3", "--seed 5 --frequency 0.004 --octaves 8", "--type reference-perlin"})
    void theDefaultStrengthGivesModerateSlopesAndIsTold(String noise) throws IOException {
        Cli.Result run = Cli.line("noise --normal-map " + noise).ok();
        Raster map = PictureTest.decode(run.bytes());
        double upright = IntStream.of(map.getSamples(0, 0, 512, 512, 2, (int[]) null))
                                .average()
                                .orElseThrow()
                        / 127.5
                - 1;
        assertThat(Math.toDegrees(Math.acos(upright))).isBetween(18.0, 32.0);
        String strength = run.err().strip().replaceAll(".*--strength |,.*", "");
        assertThat(Cli.line("noise --normal-map " + noise + " --strength", strength)
                        .bytes())
                .isEqualTo(run.bytes());
    }

    /** A height of x rises eastwards by cos(longitude), and northwards by -sin(latitude) sin(longitude), even at a pole. */
    @Test
    void onASphereSlopesAreAlongItsSurface() throws IOException {
        Raster map = map(
                "--projection equirect --size 256x128 --strength 1 --format png16 --graph",
                Graphs.of(folder, "coordinate(x)"));
        for (int y : new int[] {0, 40, 127}) {
            for (int x = 0; x < 256; x += 15) {
                double longitude = Math.toRadians((x + 0.5) * 360 / 256 - 180);
                double latitude = Math.toRadians(90 - (y + 0.5) * 180 / 128);
                double[] normal = normal(map, x, y, 65_535);
                assertThat(normal[0] / normal[2]).isCloseTo(-Math.cos(longitude), within(1e-3));
                assertThat(normal[1] / normal[2]).isCloseTo(Math.sin(latitude) * Math.sin(longitude), within(1e-3));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --strength 2                        | need --normal-map
            --green-down                        | need --normal-map
            --normal-map --strength -1          | reverse --range
            --normal-map --ramp fire            | cannot go with --normal-map
            --normal-map --format r16           | is for png and png16
            --normal-map --format npy           | is for png and png16
            --normal-map --derivative x         | takes no --derivative
            --normal-map --channels rgb         | no other channels
            --normal-map --size 9               | needs a picture
            --normal-map --projection cube      | use --projection equirect
            --normal-map --origin 2^46-511,0    | x must be from
            """)
    void refusesWithTheCause(String options, String cause) {
        Cli.line("noise " + options).assertRefused(cause);
    }

    private static Raster map(String options, Object... more) throws IOException {
        return PictureTest.decode(
                Cli.line("noise --normal-map " + options, more).ok().bytes());
    }

    private static double[] normal(Raster map, int x, int y, int top) {
        return IntStream.of(map.getPixel(x, y, (int[]) null))
                .mapToDouble(sample -> 2.0 * sample / top - 1)
                .toArray();
    }
}
