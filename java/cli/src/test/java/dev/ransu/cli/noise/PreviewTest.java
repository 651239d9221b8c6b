package dev.ransu.cli.noise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ransu.cli.Cli;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the page of {@code ransu explore} may ask of the command. */
class PreviewTest {
    @Test
    void aPreviewAndADownloadAreWhatTheCommandWrites() throws IOException {
        NoiseRequest request = NoiseRequest.of(Map.of("size", "32x16", "tile", "on", "ramp", "#000,#f80"));
        assertThat(request.commandText())
                .isEqualTo("ransu noise --seed 1 --size 32x16 --tile --ramp '#000,#f80' -o noise.png");
        var file = new ByteArrayOutputStream();
        request.writeTo(file);
        assertThat(Cli.line("noise --seed 1 --size 32x16 --tile --ramp #000,#f80")
                        .bytes())
                .isEqualTo(NoisePreview.of(request, 32).png())
                .isEqualTo(file.toByteArray());
    }

    @Test
    void aLargeTextureShowsEveryFewPixels() throws IOException {
        NoisePreview preview =
                NoisePreview.of(NoiseRequest.of(Map.of("size", "100x61", "origin", "5,-9", "frames", "2")), 40);
        Raster thin = PictureTest.decode(preview.png());
        Raster whole = PictureTest.picture("--seed 1 --size 100x61 --origin 5,-9 --frames 2");
        assertThat(preview.step()).isEqualTo(3);
        assertThat(thin.getBounds().getSize()).hasToString("java.awt.Dimension[width=68,height=21]");
        for (int i = 0; i < 34 * 21; i++) {
            assertThat(thin.getSample(34 + i % 34, i / 34, 0))
                    .isEqualTo(whole.getSample(100 + 3 * (i % 34), 3 * (i / 34), 0));
        }
    }

    @Test
    void aFittedRangeSpansTheValues() throws IOException {
        assertThat(NoisePreview.rangeOf(graph("coordinate(x) + 5000").with("size", "11x1")))
                .isEqualTo("5000,5010");
    }

    @Test
    void aCommandCarriesAGraphButNoneOfItsWords() {
        assertThat(graph("perlin(seed(1).child(\"'; echo\")) * 2 # $(echo)\n").commandText())
                .matches(
                        "echo 'ransu-noise 1 noise = perlin\\(key:\\w{16}\\).times\\(2\\) return noise' \\| ransu noise --graph - -o noise.png");
        assertThat(NoiseRequest.of(Map.of("graph", "# Mine.\n" + Preset.WOOD.text()))
                        .commandText())
                .isEqualTo("ransu noise --preset wood -o noise.png");
    }

    @Test
    void aCostlyGraphGetsFewerPixelsAndThenNone() throws IOException {
        assertThat(NoisePreview.of(doubling(6), 512).step()).isGreaterThan(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NoisePreview.of(doubling(10), 512))
                .withMessageContaining("the page allows 10000");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NoisePreview.of(doubling(60), 512))
                .withMessageContaining("more than 200000");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> doubling(6).with("size", "4096x4096").writeTo(new ByteArrayOutputStream()))
                .withMessageContaining("too large");
    }

    @ParameterizedTest
    @CsvSource({
        "output, x.png, gives only",
        "points, -, gives only",
        "red, graph=x, gives only",
        "warp, 1, gives only",
        "size, 65537x1, up to 65536",
        "size, 8x8x8, must be WxH",
        "frames, 257, up to 256 frames",
        "format, text, format must be",
        "type, --tile, --type",
        "ramp, '000,\u001b[201~fff', control characters"
    })
    void aRequestIsSmallAndTouchesNoFile(String option, String value, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NoisePreview.of(NoiseRequest.of(Map.of(option, value)), 64))
                .withMessageContaining(cause);
    }

    private static NoiseRequest graph(String expression) {
        return NoiseRequest.of(Map.of("graph", "ransu-noise 1 a = " + expression + " return a"));
    }

    /** Each level doubles the work, with one line of text. */
    private static NoiseRequest doubling(int levels) {
        var text = new StringBuilder("ransu-noise 1 n0 = perlin(1).fbm(16)\n");
        IntStream.range(0, levels)
                .forEach(i -> text.append("n%d = n%d.max(n%d.rotate(%d))\n".formatted(i + 1, i, i, i + 1)));
        return NoiseRequest.of(Map.of("graph", text + "return n" + levels));
    }
}
