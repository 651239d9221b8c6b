package dev.ransu.cli.noise;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Seed;
import dev.ransu.cli.Cli;
import dev.ransu.noise.Cellular;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pictures, as the JDK's decoder reads them. */
class PictureTest {
    private static final Seed SEED = Seed.of(5);

    @ParameterizedTest
    @CsvSource({"png, 255, 1, 1", "png, 255, 701, 400", "png16, 65535, 701, 400", "png16, 65535, 1000000, 2"})
    void aPixelIsItsShareOfTheRange(String format, int top, int width, int height) throws IOException {
        Raster picture = picture("--seed 5 --frequency 0.07 --size " + width + "x" + height + " --format " + format);
        float[] values = new float[width * height];
        Noise.perlin(SEED).frequency(0.07).fill(values, Grid.of(0, 0, width, height));
        assertThat(samples(picture)).isEqualTo(levels(values, -1, 1, top));
    }

    @Test
    void valuesOutsideTheRangeSaturate() throws IOException {
        float[] values = new float[64 * 64];
        Noise.perlin(SEED).frequency(0.1).fill(values, Grid.of(0, 0, 64, 64));
        assertThat(samples(picture("--seed 5 --frequency 0.1 --size 64x64 --range -0.25,0.125")))
                .isEqualTo(levels(values, -0.25, 0.125, 255))
                .contains(0, 255);
    }

    @Test
    void aVolumesSlicesAreStackedAndDistancesStartAtBlack() throws IOException {
        float[] values = new float[8 * 6 * 3];
        Noise.cellular(SEED, Cellular.EDGE).frequency(0.2).fill(values, Grid.of(0, 0, 0, 8, 6, 3));
        Raster picture = picture("--seed 5 --type cellular --cellular edge --frequency 0.2 --size 8x6x3");
        assertThat(picture.getHeight()).isEqualTo(18);
        assertThat(samples(picture)).isEqualTo(levels(values, 0, 1.25, 255));
    }

    @ParameterizedTest
    @CsvSource({"png, 255", "png16, 65535"})
    void aRampBlendsBetweenItsColoursAndHoldsBeyondThem(String format, int top) throws IOException {
        Noise white = Noise.white(SEED);
        Raster picture = picture("--seed 5 --type white --size 40x30 --ramp 0.25:f00,0.75:#0000ff --format " + format);
        for (int i = 0; i < 40 * 30; i++) {
            double blue = top * Math.clamp(white.at(i % 40, Math.floorDiv(i, 40)) + 0.5, 0, 1);
            double[] pixel = picture.getPixel(i % 40, i / 40, new double[3]);
            assertThat(pixel[0]).isBetween(top - blue - 1.5, top - blue + 1.5);
            assertThat(pixel[1]).isZero();
            assertThat(pixel[2]).isBetween(blue - 1.5, blue + 1.5);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--size 701x400", "--size 9x8x7 --range 0.25,-0.125"})
    void aHeightMapHoldsTheSamplesOfPng16(String options, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("height.r16");
        Cli.line("noise --seed 5 --frequency 0.07 " + options + " -o", file).ok();
        CharBuffer heights = ByteBuffer.wrap(Files.readAllBytes(file))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asCharBuffer();
        assertThat(heights.chars().toArray())
                .isEqualTo(samples(picture("--seed 5 --frequency 0.07 --format png16 " + options)));
    }

    /** ImageIO checks neither kind of checksum. */
    @ParameterizedTest
    @ValueSource(strings = {"--type white", "--type cellular --cellular cell-value"})
    void checksumsHoldAndThreadsChangeNoByte(String noise) throws IOException {
        String line = "noise --seed 5 --size 600x900 --format png16 " + noise;
        byte[] file = Cli.line(line + " --threads 3").ok().bytes();
        assertThat(file).isEqualTo(Cli.line(line + " --threads 1").bytes());

        var compressed = new ByteArrayOutputStream();
        for (ByteBuffer chunks = ByteBuffer.wrap(file).position(8); chunks.hasRemaining(); ) {
            byte[] chunk = new byte[4 + chunks.getInt()];
            chunks.get(chunk);
            var crc = new CRC32();
            crc.update(chunk);
            assertThat(chunks.getInt()).isEqualTo((int) crc.getValue());
            if (new String(chunk, 0, 4, US_ASCII).equals("IDAT")) {
                compressed.write(chunk, 4, chunk.length - 4);
            }
        }
        assertThat(new InflaterInputStream(new ByteArrayInputStream(compressed.toByteArray())).readAllBytes())
                .hasSize(900 * (1 + 2 * 600));
    }

    @ParameterizedTest
    @CsvSource({"png, 255", "png16, 65535"})
    void aRampsAlphaIsBlendedLikeItsColours(String format, int top) throws IOException {
        String noise = "--seed 5 --type white --size 40x30 --format " + format;
        Raster picture = picture(noise + " --ramp f000,#ff0000ff");
        Raster gray = picture(noise);
        assertThat(picture.getNumBands()).isEqualTo(4);
        for (int i = 0; i < 40 * 30; i++) {
            int[] pixel = picture.getPixel(i % 40, i / 40, new int[4]);
            assertThat(pixel).startsWith(top, 0, 0);
            assertThat(pixel[3]).isCloseTo(gray.getSample(i % 40, i / 40, 0), within(1));
        }
    }

    static Raster picture(String options) throws IOException {
        return decode(Cli.line("noise " + options).ok().bytes());
    }

    static Raster decode(byte[] png) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(png)).getRaster();
    }

    static int[] samples(Raster picture) {
        int width = picture.getWidth();
        int height = picture.getHeight();
        return picture.getPixels(0, 0, width, height, new int[width * height * picture.getNumBands()]);
    }

    private static int[] levels(float[] values, double low, double high, int top) {
        return IntStream.range(0, values.length)
                .map(i -> Math.clamp(Math.round((values[i] - low) / (high - low) * top), 0, top))
                .toArray();
    }
}
