package dev.ransu.montecarlo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.montecarlo.JobDefinition.Detail;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the mean of whatever a {@link Kernel} computes.
 *
 * {@snippet :
 * Result result = MonteCarlo.of(Seed.of(42), 100_000_000, batch -> {
 *     double[] values = batch.output();
 *     batch.rng().fill(values);
 *     BulkMath.exp(values, values);
 * }).run(Threads.all());
 * result.confidenceInterval(0.95); // about e - 1
 * }
 *
 * <p>The samples are cut into fixed batches, each with a child stream of the seed. The result depends on the kernel,
 * seed, sample count, batch size, algorithm and target error, and on nothing else: not on threads, scheduler or
 * backend, nor on stopping and resuming. Memory does not grow with the sample count.
 *
 * <p>Instances are immutable: each setting returns a changed copy.
 *
 * <p>Means and variances are accumulated by the pairwise algorithm of T. F. Chan, G. H. Golub and R. J. LeVeque,
 * "Updating Formulae and a Pairwise Algorithm for Computing Sample Variances", Stanford University report
 * STAN-CS-79-773, 1979.
 */
public final class MonteCarlo {
    static final int MAX_OUTPUTS = 1 << 16;
    private static final int MAX_VALUES_IN_A_BATCH = 1 << 28;
    private static final int MAX_NAME_LENGTH = 1000;
    private static final int MIN_STATE_BITS = 128;
    private static final int DEFAULT_BATCH_SIZE = 4096;
    private static final Duration DEFAULT_CHECKPOINT_INTERVAL = Duration.ofSeconds(10);

    private final JobDefinition job;
    private final Target target;
    private final @Nullable Checkpoint checkpoint;
    private final Consumer<? super Result> progress;
    private final BooleanSupplier cancelled;

    private MonteCarlo(
            JobDefinition job,
            Target target,
            @Nullable Checkpoint checkpoint,
            Consumer<? super Result> progress,
            BooleanSupplier cancelled) {
        this.job = job;
        this.target = target;
        this.checkpoint = checkpoint;
        this.progress = progress;
        this.cancelled = cancelled;
    }

    /**
     * {@return a simulation with one output, in batches of 4096 samples, on xoshiro256++}
     *
     * @param seed the parent of the batches' seeds
     * @param samples the number of samples, at least 2; with a target error, the greatest number
     * @param kernel computes the samples of a batch
     * @throws IllegalArgumentException if {@code samples} is below 2
     */
    public static MonteCarlo of(Seed seed, long samples, Kernel kernel) {
        checkRange("the sample count", samples, 2, Long.MAX_VALUE);
        requireNonNull(seed, "seed");
        requireNonNull(kernel, "kernel");
        JobDefinition job = new JobDefinition(
                kernel, seed, Algorithm.XOSHIRO256_PLUS_PLUS, samples, DEFAULT_BATCH_SIZE, 1, Detail.MOMENTS);
        return new MonteCarlo(job, Target.NONE, null, _ -> {}, () -> false);
    }

    /**
     * {@return a copy that estimates several quantities from each sample}
     *
     * @param outputs the number of quantities, from 1 to 65,536
     * @throws IllegalArgumentException if {@code outputs} is out of range
     */
    public MonteCarlo outputs(int outputs) {
        checkRange("the output count", outputs, 1, MAX_OUTPUTS);
        return with(job.algorithm(), job.batchSize(), outputs);
    }

    /**
     * {@return a copy with another batch size, and so with other random values} When the simulation is run, the batch
     * size times the number of outputs must be at most 2<sup>28</sup>.
     *
     * @param samples the number of samples in a batch, from 1 to 2<sup>28</sup>
     * @throws IllegalArgumentException if {@code samples} is out of range
     */
    public MonteCarlo batchSize(int samples) {
        checkRange("the batch size", samples, 1, MAX_VALUES_IN_A_BATCH);
        return with(job.algorithm(), samples, job.outputs());
    }

