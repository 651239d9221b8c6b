package dev.ransu.cli.noise;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Seed;
import dev.ransu.cli.Cli;
import dev.ransu.cli.option.Names;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code --graph} and {@code --preset}. */
class GraphTest {
    private static final Noise LAND = Noise.perlin(Seed.of(1))
            .frequency(0.07)
            .times(20)
            .plus(Noise.simplex(Seed.of(2)).frequency(0.03).max(0));

    @TempDir
    private Path folder;

    @Test
    void aGraphIsAsWrittenUnlessASeedVariesIt() throws IOException {
        Path file = Files.writeString(folder.resolve("land.noise"), LAND.toText());
        assertThat(Cli.line("noise --size 9x7 --graph", file).ok().err()).isEmpty();
        assertThat(Written.array("--size 9x7 --graph", file).values()).isEqualTo(fill(LAND));
        assertThat(Written.array("--size 9x7 --seed 3 --tile --graph", file).values())
                .isEqualTo(fill(LAND.reseed(Seed.of(3)).tile(9, 7)));
    }

    @Test
    void aFileFromWindowsIsReadOrItsFaultIsNamed() {
        String[] words = Cli.words("noise --size 9x7 --graph -");
        String text = LAND.toText();
        assertThat(Cli.run(("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8), false, words)
                        .ok()
                        .bytes())
                .isEqualTo(Cli.run(text.getBytes(UTF_8), false, words).bytes());
        Cli.run(text.getBytes(UTF_16), false, words).assertRefused("save the file as UTF-8");
        Cli.run(text.substring(0, text.indexOf("return")).getBytes(UTF_8), false, words)
                .assertRefused("cut short");
    }

    @Test
    void aGraphMayComeInTheQuotesThatCmdEchoes() {
        String[] words = Cli.words("noise --size 2pow3x7 --graph -");
        String echoed = "\"" + LAND.toText().replace('\n', ' ') + "\" \r\n";
        assertThat(Cli.run(echoed.getBytes(UTF_8), false, words).ok().bytes())
                .isEqualTo(Cli.run(LAND.toText().getBytes(UTF_8), false, Cli.words("noise --size 8x7 --graph -"))
                        .bytes());
    }

    @Test
    void saysHowATileRoundsEachSource() throws IOException {
        Path file = Graphs.of(
                folder, "value(1).frequency(0.023) + perlin(2).frequency(0.013).scale(2) + value(3).frequency(0.05)");
        assertThat(Cli.line("noise --size 100x100 --tile --graph", file).ok().err())
                .contains("0.023 to 0.02", "0.013 to 0.015")
                .doesNotContain("0.05");
    }

    @Test
    void aConstantIsMidGrayAndADerivativeSpansItsShades() throws IOException {
        assertThat(samples("--size 4x4 --graph", Graphs.of(folder, "7"))).containsOnly(128);
        var shades = IntStream.of(samples("--derivative x --graph", Graphs.of(folder, "perlin(1) * 900")))
                .summaryStatistics();
        assertThat(shades.getMax() - shades.getMin()).isBetween(128, 254);
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void aPresetIsItsFileAndServesEveryKindOfTexture(Preset preset) throws IOException {
        String name = Names.of(preset);
        int[] shades = samples("--tile --preset", name);
        assertThat(shades).isEqualTo(samples("--tile --graph", Cli.ROOT.resolve("presets/" + name + ".noise")));
        assertThat(IntStream.of(shades).distinct().count()).isGreaterThan(128);
        for (String options :
                new String[] {"--tile --frames 4", "--projection cube", "--normal-map", "--ramp " + preset.ramp}) {
            Cli.line("noise --size 32x32 " + options + " --preset", name).ok();
        }
    }

    @Test
    void everyFileIsAPreset() throws IOException {
        try (Stream<Path> files = Files.list(Cli.ROOT.resolve("presets"))) {
            assertThat(files).hasSameSizeAs(Preset.values());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            perlin(1).frequncy(2)            | --tile             | .noise: line 2, column 15: unknown operator
            perlin(1)                        | --type perlin      | takes no --type
            perlin(1)                        | --octaves 2        | takes no --octaves
            perlin(1)                        | --preset wood      | not both
            perlin(1) + coordinate(x)        | --size 4x4         | give --range
            coordinate(x).clamp(0, 9)        | --tile             | cannot tile along x
            perlin(1).rotate(x, z, 30)       | --size 4x4         | takes 3 to 4 coordinates
            perlin(1).extrude(z)             | --frames 4         | does not change along z
            """)
    void refusesWithTheCause(String expression, String options, String cause) throws IOException {
        Cli.line("noise " + options + " --graph", Graphs.of(folder, expression)).assertRefused(cause);
    }

    @Test
    void neverReplacesItsGraph() throws IOException {
        Path file = Graphs.of(folder, "perlin(1)");
        Cli.line("noise --graph", file, "-o", file).assertRefused("which is being read");
        Cli.line("noise --graph", folder.resolve("missing")).assertRefused("cannot read");
        Cli.run("1,2\n".getBytes(UTF_8), false, Cli.words("noise --graph - --points -"))
                .assertRefused("standard input");
    }

    private static int[] samples(String options, Object last) throws IOException {
        return PictureTest.samples(
                PictureTest.decode(Cli.line("noise " + options, last).ok().bytes()));
    }

    private static float[] fill(Noise noise) {
        float[] values = new float[9 * 7];
        noise.fill(values, Grid.of(0, 0, 9, 7));
        return values;
    }
}
