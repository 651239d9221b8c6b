package dev.ransu.cli.noise;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.cli.Cli;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --graph} with a {@code .tres} file. The values are those of the C++ port, called as Godot calls it. */
class GodotFileTest {
    private static final String SETTINGS = """
            noise_type = 3
            seed = 7
            frequency = 0.05
            offset = Vector3(10, -3, 0.5)
            domain_warp_enabled = true
            domain_warp_type = 2
            """;
    private static final String BARE = "[gd_resource type=\"FastNoiseLite\" format=3]\n\n[resource]\n" + SETTINGS;
    private static final float[] VALUES = {0.2819884f, 0.21157815f, 0.09497341f, 0.2833421f, -0.007392143f, 0.2866446f};

    @TempDir
    private Path folder;

    @Test
    void aPixelIsGodotsNoiseAtItsColumnAndRow() throws IOException {
        assertThat(Written.array("--size 3x2 --graph", file(BARE)).values()).isEqualTo(VALUES);
        assertThat(Written.array("--graph", texture("invert = true")).values()).isEqualTo(VALUES);
        assertThat(Written.array("--size 2x1 --graph", texture("in_3d_space = true"))
                        .values())
                .containsExactly(0.21766318f, 0.04639752f);
        Path points = Files.writeString(folder.resolve("points.csv"), "x,y,z\n12,-3,5\n");
        assertThat(Written.array("--graph", file(BARE), "--points", points).values())
                .containsExactly(-0.09265117f);
    }

    @Test
    void aVolumeHasItsOwnDepth() throws IOException {
        Path volume = file(Files.readString(texture("depth = 4")).replace("2D", "3D"));
        assertThat(Written.array("--graph", volume).values()).hasSize(3 * 2 * 4).startsWith(0.21766318f, 0.04639752f);
    }

    @Test
    void thePictureIsNormalizedUnlessTheTextureOrTheUserSaysOtherwise() throws IOException {
        Cli.Result normalized = Cli.line("noise --size 3x2 --graph", file(BARE));
        assertThat(samples(normalized)).containsExactly(251, 190, 89, 252, 0, 255);
        String range = normalized.err().replaceFirst("(?s).*using (--range \\S+), .*", "$1");
        Cli.Result repeated = Cli.line("noise --size 3x2 " + range + " --graph", file(BARE));
        assertThat(repeated.ok().bytes()).isEqualTo(normalized.bytes());
        assertThat(repeated.err()).isEmpty();

        assertThat(samples(Cli.line("noise --graph", texture("invert = true")))).containsExactly(4, 65, 166, 3, 255, 0);
        assertThat(samples(Cli.line("noise --graph", texture("normalize = false"))))
                .containsExactly(163, 154, 140, 164, 127, 164);
        assertThat(samples(Cli.line("noise --size 1x1 --graph", file(BARE)))).containsExactly(0);
    }

    @Test
    void invertingSwapsTheHillsOfANormalMap() throws IOException {
        assertThat(samples(Cli.line("noise --normal-map --graph", texture("invert = true"))))
                .isEqualTo(samples(Cli.line("noise --normal-map --range 1,-1 --graph", texture(""))))
                .isNotEqualTo(samples(Cli.line("noise --normal-map --graph", texture(""))));
    }

    @Test
    void whatIsNotAppliedIsNamed() throws IOException {
        Path file = texture(
                "seamless = true\nas_normal_map = true\ncolor_ramp = SubResource(\"ramp\")\nin_3d_space = true");
        assertThat(Cli.line("noise --size 3x2 --seed 1 --red", "graph=" + file)
                        .ok()
                        .err())
                .contains("seamless is not", "as_normal_map is not", "color_ramp is not", "in 3D", "not Godot's");
        assertThat(Cli.line("noise --format raw --graph", texture("")).ok().err())
                .isEmpty();
    }

    @Test
    void aPipedFileIsKnownByItsContent() {
        String[] words = Cli.words("noise --size 3x2 --format raw --graph -");
        byte[] saved = ("\uFEFF\n" + BARE).replace("\n", "\r\n").getBytes(UTF_8);
        assertThat(Cli.run(saved, false, words).buffer().getFloat()).isEqualTo(VALUES[0]);
        Cli.run(BARE.getBytes(UTF_16), false, words).assertRefused("UTF-8");
        Cli.run("RSRC\0\0\0".getBytes(UTF_8), false, words).assertRefused("binary resource");
    }

    @Test
    void aFaultNamesTheFileAndTheLine() throws IOException {
        Path typo = file(BARE.replace("seed", "sead"));
        Cli.line("noise --graph", typo).assertRefused(typo + ": line 5: FastNoiseLite has no property 'sead'");
        Cli.line("noise --graph", file("")).assertRefused("line 1: expected [gd_resource");
        Cli.line("noise --size 20000x20000 --graph", file(BARE)).assertRefused("give --range");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--normal-map",
                "--channels rgba",
                "--projection cube",
                "--projection equirect --normal-map",
                "--origin 1,2,3 --zoom 2 --seed 1 --ramp fire",
                "--format png16"
            })
    void aFastNoiseLiteSourceTakesOtherOptions(String options) throws IOException {
        for (Path graph : sources()) {
            int[] samples = samples(Cli.line("noise --size 16x16 " + options + " --graph", graph));
            assertThat(Arrays.stream(samples).distinct().count()).isGreaterThan(10);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --tile         | FastNoiseLite source
            --period 8,8   | FastNoiseLite source
            --frames 4     | --frames loops by tiling time
            --derivative x | has no gradient
            --size 8       | 2 to 3 coordinates
            --octaves 2    | has its own settings
            """)
    void orRefusesThem(String options, String cause) throws IOException {
        for (Path graph : sources()) {
            Cli.line("noise " + options + " --graph", graph).assertRefused(cause);
        }
    }

    private List<Path> sources() throws IOException {
        return List.of(file(BARE), Graphs.of(folder, "fastNoiseLite(1).frequency(0.1).warpedBy(fastNoiseLite(2)) * 2"));
    }

    private Path texture(String properties) throws IOException {
        return file("[gd_resource type=\"NoiseTexture2D\" format=3]\n[sub_resource type=\"FastNoiseLite\" id=\"a\"]\n"
                + SETTINGS + "[resource]\nwidth = 3\nheight = 2\nnoise = SubResource(\"a\")\n" + properties + "\n");
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "my noise", ".tres"), text);
    }

    private static int[] samples(Cli.Result result) throws IOException {
        Raster raster =
                ImageIO.read(new ByteArrayInputStream(result.ok().bytes())).getRaster();
        return raster.getPixels(0, 0, raster.getWidth(), raster.getHeight(), (int[]) null);
    }
}
