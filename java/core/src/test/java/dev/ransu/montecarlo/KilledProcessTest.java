package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.BATCH_SIZE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class KilledProcessTest {
    private static final String NAME = "killed";

    /** Runs without end and saves after every batch, so that it is nearly always in the middle of a save. */
    static final class Victim {
        private Victim() {}

        static void main(String[] args) {
            Kernels.uniformAndSquare(Long.MAX_VALUE)
                    .checkpoint(Path.of(args[0]), NAME, Duration.ZERO)
                    .onProgress(result -> System.out.println(result.samples()))
                    .cancelWhen(System.out::checkError) // ends by itself if the test has gone
                    .run(Kernels.roundsOf(1));
        }
    }

    @Test
    @Timeout(180)
    void aRunKilledAgainAndAgainResumesToTheSameBits(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("run.checkpoint");
        long reported = 0;
        for (int reports : new int[] {1, 5, 23, 40}) {
            long further = runAndKill(file, reports);
            assertThat(further).isGreaterThanOrEqualTo(reported + (long) reports * BATCH_SIZE);
            reported = further;
        }

        long samples = 5_000_050;
        AtomicLong firstBatch = new AtomicLong(Long.MAX_VALUE);
        Result resumed = Kernels.uniformAndSquare(samples)
                .checkpoint(file, NAME)
                .run(offered -> {
                    firstBatch.accumulateAndGet(offered.first, Math::min);
                    return offered.run();
                });
        assertThat(resumed).isEqualTo(Kernels.uniformAndSquare(samples).run());
        assertThat(firstBatch.get() * BATCH_SIZE).isBetween(reported, samples);
        assertThat(folder.toFile().list()).containsExactly("run.checkpoint");
    }

    @Test
    @Timeout(180)
    void anotherProcessIsRefusedEvenAfterThisOneReadTheFileAndWasRefused(@TempDir Path folder) {
        Path file = folder.resolve("run.checkpoint");
        MonteCarlo simulation = Kernels.uniformAndSquare(BATCH_SIZE).checkpoint(file, NAME);
        simulation.run(offered -> {
            assertThat(file).binaryContent().isNotEmpty();
            assertThatIllegalStateException().isThrownBy(simulation::run);
            assertThatCode(() -> {
                        Process rival = victim(file).start();
                        try (BufferedReader errors = rival.errorReader()) {
                            assertThat(rival.inputReader().readLine()).isNull();
                            assertThat(errors.readAllAsString()).contains("another run is using the checkpoint");
                        } finally {
                            rival.destroyForcibly();
                        }
                    })
                    .doesNotThrowAnyException();
            return offered.run();
        });
    }

    private static ProcessBuilder victim(Path file) {
        return new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dransu.backend=scalar",
                "-cp",
                System.getProperty("java.class.path"),
                Victim.class.getName(),
                file.toString());
    }

    /** Returns the sample count in the last report read. */
    private static long runAndKill(Path file, int reports) throws IOException, InterruptedException {
        Process process =
                victim(file).redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try (BufferedReader out = process.inputReader()) {
            String last = out.lines().skip(reports - 1).findFirst().orElseThrow();
            assertThatIllegalStateException()
                    .isThrownBy(Kernels.uniformAndSquare(1000).checkpoint(file, NAME)::run)
                    .withMessageContaining("another run");
            assertThat(process.destroyForcibly().waitFor()).isNotZero();
            return Long.parseLong(last);
        } finally {
            process.destroyForcibly();
        }
    }
}
