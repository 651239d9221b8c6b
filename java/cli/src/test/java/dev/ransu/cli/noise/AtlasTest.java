package dev.ransu.cli.noise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Seed;
import dev.ransu.cli.Cli;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Flipbooks, and volumes as atlases. */
class AtlasTest {
    private static final Noise PERLIN = Noise.perlin(Seed.of(5));

    /** The larger ones have bands that end within a row of cells, or within a row of pixels. */
    @ParameterizedTest
    @CsvSource({"5, 4, 3, 2", "5, 4, 1, 6", "301, 299, 2, 3", "100001, 2, 3, 2"})
    void slicesGoFromLeftToRightAndThenDown(int width, int height, int columns, int rows) {
        String size = width + "x" + height + "x" + columns * rows;
        Written atlas = Written.picture(
                width * columns, "--seed 5 --origin 1,2,3 --size " + size + " --atlas " + columns + "x" + rows);
        assertThat(atlas.values()).hasSize(width * height * columns * rows);
        for (int z = 0; z < columns * rows; z++) {
            float[] slice = new float[width * height];
            PERLIN.fill(slice, Grid.of(1, 2, 3 + z, width, height, 1));
            assertThat(atlas.crop(z % columns * width, z / columns * height, width, height)
                            .values())
                    .isEqualTo(slice);
        }
    }

    @ParameterizedTest
    @CsvSource({"--speed 7, 7, 0.05", "'--frequency 0.05,0.05,0.3', 1, 0.3"})
    void framesAreSlicesOfALoopSideBySide(String options, double speed, double inTime) {
        String frequency = options.contains("frequency") ? "" : " --frequency 0.05";
        Written strip = Written.picture(6 * 40, "--seed 5 --size 40x20 --tile --frames 6 " + options + frequency);
        Noise loop = PERLIN.frequency(0.05, 0.05, inTime).scale(1, 1, speed).tile(40, 20, 6);
        for (int frame = 0; frame < 6; frame++) {
            assertThat(strip.at(40 * frame + 3, 9)).isEqualTo(loop.at(3 + 40, 9 - 20, frame + 6));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--type perlin --octaves 3 --frequency 0.08",
                "--type simplex --tile",
                "--type value --frequency 0.4",
                "--type cellular --tile --warp 4",
                "--preset clouds --zoom 0.2"
            })
    void byDefaultALoopMovesSmoothlyAndClosesWithoutAJump(String noise) {
        Written strip = Written.picture(24 * 64, "--seed 5 --size 64x64 --frames 24 " + noise);
        List<Written> frames = IntStream.range(0, 24)
                .mapToObj(i -> strip.crop(64 * i, 0, 64, 64))
                .toList();
        double longestStep = IntStream.range(0, 23)
                .mapToDouble(i -> frames.get(i).distanceTo(frames.get(i + 1)))
                .max()
                .orElseThrow();
        assertThat(frames.getLast().distanceTo(frames.getFirst())).isPositive().isLessThan(1.2 * longestStep);
        assertThat(longestStep).isLessThan(0.7 * strip.deviation());
        assertThat(frames.get(12).distanceTo(frames.getFirst())).isGreaterThan(0.7 * strip.deviation());
    }

    @Test
    void eachFramesNormalsIgnoreItsNeighboursInTheAtlas() throws IOException {
        String options = "--seed 5 --size 16x8 --tile --frames 4 --normal-map --atlas ";
        Raster wide = PictureTest.picture(options + "4x1");
        Raster tall = PictureTest.picture(options + "1x4");
        assertThat(wide.getPixels(32, 0, 16, 8, (int[]) null)).isEqualTo(tall.getPixels(0, 16, 16, 8, (int[]) null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --frames 1                          | from 2 to 65536
            --frames 10 --atlas 3x3             | has 9 cells, but there are 10 frames
            --frames 10 --atlas 4x3             | has 12 cells, but there are 10 frames
            --size 8x8x5 --atlas 2x2            | there are 5 slices
            --frames 4 --atlas 4                | not COLUMNSxROWS
            --atlas 2x2                         | lays out --frames
            --speed 2                           | needs --frames
            --frames 4 --speed 0                | --speed must be from
            --frames 4 --size 8x8x8             | the size of one frame
            --frames 4 --origin 0,0,1           | z is time
            --frames 4 --period 0,0,9           | z is time
            --frames 4 --points -               | makes no picture
            --frames 4 --type reference-perlin  | a frequency only
            --frames 4096                       | this is 2097152x512
            --frames 65536 --size 65536x1       | 2pow31-1 on a side
            """)
    void refusesWithTheCause(String options, String cause) {
        Cli.line("noise " + options).assertRefused(cause);
    }
}
