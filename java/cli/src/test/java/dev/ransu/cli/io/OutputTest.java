package dev.ransu.cli.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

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
