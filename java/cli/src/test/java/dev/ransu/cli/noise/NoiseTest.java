package dev.ransu.cli.noise;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ransu.Seed;
import dev.ransu.cli.Cli;
import dev.ransu.noise.Cellular;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Metric;
import dev.ransu.noise.Noise;
import dev.ransu.noise.ReferencePerlin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The command's values are the library's. */
class NoiseTest {
    private static final Seed SEED = Seed.of(5);
    private static final Seed WARP = SEED.child("warp");
    private static final Noise PERLIN = Noise.perlin(SEED);

    static Stream<Arguments> noises() {
        return Stream.of(
                arguments("", PERLIN),
                arguments("--type simplex --frequency 0.1", Noise.simplex(SEED).frequency(0.1)),
                arguments("--type value --octaves 3", Noise.value(SEED).fbm(3)),
                arguments("--type cellular", Noise.cellular(SEED)),
                arguments("--type cellular --cellular second-nearest", Noise.cellular(SEED, Cellular.SECOND_NEAREST)),
                arguments(
                        "--type cellular --cellular border --jitter 0.5",
                        Noise.cellular(SEED, Cellular.BORDER).jitter(0.5)),
                arguments(
                        "--type cellular --cellular cell-id --metric manhattan --frequency 0.3",
                        Noise.cellular(SEED, Cellular.CELL_ID)
                                .metric(Metric.MANHATTAN)
                                .frequency(0.3)),
                arguments(
                        "--type simplex --frequency 0.2 --tile",
                        Noise.simplex(SEED).frequency(0.2).tile(21, 13)),
                arguments("--type white", Noise.white(SEED)),
                arguments("--stream hills/2", Noise.perlin(SEED.child("hills").child(2))),
                arguments("--frequency 0.1,0.3", PERLIN.frequency(0.1, 0.3, 0.3)),
                arguments("--fractal billow", PERLIN.billow(1)),
                arguments(
                        "--fractal ridged --octaves 4 --lacunarity 3 --gain 0.4",
                        PERLIN.ridged(4).lacunarity(3).gain(0.4)),
                arguments(
                        "--tile --octaves 4", PERLIN.frequency(4 / 13.0).fbm(4).tile(21, 13)),
                arguments("--period 0,700", PERLIN.tile(0, 700)),
                arguments("--period 0,7 --tile", PERLIN.frequency(0.5).tile(21, 7)),
                arguments(
                        "--zoom 4 --frequency 0.3 --tile",
                        PERLIN.frequency(0.3).scale(0.25).tile(21, 13)),
                arguments(
                        "--frequency 0.2 --warp 4",
                        PERLIN.frequency(0.2).warp(Noise.perlin(WARP).frequency(0.2), 4)),
                arguments(
                        "--warp 9,3 --warp-type value --warp-octaves 2",
                        PERLIN.warp(
                                Noise.value(WARP)
                                        .fbm(2)
                                        .warp(Noise.value(WARP.child("warp")).fbm(2), 3),
                                9)));
    }

    @ParameterizedTest
    @MethodSource("noises")
    void eachOptionIsALibraryCall(String options, Noise noise) {
        assertThat(floats("--seed 5 --size 21x13 --origin -7,1e9 " + options))
                .isEqualTo(fill(noise, Grid.of(-7, 1_000_000_000, 21, 13)));
    }

    /** Bands end within a row or a slice. */
    static Stream<Arguments> grids() {
        return Stream.of(
                arguments("--size 300001 --origin -9", Grid.of(-9, 300_001)),
                arguments("--size 1001x300", Grid.of(0, 0, 1001, 300)),
                arguments("--size 99x77x40 --origin 1,2,3", Grid.of(1, 2, 3, 99, 77, 40)),
                arguments("--size 9x7 --origin 1,2,3", Grid.of(1, 2, 3, 9, 7, 1)),
                arguments("--size 9 --origin 1,2", Grid.of(1, 2, 9, 1)));
    }

    @ParameterizedTest
    @MethodSource("grids")
    void aGridIsWholeHoweverItIsCut(String options, Grid grid) {
        assertThat(floats("--seed 5 --threads 3 " + options)).isEqualTo(fill(PERLIN, grid));
    }

    @Test
    void writesDerivatives() {
        float[] slopes = floats("--seed 5 --octaves 2 --size 4x3x2 --origin 10,20,30 --derivative z");
        assertThat(slopes[4 * 3 + 4 * 2 + 3])
                .isEqualTo(PERLIN.fbm(2).gradient(13, 22, 31).dz());
        assertThat(floats("--seed 5 --size 4x3 --derivative y")[6])
                .isEqualTo(PERLIN.gradient(2, 1).dy());
        assertThat(floats("--seed 5 --size 4x3 --derivative y --zoom 2")[6])
                .isEqualTo(PERLIN.gradient(1, 0.5).dy() / 2);
        assertThat(floats("--seed 5 --size 4 --derivative x")[3])
                .isEqualTo(PERLIN.gradient(3).dx());
    }

