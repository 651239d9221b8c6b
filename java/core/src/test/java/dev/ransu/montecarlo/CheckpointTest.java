package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.BATCH_SIZE;
import static dev.ransu.montecarlo.Kernels.UNIFORM_AND_SQUARE;
import static dev.ransu.montecarlo.Kernels.roundsOf;
import static dev.ransu.montecarlo.Kernels.uniformAndSquare;
import static dev.ransu.montecarlo.Kernels.watched;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
    private static final String NAME = "uniform and square, 乱数";

    private final List<Long> started = new ArrayList<>();
    private final List<Long> scheduled = new ArrayList<>();
    private Path file;

    @BeforeEach
    void chooseFile(@TempDir Path folder) {
        file = folder.resolve("run.checkpoint");
    }

    private MonteCarlo saving(long samples) {
        return watched(samples, started::add).checkpoint(file, NAME);
    }

    /** Notes the batches that it is offered. A resumed run checks its kernel without its scheduler. */
    private Scheduler noting(Scheduler scheduler) {
        return offered -> {
            Tally tally = scheduler.run(offered);
            LongStream.range(tally.first(), tally.end()).forEach(scheduled::add);
            return tally;
        };
    }

    @Test
    void aCancelledRunResumesWhereItStopped() {
        MonteCarlo cancelled = saving(5050).cancelWhen(() -> started.size() >= 20);
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> cancelled.run(noting(roundsOf(7))));
        assertThat(saving(5050).run(noting(Batches::run)))
                .isEqualTo(uniformAndSquare(5050).run());
        assertThat(scheduled).hasSize(51).doesNotHaveDuplicates();
        assertThat(started)
                .as("two first batches and two extremes check the kernel")
                .hasSize(51 + 4);
        assertThat(file.getParent().toFile().list()).containsExactly("run.checkpoint");
    }

    @Test
    void anInterruptedRunStillSaves() {
        MonteCarlo interrupted =
                saving(5000).onProgress(_ -> Thread.currentThread().interrupt());
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> interrupted.run(noting(roundsOf(7))));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(saving(5000).run(noting(Batches::run)))
                .isEqualTo(uniformAndSquare(5000).run());
        assertThat(scheduled).hasSize(50);
    }

    @Test
    void aFinishedRunGivesItsResultAgainAndCanBeExtended() {
        Result first = saving(1300).run(noting(Batches::run));
        assertThat(saving(1300).run(noting(Batches::run))).isEqualTo(first);
        assertThat(scheduled).hasSize(13);
        assertThat(saving(1350).run(noting(Batches::run)))
                .isEqualTo(uniformAndSquare(1350).run());
        assertThat(saving(9000).run(noting(Batches::run)))
                .isEqualTo(uniformAndSquare(9000).run());
        assertThat(scheduled).as("only the short batch ran twice").hasSize(91);
    }

    @Test
    void aRunThatMetItsTargetStopsThereAgainAndCanGoOnToASmallerOne() throws IOException {
        for (double error : new double[] {0.004, 0.004, 0.002}) {
            assertThat(saving(1_000_000).targetError(error).run(noting(Batches::run)))
                    .isEqualTo(uniformAndSquare(1_000_000).targetError(error).run(Threads.of(3)));
        }
        assertThat(scheduled).doesNotHaveDuplicates();
        assertRefused(saving(1_000_000).targetError(0.004), "smaller target error");
    }

    @Test
    void anotherJobsCheckpointIsRefused() throws IOException {
        saving(2000).run();
        assertRefused(saving(2000).checkpoint(file, "other"), "its job name is " + NAME + ", not other");
        MonteCarlo reseeded =
                MonteCarlo.of(Seed.of(43), 2000, UNIFORM_AND_SQUARE).outputs(2).batchSize(BATCH_SIZE);
        assertRefused(reseeded.checkpoint(file, NAME), "its seed is");
        assertRefused(saving(2000).algorithm(Algorithm.MT19937), "its engine is xoshiro256++, not mt19937");
        assertRefused(saving(2000).batchSize(50), "its batch size is 100, not 50");
        assertRefused(saving(2000).outputs(3), "its output count is 2, not 3");
        assertRefused(saving(1999), "it holds 2000 samples, more than the 1999 asked for");
    }

    @Test
    void everyFlippedByteAndEveryTruncationIsRefused() throws IOException {
        saving(700).run();
        byte[] good = Files.readAllBytes(file);
        for (int i = 0; i < good.length; i++) {
            byte[] flipped = good.clone();
            flipped[i] ^= 0x10;
            Files.write(file, flipped);
            assertRefused(saving(700), i < 8 ? "not a Ransu checkpoint" : i < 12 ? "version" : "damaged");
            Files.write(file, Arrays.copyOf(good, i + 1 == good.length ? i + 2 : i + 1));
            assertRefused(saving(700), file.toString());
        }
    }

    @Test
    void anEmptyFileOrAHalfWrittenSaveIsNoObstacle() throws IOException {
        Files.createFile(file);
        Files.writeString(file.resolveSibling("run.checkpoint.partial"), "RANSU-M");
        assertThat(saving(700).run()).isEqualTo(uniformAndSquare(700).run());
    }

    @Test
    void anUnusablePlaceIsFoundBeforeAnyWork() {
        for (Path place : List.of(file.resolve("no/such/folder"), file.getParent())) {
            assertThatExceptionOfType(UncheckedIOException.class)
                    .isThrownBy(saving(700).checkpoint(place, NAME)::run)
                    .withMessageContaining(place.toString());
        }
        assertThat(started).isEmpty();
    }

    @Test
    void badSettingsAreRefused() {
        for (String name : List.of("", "x".repeat(1001), "half a pair \ud83c")) {
            assertThatIllegalArgumentException().isThrownBy(() -> saving(700).checkpoint(file, name));
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> saving(700).checkpoint(file, NAME, Duration.ofSeconds(-1)));
    }

    private void assertRefused(MonteCarlo simulation, String why) throws IOException {
        Kernels.assertRefused(simulation, file, why);
    }
}
