package dev.ransu.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the real hosts in a scratch folder. */
record Programs(Path folder) {
    /** Returns what the command prints, and skips the test if it is missing or fails. */
    String require(String... command) throws InterruptedException {
        try {
            assumeTrue(exitCode(command) == 0, () -> String.join(" ", command) + " failed");
            return Files.readString(folder.resolve("out")).strip();
        } catch (IOException e) {
            return abort(command[0] + " is not installed");
        }
    }

    List<String> run(String... command) throws IOException, InterruptedException {
        assertThat(exitCode(command))
                .as(Files.readString(folder.resolve("err")))
                .isZero();
        return Files.readAllLines(folder.resolve("out"));
    }

    String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private int exitCode(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("%s ends", command[0])
                    .isTrue();
            return process.exitValue();
        } finally {
            process.destroyForcibly();
        }
    }
}
