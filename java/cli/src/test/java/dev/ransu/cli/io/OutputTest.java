package dev.ransu.cli.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.cli.Cli;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputTest {
    private final Terminal terminal = new Terminal(
            InputStream.nullInputStream(),
            Channels.newChannel(OutputStream.nullOutputStream()),
            OutputStream.nullOutputStream(),
            _ -> false);

    @TempDir
    Path folder;

    @Test
    void aFileAppearsOnlyWhenItIsWhole() throws IOException {
        Path file = folder.resolve("a file.txt");
        Output.write(terminal, file, out -> {
            out.write('a');
            out.close(); // As encoders do.
            assertThat(file).doesNotExist();
        });
        assertThat(file).hasContent("a");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void aFailureKeepsTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        assertThatIOException()
                .isThrownBy(() -> Output.write(terminal, file, out -> {
                    out.write('a');
                    throw new IOException();
                }));
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void replacingAFileKeepsItsLinkAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        Output.write(terminal, link, out -> out.write('a'));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("a");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void rootLeavesAFileToItsOwner() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "old");
        assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
        Files.setAttribute(file, "unix:uid", 1234);
        Files.setAttribute(file, "unix:gid", 5678);
        Output.write(terminal, file, out -> out.write('a'));
        assertThat(Files.readAttributes(file, "unix:uid,gid")).isEqualTo(Map.of("uid", 1234, "gid", 5678));
    }

    @ParameterizedTest
    @EnabledOnOs({OS.LINUX, OS.MAC})
    @ValueSource(
            strings = {
                "generate --seed 1 -o FILE --save OTHER",
                "generate --restore FILE -o OTHER",
                "lab histogram --dist normal --count 1000 --restore FILE -o OTHER",
                "compare -o FILE -o OTHER"
            })
    void oneFileUnderTwoNamesIsRefused(String line) throws IOException {
        byte[] state = Rng.ofSeed(Algorithm.PCG64, 1).save();
        String ending = line.startsWith("generate") ? "" : ".png";
        Path file = Files.write(folder.resolve("file" + ending), state);
        Path hard = Files.createLink(folder.resolve("hard" + ending), file);
        Path soft = Files.createSymbolicLink(folder.resolve("soft" + ending), file);
        for (Path other : List.of(hard, soft, folder.resolve("./file" + ending))) {
            Map<String, String> names = Map.of("FILE", file.toString(), "OTHER", other.toString());
            Cli.run(Stream.of(Cli.words(line))
                            .map(word -> names.getOrDefault(word, word))
                            .toArray(String[]::new))
                    .assertRefused("the same file as " + file);
        }
        assertThat(file).hasBinaryContent(state);
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void twoNamesOfAFileYetToBeMadeAreRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
        Cli.line("generate -o", folder.resolve("file"), "--save", link).assertRefused("the same file");
        Cli.line("generate --save /dev/stdout").assertRefused("the same file as standard output");
        Cli.line("generate -o /dev/null --save /dev/null").ok();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLinkToNothingMakesItsFileAndALoopIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
        Output.write(terminal, link, out -> out.write('a'));
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("file")).hasContent("a");

        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertThatIllegalArgumentException().isThrownBy(() -> Output.open(terminal, loop));
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aNamedPipeIsWrittenInPlace() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Process reader = new ProcessBuilder("cat", pipe.toString()).start();
        try {
            Output.write(terminal, pipe, out -> out.write('a'));
            assertThat(Files.isRegularFile(pipe)).isFalse();
            assertThat(reader.getInputStream()).hasContent("a");
        } finally {
            reader.destroy();
        }
    }

    @Test
    void aPlaceThatCannotBeWrittenIsBadInput() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Output.open(terminal, folder.resolve("missing/file")))
                .withMessageContaining("no such file or folder");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Output.open(terminal, folder))
                .withMessageStartingWith("cannot write " + folder);
    }
}
