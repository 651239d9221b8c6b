package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.roundsOf;
import static dev.ransu.montecarlo.Kernels.uniformAndSquare;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointFileTest {
    private Path folder;
    private Path file;

    @BeforeEach
    void chooseFile(@TempDir Path temporary) {
        folder = temporary;
        file = folder.resolve("run.checkpoint");
    }

    private static MonteCarlo saving(long samples, Path path) {
        return uniformAndSquare(samples).checkpoint(path, "uniform", Duration.ZERO);
    }

    @Test
    void aSecondRunIsRefusedUnderAnyNameUntilTheFirstEnds() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        Path linkedFolder = Files.createSymbolicLink(folder.resolve("here"), folder);
        Result first = saving(1000, file)
                .onProgress(_ -> {
                    for (Path name :
                            List.of(file, link, linkedFolder.resolve(".").resolve(file.getFileName()))) {
                        assertThatIllegalStateException()
                                .isThrownBy(saving(2000, name)::run)
                                .withMessage("another run is using the checkpoint " + name);
                    }
                })
                .run(roundsOf(4));
        assertThat(first).isEqualTo(uniformAndSquare(1000).run());
        assertThat(saving(2000, link).run()).isEqualTo(uniformAndSquare(2000).run());
    }

    @Test
    void savesGoThroughSymbolicLinksEvenToAFileYetToBeMade() throws IOException {
        Path target = Files.createDirectory(folder.resolve("store")).resolve("real");
        Files.createSymbolicLink(folder.resolve("step"), Path.of("store/real"));
        Files.createSymbolicLink(file, Path.of("step"));
        saving(1000, file).run(roundsOf(4));
        assertThat(Files.readSymbolicLink(file)).isEqualTo(Path.of("step"));
        assertThat(target.getParent().toFile().list()).containsExactly("real");
        Kernels.assertRefused(saving(900, target), target, "it holds 1000 samples");
    }

    @Test
    void aLoopOfLinksIsRefused() throws IOException {
        Files.createSymbolicLink(file, file.getFileName());
        assertThatExceptionOfType(UncheckedIOException.class)
                .isThrownBy(saving(1000, file)::run)
                .withMessageContaining("too many symbolic links");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-"})
    void savesKeepThePermissions(String permissions) throws IOException {
        Files.setPosixFilePermissions(Files.createFile(file), PosixFilePermissions.fromString(permissions));
        saving(1000, file).run(roundsOf(4));
        assertThat(file).isNotEmptyFile();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(permissions);
    }

    /** A folder that is not empty, where the run needs a file, stops even the superuser. */
    private void block(String ending) {
        assertThat(Path.of(file + ending, "obstacle").toFile().mkdirs()).isTrue();
    }

    private MonteCarlo failingToSaveAfter(long saved, long samples) {
        return saving(samples, file).onProgress(soFar -> {
            if (soFar.samples() == saved) {
                block(".partial");
            }
        });
    }

    @ParameterizedTest
    @ValueSource(longs = {1000, 1050})
    void theResultOutlivesAFailedLastSave(long samples) {
        Logger log = Logger.getLogger(MonteCarlo.class.getName());
        List<String> warnings = new ArrayList<>();
        log.setFilter(entry -> !warnings.add(entry.getMessage()));
        try {
            assertThat(failingToSaveAfter(800, samples).run(roundsOf(4)))
                    .isEqualTo(uniformAndSquare(samples).run());
        } finally {
            log.setFilter(null);
        }
        assertThat(warnings).singleElement().asString().contains("not saved", file.toString());
        assertThat(saving(800, file).run()).isEqualTo(uniformAndSquare(800).run());
    }

    @Test
    void anEarlierFailedSaveEndsTheRun() {
        assertThatExceptionOfType(UncheckedIOException.class)
                .isThrownBy(() -> failingToSaveAfter(400, 1000).run(roundsOf(4)))
                .withMessageContaining("cannot write the checkpoint " + file);
    }

    @Test
    void whereNoLockCanBeMadeAFinishedRunIsReadAndNoOtherStarts() throws IOException {
        Result result = saving(1050, file).run();
        byte[] saved = Files.readAllBytes(file);
        block(".in-use");
        assertThat(saving(1050, file).run()).isEqualTo(result);
        assertThatExceptionOfType(UncheckedIOException.class)
                .isThrownBy(() -> saving(2000, file).run(_ -> {
                    throw new AssertionError("work that could not be saved");
                }))
                .withMessageContaining("cannot lock the checkpoint " + file);
        assertThat(file).hasBinaryContent(saved);
    }
}
