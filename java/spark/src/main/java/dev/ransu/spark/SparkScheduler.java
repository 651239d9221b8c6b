package dev.ransu.spark;

import static java.util.Objects.requireNonNull;

import dev.ransu.montecarlo.Batches;
import dev.ransu.montecarlo.Scheduler;
import dev.ransu.montecarlo.Tally;
import dev.ransu.spark.internal.Serialized;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

/**
 * Runs a Monte Carlo simulation on Spark. The result has the bits of a local run, whatever the partitions and however
 * often tasks are retried.
 *
 * {@snippet :
 * Result result = MonteCarlo.of(Seed.of(42), 1_000_000_000_000L, kernel).run(SparkScheduler.of(spark));
 * }
 *
 * <p>The work goes out in rounds of one Spark job each. Between rounds the driver reports progress, saves the
 * checkpoint and checks for cancellation; an interrupt cancels the job under way. Each round is sized by the speed of
 * the last, so make a scheduler for each simulation, and use it from one thread.
 */
public final class SparkScheduler implements Scheduler {
    private static final int TASKS_PER_CORE = 3;
    private static final int ADAPT_TO_CORES = 0;
    private static final int KILL_CHECKS_PER_TASK = 256;

    private final JavaSparkContext context;
    private final int partitions;
    private final Duration roundTime;

    /** How many batches are expected to fit into a round. */
    private long roundBatches;

    private SparkScheduler(JavaSparkContext context, int partitions, Duration roundTime) {
        this.context = context;
        this.partitions = partitions;
        this.roundTime = roundTime;
    }

    /**
     * {@return a scheduler whose rounds take about a minute} The number of tasks in a round is three times Spark's
     * default parallelism.
     *
     * @param spark a classic session: Spark Connect cannot run these jobs
     */
    public static SparkScheduler of(SparkSession spark) {
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        return new SparkScheduler(context, ADAPT_TO_CORES, Duration.ofMinutes(1));
    }

    /**
     * {@return a copy with a fixed number of tasks in each round}
     *
     * @param partitions the number of tasks, from 1 to 1,000,000
     * @throws IllegalArgumentException if {@code partitions} is out of range
     */
    public SparkScheduler partitions(int partitions) {
        return new SparkScheduler(context, Partitions.check(partitions), roundTime);
    }

    /**
     * {@return a copy that aims at rounds of another length} Shorter rounds report progress and save more often; longer
     * ones leave cores idle less often.
     *
     * @param time the intended duration of a round, above zero
     * @throws IllegalArgumentException if {@code time} is zero or negative
     */
    public SparkScheduler roundTime(Duration time) {
        if (!time.isPositive()) {
            throw new IllegalArgumentException("the time of a round must be above zero, not " + time);
        }
        return new SparkScheduler(context, partitions, time);
    }

    /**
     * Computes one round of batches as a Spark job. If a kernel throws and Spark runs out of retries, the kernel's
     * exception is rethrown here.
     *
     * @throws IllegalStateException if the job fails for another reason, such as a kernel that is not serializable
     * @throws CancellationException if the thread is interrupted; its interrupt flag stays set
     */
    @Override
    public Tally run(Batches batches) {
        // Asked each time, because executors come and go.
        int tasks = partitions == ADAPT_TO_CORES ? TASKS_PER_CORE * context.defaultParallelism() : partitions;
        Batches round = batches.limit(Math.max(tasks, roundBatches));
        long start = System.nanoTime();
        Tally tally = await(submit(round.split(tasks))).stream()
                .map(bytes -> Serialized.read(bytes, Tally.class))
                .reduce(Tally::followedBy)
                .orElseThrow();
        double seconds = (System.nanoTime() - start) * 1e-9;
        roundBatches = (long) (round.count() / seconds * (roundTime.getSeconds() + roundTime.getNano() * 1e-9));
        return tally;
    }

    /**
     * Starts the job. Spark may be configured to serialize data with Kryo, which cannot write Ransu's classes. So the
     * batches travel in the closure, which always uses Java serialization, and the tallies come back as bytes.
     */
    private Future<List<byte[]>> submit(List<Batches> parts) {
        List<Integer> indices = IntStream.range(0, parts.size()).boxed().toList();
        return context.parallelize(indices, parts.size())
                .map(index -> Serialized.write(compute(parts.get(index))))
                .collectAsync();
    }

    /** Runs one task's batches in slices. Spark kills a task only by setting a flag, so it is polled between slices. */
    private static Tally compute(Batches part) {
        return part.split(KILL_CHECKS_PER_TASK).stream()
                .map(slice -> {
                    if (TaskContext.get().isInterrupted()) {
                        throw new TaskKilledException();
                    }
                    return slice.run();
                })
                .reduce(Tally::followedBy)
                .orElseThrow();
    }

    private static <T> T await(Future<T> job) {
        try {
            return job.get();
        } catch (InterruptedException e) {
            job.cancel(true);
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            Throwable jobFailure = requireNonNull(e.getCause());
            throw jobFailure.getCause() instanceof RuntimeException thrownByTask
                    ? thrownByTask
                    : new IllegalStateException(jobFailure.getMessage(), jobFailure);
        }
    }
}
