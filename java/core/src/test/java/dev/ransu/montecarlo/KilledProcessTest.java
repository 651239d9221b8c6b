package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.BATCH_SIZE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Threads;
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
        Result resumed = Kernels.watched(samples, index -> firstBatch.accumulateAndGet(index, Math::min))
                .checkpoint(file, NAME)
                .run(Threads.of(3));
        assertThat(resumed).isEqualTo(Kernels.uniformAndSquare(samples).run());
        assertThat(firstBatch.get() * BATCH_SIZE).isBetween(reported, samples);
    }

    /** Returns the sample count in the last report read. */
    private static long runAndKill(Path file, int reports) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dransu.backend=scalar",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader out = process.inputReader()) {
            String last = out.lines().skip(reports - 1).findFirst().orElseThrow();
            assertThat(process.destroyForcibly().waitFor()).isNotZero();
            return Long.parseLong(last);
        } finally {
            process.destroyForcibly();
        }
    }
}