    /**
     * {@return a copy on another engine}
     *
     * @param algorithm the engine of every batch's generator
     * @throws IllegalArgumentException if the engine has fewer than 128 bits of state, so that the batches' streams
     *     could overlap
     */
    public MonteCarlo algorithm(Algorithm algorithm) {
        if (algorithm.stateBits() < MIN_STATE_BITS) {
            throw new IllegalArgumentException(algorithm.id() + " has " + algorithm.stateBits()
                    + " bits of state, so the batches' streams could overlap: use an engine with at least "
                    + MIN_STATE_BITS);
        }
        return with(algorithm, job.batchSize(), job.outputs());
    }

    /**
     * Makes the run stop early, once every output's standard error is at or below its target and is reliable. It counts
     * as reliable when there are at least 1,024 samples, they vary by more than round-off, and their variance is itself
     * known to 7%, which takes about 200 hits of a rare event. The condition is tested after 16 batches, and then eight
     * times for each doubling of the number of batches.
     *
     * @param errors one target standard error for all outputs, or one for each; infinity ignores an output
     * @return a copy with these targets
     * @throws IllegalArgumentException if there is no target, or one is not positive
     */
    public MonteCarlo targetError(double... errors) {
        if (errors.length == 0) {
            throw new IllegalArgumentException("no target error was given");
        }
        for (double error : errors) {
            if (!(error > 0)) {
                throw new IllegalArgumentException("a target error must be above 0, not " + error);
            }
        }
        return new MonteCarlo(job, new Target(errors), checkpoint, progress, cancelled);
    }

    /**
     * {@return a copy that saves its work every 10 seconds} See {@link #checkpoint(Path, String, Duration)}.
     *
     * @param file the checkpoint file, on the default file system
     * @param jobName a name for what the kernel computes, of 1 to 1000 characters
     * @throws IllegalArgumentException if the name is empty, is too long, or has an unpaired surrogate
     */
    public MonteCarlo checkpoint(Path file, String jobName) {
        return checkpoint(file, jobName, DEFAULT_CHECKPOINT_INTERVAL);
    }

    /**
     * Makes the run resume from a file if it exists, and save to it periodically and when the run ends or is cancelled.
     * A run that is killed at any moment resumes to the same bits. The file is kept afterwards, and a run with more
     * samples or a smaller target error can continue from it.
     *
     * <p>To resume, the run recomputes a few saved batches on the calling thread, and refuses the file if the kernel
     * gives other values. Each save is written to {@code file + ".partial"} and then renamed. A lock on
     * {@code file + ".in-use"} keeps other runs out.
     *
     * @param file the checkpoint file, on the default file system
     * @param jobName a name for what the kernel computes, of 1 to 1000 characters; a file with another is refused
     * @param interval the least time between saves, zero or more
     * @return a copy that uses this checkpoint
     * @throws IllegalArgumentException if the name is empty, is too long, or has an unpaired surrogate, or if
     *     {@code interval} is negative
     */
    public MonteCarlo checkpoint(Path file, String jobName, Duration interval) {
        checkRange("the length of the job name", jobName.length(), 1, MAX_NAME_LENGTH);
        if (!UTF_8.newEncoder().canEncode(jobName)) {
            throw new IllegalArgumentException("the job name must not hold an unpaired surrogate");
        }
        if (interval.isNegative()) {
            throw new IllegalArgumentException("the checkpoint interval must not be negative: " + interval);
        }
        Checkpoint saved = new Checkpoint(requireNonNull(file, "file"), jobName, interval);
        return new MonteCarlo(job, target, saved, progress, cancelled);
    }

    /**
     * {@return a copy that reports the estimates so far after each round of batches}
     *
     * @param listener called on the thread that called {@code run}: about ten times a second, unless batches
     *     are slow
     */
    public MonteCarlo onProgress(Consumer<? super Result> listener) {
        return new MonteCarlo(job, target, checkpoint, requireNonNull(listener, "listener"), cancelled);
    }

