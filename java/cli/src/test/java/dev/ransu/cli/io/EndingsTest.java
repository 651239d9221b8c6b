package dev.ransu.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "noise --size 4x4, a.R16, r16",
        "noise --size 4, a.r16, r16",
        "noise --size 4x4, a.exr, exr",
        "noise --size 4x4, a.raw, raw",
        "noise --size 4x4, a.tsv, text",
        "noise --size 4x4, a.jpg.dat, png",
        "noise --size 4x4, jpg, png",
        "noise --size 4, a.out, text",
        "generate --count 4, a.csv, text",
        "generate --count 4, a.bin, raw",
        "generate --count 4, a.001, text"
    })
    void anEndingChoosesItsFormatOrLeavesTheDefault(String line, String name, String format) {
        Path file = folder.resolve(name);
        Cli.line(line + " --seed 1 -o", file).ok();
        assertThat(file)
                .hasBinaryContent(
                        Cli.line(line + " --seed 1 --format", format).ok().bytes());
    }

    @ParameterizedTest
    @CsvSource({
        "noise -o, a.jpg, does not write .jpg",
        "noise -o, a.TIF, does not write .tif",
        "noise -o, a.r32, .r16",
        "noise -o, a.npz, .npy",
        "noise --size 4 -o, a.json, --format",
        "noise --size 4 -o, a.png, needs --size WxH",
        "generate -o, a.png, does not write .png",
        "generate -o, a.r16, does not write .r16",
        "generate -o, a.txt.gz, does not write .gz",
        "generate --save, a.npy, .state",
        "lab dice -o, a.svg, FILE.png"
    })
    void anEndingOfAnotherFormatIsRefused(String line, String name, String cause) {
        Cli.line(line, folder.resolve(name)).assertRefused(cause);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFormatThatIsAskedForGoesUnderAnyName() {
        Path file = folder.resolve("a.f32");
        Cli.line("noise --size 4x4 --format raw -o", file).ok();
        assertThat(file).hasSize(4 * 4 * Float.BYTES);
    }

    @Test
    void aStateGoesOnUnderTheNameThatItHas() throws IOException {
        Cli.line("generate --engine mt19937 --seed 5489 --count 9998 --save", folder.resolve("a.bin"))
                .ok();
        Path state = Files.move(folder.resolve("a.bin"), folder.resolve("a.json"));
        Cli.line("generate --count 1 --restore", state, "--save", state).ok();
        assertThat(Cli.line("generate --count 1 --restore", state).lines()).containsExactly("4123659995");
    }
}
