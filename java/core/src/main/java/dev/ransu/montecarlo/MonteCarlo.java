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
 * seed, sample count, batch size, algorithm and target error, and on nothing else: not on threads, scheduler or backend,
 * nor on stopping and resuming. Memory does not grow with the sample count.
 *
 * <p>Instances are immutable: each setting returns a changed copy.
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
     * @param seed the parent of the batches' streams
     * @param samples how many samples to take, at least 2; with a target error, the most to take
     * @param kernel computes the samples of a batch
     */
    public static MonteCarlo of(Seed seed, long samples, Kernel kernel) {
        checkRange("the sample count", samples, 2, Long.MAX_VALUE);
        requireNonNull(seed, "seed");
        requireNonNull(kernel, "kernel");
        JobDefinition job = new JobDefinition(kernel, seed, Algorithm.XOSHIRO256_PLUS_PLUS, samples, DEFAULT_BATCH_SIZE, 1, Detail.MOMENTS);
        return new MonteCarlo(job, Target.NONE, null, _ -> {}, () -> false);
    }

    /**
     * {@return a copy that estimates several quantities from each sample}
     *
     * @param outputs how many, from 1 to 65,536
     */
    public MonteCarlo outputs(int outputs) {
        checkRange("the output count", outputs, 1, MAX_OUTPUTS);
        return with(job.algorithm(), job.batchSize(), outputs);
    }

    /**
     * {@return a copy with another batch size, and so with other random values}
     *
     * @param samples the samples in a batch, at least 1; times the output count, at most 2^28
     */
    public MonteCarlo batchSize(int samples) {
        checkRange("the batch size", samples, 1, MAX_VALUES_IN_A_BATCH);
        return with(job.algorithm(), samples, job.outputs());
    }

    /**
     * {@return a copy on another engine}
     *
     * @param algorithm an engine with at least 128 bits of state; with fewer, the batches' streams could overlap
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
     * Stops early, once every output's standard error is at or below its target and can be trusted. That takes 1,024
     * samples, more variation than round-off, and a variance that is itself known to 7%, as from 200 hits of a
     * rare event. It is tested after 16 batches and then eight times for each doubling.
     *
     * @param errors one positive target for all outputs, or one for each; infinity ignores an output
     * @return a copy with these targets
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
     * {@return a copy that saves its work every 10 seconds; see the other form}
     *
     * @param file where to save
     * @param jobName what the kernel computes
     */
    public MonteCarlo checkpoint(Path file, String jobName) {
        return checkpoint(file, jobName, DEFAULT_CHECKPOINT_INTERVAL);
    }

    /**
     * Resumes from the file if it exists, and saves to it now and then and when the run ends or is cancelled. A run
     * killed at any moment resumes to the same bits. The file is kept afterwards, and a run with more samples or a
     * smaller target error can go on from it.
     *
     * <p>To resume, the run computes a few saved batches again on the calling thread, and refuses the file if the kernel
     * gives other values. It locks the file against other runs.
     *
     * @param file where to save, on the default file system; each save passes through {@code file + ".partial"}, and
     *     the lock is held on {@code file + ".in-use"}
     * @param jobName what the kernel computes, in 1 to 1000 characters
     * @param interval the least time between saves
     * @return a copy that uses this checkpoint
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

    /** {@return the estimates, computed on the calling thread; see {@link #run(Scheduler)} for what can be thrown} */
    public Result run() {
        return run(Threads.of(1));
    }

    /**
     * {@return the estimates; see {@link #run(Scheduler)} for what can be thrown}
     *
     * @param threads where the batches are computed
     */
    public Result run(Threads threads) {
        return run(new ThreadScheduler(requireNonNull(threads, "threads")));
    }

    /**
     * Runs the simulation. What the kernel or a callback throws ends the run and reaches the caller.
     *
     * @param scheduler decides where the batches are computed
     * @return the estimates
     * @throws IllegalArgumentException if the settings do not fit together, or if the checkpoint is damaged, belongs to
     *     another kernel, job name, seed, engine, batch size or output count, or may be past this run's end
     * @throws IllegalStateException if another run is using the checkpoint
     * @throws CancellationException if cancelled, or if the thread is interrupted; it stays so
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
        JobDefinition changed = new JobDefinition(job.kernel(), job.seed(), algorithm, job.samples(), batchSize, outputs, job.detail());
        return new MonteCarlo(changed, target, checkpoint, progress, cancelled);
    }

    private static void checkRange(String what, long value, long least, long most) {
        if (value < least || value > most) {
            String bound = value < least ? "at least " + least : "at most " + most;
            throw new IllegalArgumentException(what + " must be " + bound + ", not " + value);
        }
    }
}
