package dev.ransu.cli.noise;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.cli.Cli;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A noise in each of red, green, blue and alpha. */
class ChannelsTest {
    @ParameterizedTest
    @ValueSource(strings = {"png", "png16"})
    void eachChannelIsTheGrayPictureOfItsOptions(String format, @TempDir Path folder) throws IOException {
        String layout = "noise --size 400x300 --tile --format " + format;
        String shared = " --octaves 3 --warp 9,3 --range -0.5,0.5";
        Path graph = Graphs.of(folder, "value(1) * 3");
        Raster packed = picture(
                layout + shared + " --seed 5",
                "--green",
                "seed=2 octaves=2",
                "--blue",
                "type=cellular  frequency=0.1,0.2",
                "--alpha",
                "graph=" + graph);
        List<Raster> grays = List.of(
                picture(layout + shared + " --seed 5 --stream red"),
                picture(layout + " --octaves 2 --warp 9,3 --range -0.5,0.5 --seed 2"),
                picture(layout + " --type cellular --frequency 0.1,0.2 --seed 5 --stream blue"),
                picture(layout + " --seed 5 --stream alpha --graph", graph));
        assertThat(packed.getNumBands()).isEqualTo(4);
        for (int channel = 0; channel < 4; channel++) {
            assertThat(packed.getSamples(0, 0, 400, 300, channel, (int[]) null))
                    .isEqualTo(PictureTest.samples(grays.get(channel)));
        }
    }

    @Test
    void channelsThatShareAGraphFromAPipeDiffer() throws IOException {
        byte[] graph = "ransu-noise 1 a = white(1) return a".getBytes(UTF_8);
        Cli.Result run = Cli.run(graph, false, Cli.words("noise --size 4x4 --channels rgb --graph -"))
                .ok();
        Raster packed = PictureTest.decode(run.bytes());
        assertThat(run.err()).isEmpty();
        assertThat(IntStream.range(0, packed.getNumBands())
                        .mapToObj(c -> IntStream.of(packed.getSamples(0, 0, 4, 4, c, (int[]) null))
                                .boxed()
                                .toList()))
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void aSeedFromTheSystemRepeatsEveryChannel() {
        Cli.Result first =
                Cli.line("noise --size 8x8 --channels rgba --red type=white").ok();
        String seed = first.err().strip().replaceFirst(".*--seed ", "");
        assertThat(Cli.line("noise --size 8x8 --channels rgba --red type=white --seed", seed)
                        .bytes())
                .isEqualTo(first.bytes());
    }

    @Test
    void anArrayHasItsChannelsLast() {
        String options = "--seed 5 --size 5x4x2 --blue seed=9";
        assertThat(new String(Cli.line("noise --format npy " + options).ok().bytes(), ISO_8859_1))
                .contains("'shape': (2, 4, 5, 3)");
        assertThat(Written.array(options).values()[3 * 27 + 2])
                .isEqualTo(Written.array("--seed 9 --size 5x4x2").values()[27]);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --red 5                             | not NAME=VALUE
            --red size=9x9                      | 'size' is not one of the options
            --red stream=a                      | 'stream' is not one of the options
            --blue octaves=99                   | the blue channel: octaves must be from 1 to 32
            --green type=wavy                   | the green channel: Invalid value
            --preset wood --red octaves=2       | takes no --octaves
            --channels rgb --alpha seed=1       | needs --channels rgba
            --channels rgb --ramp fire          | cannot go with
            --channels rgb --format r16         | one channel
            --red range=0,1 --format npy        | --range is for
            """)
    void refusesWithTheCause(String options, String cause) {
        Cli.line("noise " + options).assertRefused(cause);
    }

    private static Raster picture(String line, Object... more) throws IOException {
        return PictureTest.decode(Cli.line(line, more).ok().bytes());
    }
}
