package dev.ransu.cli.noise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each picture of docs/noise.md and docs/textures.md is what its command draws. {@code -Dransu.redraw} replaces the pictures. */
class GalleryTest {
    private static final Path DOCS = Cli.ROOT.resolve("docs");
    private static final Pattern ROW = Pattern.compile("\\((noise/[\\w-]+\\.png)\\).*`ransu (noise [^`]+) -o [^`]+`");

    static Stream<Arguments> pictures() throws IOException {
        return ROW.matcher(Files.readString(DOCS.resolve("noise.md")) + Files.readString(DOCS.resolve("textures.md")))
                .results()
                .map(row -> Arguments.of(DOCS.resolve(row.group(1)), row.group(2)));
    }

    @ParameterizedTest
    @MethodSource("pictures")
    void showsWhatItsCommandDraws(Path file, String command) throws IOException {
        byte[] drawn = Cli.line(command).ok().bytes();
        if (Boolean.getBoolean("ransu.redraw")) {
            Files.write(file, drawn);
        }
        assertThat(PictureTest.samples(PictureTest.decode(Files.readAllBytes(file))))
                .withFailMessage("%s is stale: run this test with -Dransu.redraw", file)
                .isEqualTo(PictureTest.samples(PictureTest.decode(drawn)));
    }
}
