package dev.ransu.acceptance.frozen;

import dev.ransu.cli.option.DistributionSyntax;
import java.awt.image.Raster;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** What the command adds to the library's values: defaults, the seeds that it derives, shades and file formats. */
class CommandValuesTest {
    private static final String DRAW = "generate --seed 1 --count 60 --dist ";
    private static final String NOISE = "noise --seed 1 --size 33x17 ";

    private static final List<String> TEXTS = List.of(
            "generate --seed 1",
            "generate --seed 1 --stream loot/7 --skip 3 --type f32",
            "generate --seed -1 --stream / --type i64",
            "sobol --dimensions 3",
            "sobol --dimensions 3 --seed 1 --stream a --skip 2^40",
            NOISE + "--format text",
            NOISE + "--format text --stream a --type simplex --octaves 3 --fractal ridged --origin 5,-7,9",
            NOISE + "--format text --type cellular --frequency 0.1 --tile",
            NOISE + "--format text --type cellular --frequency 0.1 --jitter 0.5 --metric manhattan",
            NOISE + "--format text --type simplex --frequency 0.1 --tile",
            NOISE + "--format text --type value --warp 20,5 --warp-octaves 2",
            NOISE + "--format text --derivative y",
            NOISE + "--format text --tile",
            NOISE + "--format text --zoom 3 --frames 4 --atlas 2x2",
            NOISE + "--format text --projection equirect --frames 2",
            "noise --seed 1 --size 9 --format text --projection cube",
            NOISE + "--format text --channels rgba --green seed=2 --blue type=cellular",
            NOISE + "--format text --zoom 0.1 --preset terrain",
            NOISE + "--format text --zoom 0.1 --preset clouds",
            NOISE + "--format text --zoom 0.1 --preset marble",
            NOISE + "--format text --zoom 0.1 --preset wood",
            NOISE + "--format text --zoom 0.1 --preset caustics",
            "noise --size 33x17 --format text --type reference-perlin --frequency 0.1");

    private static final List<String> FILES = List.of(
            "generate --seed 1 --count 100 --format raw",
            "generate --seed 1 --count 99 --dist sphere --format npy",
            "sobol --dimensions 5 --count 32 --seed 1 --format npy",
            NOISE + "--format npy",
            NOISE + "--format exr");

    private static final List<String> PICTURES = List.of(
            "--format png16",
            "--derivative x --octaves 3",
            "--range -0.2,0.2",
            "--ramp gray",
            "--ramp terrain",
            "--ramp fire",
            "--ramp sky",
            "--ramp diverging",
            "--ramp marble",
            "--ramp wood",
            "--ramp water",
            "--ramp f800,00f",
            "--normal-map",
            "--normal-map --strength 3 --green-down --projection equirect",
            "--ramp 0:000,0.3:f80,1:fff");

    private static final String TEXTURE = """
            [gd_resource type="NoiseTexture2D" format=3]
            [sub_resource type="FastNoiseLite" id="noise"]
            domain_warp_enabled = true
            [resource]
            width = 33
            height = 17
            invert = true
            noise = SubResource("noise")
            """;

    @Test
    void areAsRecorded() throws IOException {
        Frozen record = Frozen.named("values/commands.txt");
        var lines = new ArrayList<String>();
        var texts = new ArrayList<>(TEXTS);
        texts.addAll(draws(record));
        for (String command : texts) {
            lines.add(Digest.of(command, CommandLineTest.ransu(command).lines().toList()));
        }
        for (String command : FILES) {
            CommandLineTest.ransu(command + " -o values");
            lines.add(Digest.of(command, Files.readAllBytes(Path.of("values"))));
        }
        Files.writeString(Path.of("texture.tres"), TEXTURE);
        var pictures = new ArrayList<>(List.of("noise --graph texture.tres"));
        PICTURES.forEach(options -> pictures.add(NOISE + "--frequency 0.2 " + options));
        for (String command : pictures) {
            CommandLineTest.ransu(command + " -o picture.png");
            Raster pixels = ImageIO.read(new File("picture.png")).getRaster();
            lines.add(Digest.of(command, pixels.getPixels(0, 0, pixels.getWidth(), pixels.getHeight(), (int[]) null)));
        }
        record.holds(lines);
    }

    /** The recorded draws, and an example of each distribution that has none yet. */
    private static List<String> draws(Frozen record) {
        var draws = new ArrayList<>(
                record.names().stream().filter(name -> name.startsWith(DRAW)).toList());
        for (DistributionSyntax syntax : DistributionSyntax.all()) {
            if (draws.stream().noneMatch(draw -> draw.matches(DRAW + syntax.name() + "(:.*)?"))) {
                draws.add(DRAW + syntax.examples().getFirst());
            }
        }
        return draws;
    }
}
