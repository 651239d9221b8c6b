package dev.ransu.cli.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectionTest {
    private static final int FACE = 128;

    /** Pictures of the coordinates themselves, looked up as a GPU would, must give the direction back. */
    @ParameterizedTest
    @CsvSource({"0, x", "1, y", "2, z"})
    void bothShowOneSphereAsOpenGlSamplesIt(int axis, String name, @TempDir Path folder) throws IOException {
        Path graph = Graphs.of(folder, "coordinate(" + name + ")");
        Written cube = Written.picture(6 * FACE, "--projection cube --size 128x128 --graph", graph);
        Written map = Written.picture(4 * FACE, "--projection equirect --size 512x256 --graph", graph);
        double radius = 4 * FACE / (2 * Math.PI);
        var random = new SplittableRandom(1);
        for (int i = 0; i < 2000; i++) {
            double[] r = {random.nextGaussian(), random.nextGaussian(), random.nextGaussian()};
            double length = Math.hypot(Math.hypot(r[0], r[1]), r[2]);
            double expected = radius * r[axis] / length;
            assertThat((double) lookUp(cube, r[0], r[1], r[2])).isCloseTo(expected, within(1.0));
            int column = (int) (4 * FACE * (0.5 + Math.atan2(r[0], r[2]) / (2 * Math.PI)));
            int row = (int) (2 * FACE * Math.acos(r[1] / length) / Math.PI);
            assertThat((double) map.at(column, row)).isCloseTo(expected, within(1.0));
        }
    }

    @Test
    void aMapHasNoSeamAndNoPinchedPole() {
        Written map = Written.picture(512, "--seed 5 --octaves 2 --projection equirect --size 512x256");
        double inside = map.crop(0, 0, 511, 256).distanceTo(map.crop(1, 0, 511, 256));
        assertThat(map.crop(511, 0, 1, 256).distanceTo(map.crop(0, 0, 1, 256))).isLessThan(2 * inside);
        for (int pole : new int[] {0, 255}) {
            assertThat(map.crop(0, pole, 512, 1).deviation()).isLessThan(2 * inside);
        }
        assertThat(map.deviation()).isGreaterThan(10 * inside);
    }

    @Test
    void anAtlasKeepsTheOrderOfTheFaces() {
        Written strip = Written.picture(48, "--seed 5 --projection cube --size 8");
        Written sheet = Written.picture(16, "--seed 5 --projection cube --size 8 --atlas 2x3");
        for (int face = 0; face < 6; face++) {
            assertThat(sheet.crop(face % 2 * 8, face / 2 * 8, 8, 8).values())
                    .isEqualTo(strip.crop(8 * face, 0, 8, 8).values());
        }
    }

    @Test
    void aMapsFramesLoop() {
        Written film = Written.picture(64, "--seed 5 --projection equirect --size 64x32 --frames 16 --atlas 1x16");
        var steps = IntStream.range(0, 16)
                .mapToDouble(i -> film.crop(0, 32 * i, 64, 32).distanceTo(film.crop(0, 32 * ((i + 1) % 16), 64, 32)))
                .summaryStatistics();
        assertThat(steps.getMin()).isPositive();
        assertThat(steps.getMax()).isLessThan(film.deviation() * 0.7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            equirect --tile                         | no edges
            cube --period 9,9                       | no edges
            cube --origin 1,1                       | takes no --origin
            cube --size 600x100                     | one face of the cube
            cube --size 8x8x8                       | one face of the cube
            cube --frames 4                         | holds no --frames
            cube --atlas 4x3                        | there are 6 faces
            equirect --size 8x8x8                   | needs --size WxH
            equirect --atlas 1x1                    | lays out --frames
            equirect --derivative x                 | use --normal-map
            equirect --frames 4 --type cellular     | at most three dimensions
            mercator                                | equirect, cube
            """)
    void refusesWithTheCause(String options, String cause) {
        Cli.line("noise --projection " + options).assertRefused(cause);
    }

    /** The selection of a face and a texel in the specification of ARB_texture_cube_map. */
    private static float lookUp(Written strip, double rx, double ry, double rz) {
        double major = Math.max(Math.abs(rx), Math.max(Math.abs(ry), Math.abs(rz)));
        double[][] table = {{rx, -rz, -ry}, {-rx, rz, -ry}, {ry, rx, rz}, {-ry, rx, -rz}, {rz, rx, -ry}, {-rz, -rx, -ry}
        };
        int face = IntStream.range(0, 6)
                .filter(i -> table[i][0] == major)
                .findFirst()
                .orElseThrow();
        double s = (table[face][1] / major + 1) / 2;
        double t = (table[face][2] / major + 1) / 2;
        return strip.at(face * FACE + (int) (s * FACE), (int) (t * FACE));
    }
}
