package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.SEED;
import static dev.ransu.montecarlo.Kernels.roundsOf;
import static dev.ransu.montecarlo.Kernels.uniformAndSquare;
import static dev.ransu.montecarlo.Kernels.watched;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ransu.Algorithm;
import dev.ransu.Threads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Phaser;
import java.util.concurrent.locks.LockSupport;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class MonteCarloTest {
    @ParameterizedTest
    @ValueSource(longs = {2, 99, 100, 101, 6400, 300_007})
    void anyNumberOfThreadsGivesTheSameBits(long samples) {
        Result expected = uniformAndSquare(samples).run(Batches::run);
        assertThat(expected.samples()).isEqualTo(samples);
        for (int threads : new int[] {1, 2, 7}) {
            assertThat(uniformAndSquare(samples).run(Threads.of(threads))).isEqualTo(expected);
        }
    }

    @Test
    void batchesRunAtOnceAndMayFinishInAnyOrder() {
        Phaser meeting = new Phaser(3);
        Result result = watched(2000, index -> {
                    if (index < 3) {
                        meeting.arriveAndAwaitAdvance();
                        LockSupport.parkNanos(
                                Duration.ofMillis(60 * (2 - index)).toNanos());
                    }
                })
                .run(Threads.of(3));
        assertThat(result).isEqualTo(uniformAndSquare(2000).run());
    }

    /** Guards against drift in the seeding, the sums and the tree. */
    @Test
    void theBitsNeverChange() {
        assertThat(uniformAndSquare(12_345).run())
                .hasToString(
                        "0.4996922617579025 +/- 0.0025811324841234864, 0.3319311075137034 +/- 0.0026649099120917763 from 12345 samples");
    }

    @Test
    void aBatchHasItsChildStreamAndFreshOutputs() {
        List<Integer> sizes = new ArrayList<>();
        MonteCarlo.of(SEED, 25, batch -> {
                    assertThat(batch.rng().save())
                            .isEqualTo(SEED.child(batch.index())
                                    .rng(Algorithm.PCG64)
                                    .save());
                    assertThat(batch.output()).hasSize(batch.size()).containsOnly(0);
                    Arrays.fill(batch.output(), 1);
                    sizes.add(batch.size());
                })
                .batchSize(10)
                .algorithm(Algorithm.PCG64)
                .run();
        assertThat(sizes).containsExactly(10, 10, 5);
    }

    @Test
    void progressGivesTheResultsOfShorterRunsOnTheCallingThread() {
        List<Result> reports = new ArrayList<>();
        uniformAndSquare(1050).onProgress(reports::add).run(roundsOf(4));
        assertThat(reports).extracting(Result::samples).containsExactly(400L, 800L, 1000L, 1050L);
        assertThat(reports)
                .allSatisfy(report -> assertThat(report)
                        .isEqualTo(uniformAndSquare(report.samples()).run()));

        List<Thread> callers = new ArrayList<>();
        uniformAndSquare(1050)
                .onProgress(_ -> callers.add(Thread.currentThread()))
                .run(Threads.of(3));
        assertThat(callers).containsOnly(Thread.currentThread());
    }

    @Test
    void aConditionCancelsAnEndlessRun() {
        List<Result> reports = new ArrayList<>();
        MonteCarlo endless =
                uniformAndSquare(Long.MAX_VALUE).onProgress(reports::add).cancelWhen(() -> reports.size() == 2);
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> endless.run(Threads.of(2)));
        assertThat(reports).hasSize(2);
    }

    @Test
    void anInterruptCancelsAndStaysSet() {
        Thread caller = Thread.currentThread();
        MonteCarlo endless = watched(Long.MAX_VALUE, index -> {
            if (index == 50) {
                caller.interrupt();
            }
        });
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> endless.run(Threads.of(3)));
        assertThat(Thread.interrupted()).isTrue();
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> endless.run(Batches::run));
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aKernelsFailureReachesTheCaller() {
        RuntimeException failure = new IllegalStateException("no such rate");
        MonteCarlo failing = watched(Long.MAX_VALUE, index -> {
            if (index == 50) {
                throw failure;
            }
        });
        assertThatThrownBy(() -> failing.run(Threads.of(3))).isSameAs(failure);
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.NEGATIVE_INFINITY})
    void aValueThatWouldSpoilTheResultIsReported(double value) {
        MonteCarlo simulation =
                MonteCarlo.of(SEED, 100_000, batch -> batch.output()[7] = batch.index() == 3 ? value : 1);
        assertThatExceptionOfType(ArithmeticException.class)
                .isThrownBy(simulation::run)
                .withMessageStartingWith("output 0 of batch 3")
                .withMessageEndingWith(value + " at sample 7");
    }

    @Test
    void enginesWithLittleStateAreRefused() {
        MonteCarlo simulation = uniformAndSquare(1000);
        for (Algorithm small : List.of(Algorithm.SPLITMIX64, Algorithm.XORSHIFT64, Algorithm.PCG32, Algorithm.RANDU)) {
            assertRefused(() -> simulation.algorithm(small), small.id());
        }
        assertThat(simulation.algorithm(Algorithm.XORSHIFT128_PLUS).run()).isNotEqualTo(simulation.run());
    }

    @Test
    void badSettingsAreRefused() {
        MonteCarlo simulation = uniformAndSquare(1000);
        assertRefused(() -> uniformAndSquare(1), "sample count must be at least 2");
        assertRefused(() -> simulation.batchSize(0), "batch size must be at least 1");
        assertRefused(() -> simulation.outputs(65_537), "output count must be at most 65536");
        assertRefused(() -> simulation.outputs(65_536).batchSize(65_536).run(), "times the output count");
        assertRefused(simulation::targetError, "no target");
        assertRefused(() -> simulation.targetError(0), "above 0");
        assertRefused(() -> simulation.targetError(1, Double.NaN), "NaN");
        assertRefused(() -> simulation.targetError(1, 1, 1).run(), "3 target errors");
    }

    private static void assertRefused(ThrowingCallable call, String why) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(why);
    }
}
