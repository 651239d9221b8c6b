package dev.ransu.spark;

import static dev.ransu.spark.LocalSpark.SPARK;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.montecarlo.BrownianMotion;
import dev.ransu.montecarlo.Kernel;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;
import dev.ransu.spark.example.OptionPrice;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.TaskContext;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.TaskCompletionListener;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparkSchedulerTest {
    private static final Seed SEED = Seed.of(42);
    private static final Kernel PAYOFF = OptionPrice.payoff();
    /** It ends in a short batch. */
    private static final MonteCarlo PRICE = MonteCarlo.of(SEED, 1_000_003, PAYOFF);

    // Tasks run in this JVM, so they can reach static fields.
    private static final AtomicInteger FAILURES = new AtomicInteger();
    private static final CompletableFuture<Thread> TO_INTERRUPT = new CompletableFuture<>();
    private static final CountDownLatch KILLED = new CountDownLatch(1);

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 8})
    void anyPartitioningGivesTheLocalBits(int partitions) {
        assertThat(PRICE.run(SparkScheduler.of(SPARK).partitions(partitions))).isEqualTo(PRICE.run());
    }

    @Test
    void theExampleAgreesWithBlackAndScholes() {
        Result price = PRICE.run(SparkScheduler.of(SPARK));
        assertThat(price.standardError()).isLessThan(0.02);
        assertThat(price.mean()).isCloseTo(10.450584, within(4 * price.standardError()));
    }

    @Test
    void severalOutputsAndATargetErrorStopWhereALocalRunDoes() {
        MonteCarlo simulation = MonteCarlo.of(SEED, Long.MAX_VALUE, batch -> {
                    batch.rng().fill(batch.output(0));
                    batch.rng().fill(batch.output(1));
                })
                .outputs(2)
                .batchSize(100)
                .algorithm(Algorithm.PHILOX4X32_10)
                .targetError(0.006);
        assertThat(simulation.run(SparkScheduler.of(SPARK).partitions(2))).isEqualTo(simulation.run());
    }

    @Test
    void quasiPathsDistributionsAndCostlySamplesGiveTheLocalBits() {
        BrownianMotion motion = BrownianMotion.at(0.5, 1);
        MonteCarlo paths = MonteCarlo.of(
                        SEED, 1 << 16, batch -> motion.fill(batch, new double[][] {batch.output(0), batch.output(1)}))
                .outputs(2)
                .quasi(2)
                .distribution(1);
        Result onSpark = paths.run(SparkScheduler.of(SPARK).partitions(3));
        assertThat(onSpark).isEqualTo(paths.run());
        assertThat(onSpark.covariance(0, 1)).isEqualTo(paths.run().covariance(0, 1));
        assertThat(onSpark.quantile(1, 0.975).value()).isCloseTo(1.959964, within(0.002));

        MonteCarlo chains = MonteCarlo.ofEach(SEED, 20, rng -> rng.nextGaussian());
        assertThat(chains.run(SparkScheduler.of(SPARK))).isEqualTo(chains.run());
    }

    @Test
    void aTaskThatFailsHalfWayIsNotCountedTwice() {
        Kernel failing = batch -> {
            if (batch.index() % 100 == 50 && TaskContext.get().attemptNumber() == 0) {
                FAILURES.incrementAndGet();
                throw new IllegalStateException("on purpose");
            }
            PAYOFF.run(batch);
        };
        Result result = MonteCarlo.of(SEED, 1_000_003, failing).run(SparkScheduler.of(SPARK));
        assertThat(FAILURES).hasPositiveValue();
        assertThat(result).isEqualTo(PRICE.run());
    }

    @Test
    void theNumberOfTasksDoesNotGrowWithTheSamples() {
        LongAccumulator tasks = SPARK.sparkContext().longAccumulator();
        Kernel counting = _ -> {
            if (tasks.isZero()) {
                tasks.add(1);
            }
        };
        Result result = MonteCarlo.of(SEED, 100_000, counting)
                .batchSize(1)
                .run(SparkScheduler.of(SPARK).partitions(2).roundTime(Duration.ofDays(1000)));
        assertThat(result.samples()).isEqualTo(100_000);
        assertThat(tasks.value()).as("a trial round and the rest").isEqualTo(4);
    }

    @Test
    void shortRoundsReportAndSaveSoThatALocalRunCanFinish(@TempDir Path folder) {
        MonteCarlo saved = PRICE.checkpoint(folder.resolve("price"), "price");
        List<Long> reported = new ArrayList<>();
        SparkScheduler scheduler = SparkScheduler.of(SPARK).partitions(3).roundTime(Duration.ofNanos(1));
        assertThatThrownBy(() -> saved.onProgress(result -> reported.add(result.samples()))
                        .cancelWhen(() -> reported.size() == 2)
                        .run(scheduler))
                .isInstanceOf(CancellationException.class);
        assertThat(reported).containsExactly(3 * 4096L, 6 * 4096L);
        assertThat(saved.run()).isEqualTo(PRICE.run());
    }

    @Test
    void anInterruptEndsTheRunAndItsTask() throws InterruptedException {
        SparkScheduler scheduler = SparkScheduler.of(SPARK).partitions(1).roundTime(Duration.ofDays(1000));
        TO_INTERRUPT.complete(Thread.currentThread());
        // Left alone, the second round would take 100 seconds.
        Kernel slow = batch -> {
            if (batch.index() == 1) {
                TaskContext.get().addTaskCompletionListener((TaskCompletionListener) _ -> KILLED.countDown());
                TO_INTERRUPT.join().interrupt();
            }
            LockSupport.parkNanos(100_000_000);
        };
        assertThatThrownBy(() -> MonteCarlo.of(SEED, 1000, slow).batchSize(1).run(scheduler))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(KILLED.await(30, SECONDS)).isTrue();
    }

    @Test
    void whatTheKernelThrowsReachesTheCallerAsInALocalRun() {
        MonteCarlo broken = MonteCarlo.of(SEED, 10, batch -> batch.output()[3] = Double.NaN);
        assertThatThrownBy(() -> broken.run(SparkScheduler.of(SPARK))).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void aKernelThatCannotBeSentIsNamedAsTheCause() {
        Object local = new Object();
        AtomicBoolean ran = new AtomicBoolean();
        MonteCarlo simulation = MonteCarlo.of(SEED, 10, _ -> ran.set(local.hashCode() != 0));
        assertThatThrownBy(() -> simulation.run(SparkScheduler.of(SPARK))).hasMessageContaining("not serializable");
    }

    @Test
    void refusesBadSettings() {
        SparkScheduler scheduler = SparkScheduler.of(SPARK);
        assertThatIllegalArgumentException().isThrownBy(() -> scheduler.partitions(0));
        assertThatIllegalArgumentException().isThrownBy(() -> scheduler.partitions(1_000_001));
        assertThatIllegalArgumentException().isThrownBy(() -> scheduler.roundTime(Duration.ZERO));
    }
}