    @Test
    void writesPerlinsOwnNoise() {
        assertThat(floats("--type reference-perlin --size 1x1 --origin 314,4200,700"))
                .containsExactly((float) ReferencePerlin.at(3.14, 42, 7));
    }

    @Test
    void anArrayHasItsSlowestAxisFirst(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("volume.npy");
        Cli.line("noise --seed 5 --size 5x4x3 -o", file).ok();
        byte[] bytes = Files.readAllBytes(file);
        assertThat(new String(bytes, ISO_8859_1)).contains("'descr': '<f4'", "'shape': (3, 4, 5)");
        assertThat(Arrays.copyOfRange(bytes, 128, bytes.length))
                .isEqualTo(Cli.line("noise --seed 5 --size 5x4x3 --format raw").bytes());
    }

    @Test
    void saysHowTilingRoundsTheFrequencies() {
        assertThat(Cli.line("noise --seed 5 --size 128x64 --frequency 0.05 --octaves 2 --tile")
                        .err())
                .contains("0.046875, 0.101563x0.09375");
        assertThat(Cli.line("noise --seed 5 --size 100x100 --tile").ok().err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"8x8", "16x16", "64x64", "128x128", "200x50", "256x256", "32x32x4"})
    void aTileOfAnySizeHasContrastByDefault(String size) {
        for (int seed = 0; seed < 20; seed++) {
            assertThat(Written.array("--tile --size " + size + " --seed " + seed)
                            .deviation())
                    .as("seed %d", seed)
                    .isGreaterThan(0.15);
        }
    }

    @Test
    void aSeedFromTheSystemRepeatsTheRun() {
        Cli.Result first = Cli.line("noise --size 8x8").ok();
        String seed = first.err().strip().replaceFirst(".*--seed ", "");
        assertThat(Cli.line("noise --size 8x8 --seed", seed).bytes()).isEqualTo(first.bytes());
    }

    @Test
    void writesTheValueAtEachPoint() {
        assertThat(points("1.5,-20\n300,4e2").lines())
                .containsExactly("" + PERLIN.at(1.5, -20), "" + PERLIN.at(300, 400));
        points("0,0\n0,-1e300").assertRefused("y must be from");
        points("1,2\n3").assertRefused("-:2: expected 2 fields");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --size 0x5                              | sides of 1 or more
            --size 4x4x4x4                          | WxHxD
            --size 2e9x2e9                          | 2pow40
            --size 1000001x1                        | use r16, raw or npy
            --size 1x1000001                        | 1000000 pixels a side
            --size 1x1001x1000                      | this is 1x1001000
            --size 9 --format png                   | needs --size WxH
            --size 9 --type simplex                 | one dimension
            --origin 5                              | needs X,Y
            --origin 0.5,0                          | not a whole number
            --origin 2^46-9,0                       | x must be from
            --origin 2^63-1,0                       | x must be from
            --type white --octaves 2                | no frequency and no octaves
            --type reference-perlin --seed 1        | no seed
            --type reference-perlin --origin 1e12,0 | 2pow31
            --frequency 0                           | frequency
            --frequency 1,2,3                       | more frequencies than axes
            --octaves 33                            | octaves
            --gain 0.7                              | need --octaves
            --cellular edge                         | needs --type cellular
            --jitter 0.5                            | need --type cellular
            --metric manhattan                      | need --type cellular
            --type cellular --jitter 2              | jitter must be from 0 to 1
            --type cellular --cellular cell-id --octaves 2        | one octave
            --type cellular --cellular border --metric chebyshev  | Euclidean
            --type cellular --cellular cell-id --warp 3 --warp-type cellular | use cell-value
            --warp-octaves 2                        | need --warp
            --warp 1,1,1,1,1                        | 4 deep
            --derivative z                          | no such axis
            --derivative x --type white             | no gradient
            --period 0,0,60                         | no such axis
            --range 1,1                             | must differ
            --ramp rainbow                          | terrain
            --ramp 000,ggg                          | not a colour
            --ramp 0.5:000,0.2:fff                  | must rise
            --ramp fire --format raw                | are for png
            --points - --size 4x4                   | takes the place
            --ramp fire --format r16                | are for png
            --range 0,1 --format npy                | is for png
            --zoom 0                                | --zoom must be from
            --type reference-perlin --zoom 2        | a frequency only
            --size 9 --format exr                   | needs --size WxH
            --size 1000001x1 --format exr           | use raw or npy
            """)
    void refusesWithTheCause(String options, String cause) {
        Cli.line("noise " + options).assertRefused(cause);
    }

    @Test
    void keepsAPictureOffTheScreen() {
        Cli.run(new byte[0], true, "noise").assertRefused("-o FILE");
    }

    private static Cli.Result points(String file) {
        return Cli.run(file.getBytes(UTF_8), false, Cli.words("noise --seed 5 --points -"));
    }

    private static float[] floats(String options) {
        return Written.array(options).values();
    }

    private static float[] fill(Noise noise, Grid grid) {
        float[] values = new float[(int) grid.size()];
        noise.fill(values, grid);
        return values;
    }
}