    /**
     * {@return a copy that ends with {@link CancellationException} once the condition holds, as on an interrupt}
     *
     * @param condition asked before each round of batches, on the thread that called {@code run}
     */
    public MonteCarlo cancelWhen(BooleanSupplier condition) {
        return new MonteCarlo(job, target, checkpoint, progress, requireNonNull(condition, "condition"));
    }

    /**
     * Runs the simulation on the calling thread. See {@link #run(Scheduler)} for the details of each exception.
     *
     * @return the estimates
     * @throws IllegalArgumentException if the settings conflict, or the checkpoint is refused
     * @throws IllegalStateException if another run is using the checkpoint
     * @throws CancellationException if the run is cancelled, or the thread is interrupted
     * @throws ArithmeticException if the kernel writes a value that is not finite
     * @throws UncheckedIOException if the checkpoint cannot be read or written
     */
    public Result run() {
        return run(Threads.of(1));
    }

    /**
     * Runs the simulation on several threads. See {@link #run(Scheduler)} for the details of each exception.
     *
     * @param threads the threads that compute the batches
     * @return the estimates, which do not depend on the threads
     * @throws IllegalArgumentException if the settings conflict, or the checkpoint is refused
     * @throws IllegalStateException if another run is using the checkpoint
     * @throws CancellationException if the run is cancelled, or the thread is interrupted
     * @throws ArithmeticException if the kernel writes a value that is not finite
     * @throws UncheckedIOException if the checkpoint cannot be read or written
     */
    public Result run(Threads threads) {
        return run(new ThreadScheduler(requireNonNull(threads, "threads")));
    }

    /**
     * Runs the simulation with a scheduler. An exception from the kernel or a callback ends the run and reaches the
     * caller.
     *
     * @param scheduler decides where the batches are computed
     * @return the estimates, which do not depend on the scheduler
     * @throws IllegalArgumentException if the batch size times the number of outputs exceeds 2<sup>28</sup>; if there
     *     is neither one target error nor one for each output; or if the checkpoint is damaged, belongs to another
     *     kernel, job name, seed, engine, batch size or output count, or may be past this run's end
     * @throws IllegalStateException if another run is using the checkpoint, or the scheduler returns the tally of the
     *     wrong batches
     * @throws CancellationException if the run is cancelled, or the thread is interrupted; its interrupt flag stays set
     * @throws ArithmeticException if the kernel writes a value that is not finite
     * @throws UncheckedIOException if the checkpoint cannot be read or written. If only the last save fails, that is
     *     logged and the result is returned.
     */
    public Result run(Scheduler scheduler) {
        requireNonNull(scheduler, "scheduler");
        checkRange(
                "the batch size times the output count",
                (long) job.batchSize() * job.outputs(),
                1,
                MAX_VALUES_IN_A_BATCH);
        target.checkFits(job.outputs());
        JobDefinition measured =
                job.keeping(checkpoint != null ? Detail.WITNESSES : target.isSet() ? Detail.SHAPE : Detail.MOMENTS);
        try (Saver saver = checkpoint == null ? null : new Saver(checkpoint, measured, target)) {
            return new Run(measured, target, saver).finish(scheduler, progress, cancelled);
        }
    }

    private MonteCarlo with(Algorithm algorithm, int batchSize, int outputs) {
        JobDefinition changed =
                new JobDefinition(job.kernel(), job.seed(), algorithm, job.samples(), batchSize, outputs, job.detail());
        return new MonteCarlo(changed, target, checkpoint, progress, cancelled);
    }

    private static void checkRange(String what, long value, long least, long most) {
        if (value < least || value > most) {
            String bound = value < least ? "at least " + least : "at most " + most;
            throw new IllegalArgumentException(what + " must be " + bound + ", not " + value);
        }
    }
}
