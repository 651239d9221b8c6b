package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Settings.checkRange;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.internal.sobol.DirectionNumbers;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Estimates the mean, and other properties, of whatever a {@link Kernel} computes.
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
 * the seed and the settings, and on nothing else: not on threads, scheduler or backend, nor on stopping and resuming.
 * Memory grows only with the logarithm of the sample count.
 *
 * <p>Instances are immutable: each setting returns a changed copy.
 *
 * <p>Means and variances are accumulated by the pairwise algorithm of T. F. Chan, G. H. Golub and R. J. LeVeque,
 * "Updating Formulae and a Pairwise Algorithm for Computing Sample Variances", Stanford University report
 * STAN-CS-79-773, 1979.
 */
public final class MonteCarlo {
    static final int MAX_OUTPUTS = 1 << 16;
    static final int MAX_DISTRIBUTIONS = 1 << 10;
    private static final int MAX_REPLICATES = 1 << 10;
    private static final int MAX_NAME_LENGTH = 1000;
    private static final int MIN_STATE_BITS = 128;
    private static final Duration DEFAULT_CHECKPOINT_INTERVAL = Duration.ofSeconds(10);

    private final Settings settings;

    private MonteCarlo(Settings settings) {
        this.settings = settings;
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
        return new MonteCarlo(new Settings(requireNonNull(kernel, "kernel"), requireNonNull(seed, "seed"), samples));
    }

    /**
     * {@return a simulation whose samples are costly, such as whole Markov chains} Each is a batch of its own, so that
     * even a few of them are shared among threads, reported and saved. Sample i draws from {@code seed.child(i)}.
     *
     * @param seed the parent of the samples' seeds
     * @param samples the number of samples, at least 2; with a target error, the greatest number
     * @param function computes one sample
     * @throws IllegalArgumentException if {@code samples} is below 2
     */
    public static MonteCarlo ofEach(Seed seed, long samples, SampleFunction function) {
        requireNonNull(function, "function");
        return ofEach(seed, samples, 1, (rng, values) -> values[0] = function.sample(rng));
    }

    /**
     * {@return a simulation whose samples are costly and have several outputs} See
     * {@link #ofEach(Seed, long, SampleFunction)}.
     *
     * @param seed the parent of the samples' seeds
     * @param samples the number of samples, at least 2; with a target error, the greatest number
     * @param outputs the number of quantities, from 1 to 65,536
     * @param kernel computes one sample
     * @throws IllegalArgumentException if {@code samples} or {@code outputs} is out of range
     */
    public static MonteCarlo ofEach(Seed seed, long samples, int outputs, SampleKernel kernel) {
        return of(seed, samples, new EachSample(requireNonNull(kernel, "kernel")))
                .outputs(outputs)
                .batchSize(1);
    }

    /**
     * {@return a copy that estimates several quantities from each sample}
     *
     * @param outputs the number of quantities, from 1 to 65,536
     * @throws IllegalArgumentException if {@code outputs} is out of range
     */
    public MonteCarlo outputs(int outputs) {
        checkRange("the output count", outputs, 1, MAX_OUTPUTS);
        return with(copy -> copy.outputs = outputs);
    }

    /**
     * {@return a copy with another batch size, and so with other random values} When the simulation is run, the batch
     * size times the number of outputs must be at most 2<sup>28</sup>. A quasi run rounds it down to a power of two, and an
     * antithetic run up to an even number.
     *
     * @param samples the number of samples in a batch, from 1 to 2<sup>28</sup>
     * @throws IllegalArgumentException if {@code samples} is out of range
     */
    public MonteCarlo batchSize(int samples) {
        checkRange("the batch size", samples, 1, Settings.MAX_VALUES_IN_A_BATCH);
        return with(copy -> copy.batchSize = samples);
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
        return with(copy -> copy.algorithm = algorithm);
    }

    /**
     * {@return a copy in which {@link Batch#uniforms} and {@link Batch#normals} give scrambled Sobol points} Draws from
     * {@link Batch#rng} stay pseudo-random, so a run refuses a kernel that takes only those.
     *
     * <p>The samples are shared among independent scrambles, the {@link #replicates}, and every error comes from the
     * differences between those. Each gets a power of two: the nearest to its share of the sample count, or with a
     * target error, the greatest within it. {@link Result#samples} tells the total.
     *
     * @param dimensions the most coordinates that the kernel takes for a sample, from 1 to 21,201
     * @throws IllegalArgumentException if {@code dimensions} is out of range
     */
    public MonteCarlo quasi(int dimensions) {
        checkRange("the number of dimensions", dimensions, 1, DirectionNumbers.MAX_DIMENSIONS);
        return with(copy -> copy.dimensions = dimensions);
    }

    /**
     * {@return a copy of a quasi run with another number of replicates than 32} With fewer, the error is smaller and
     * less well known.
     *
     * @param replicates the number of independent scrambles, from 2 to 1024
     * @throws IllegalArgumentException if {@code replicates} is out of range
     */
    public MonteCarlo replicates(int replicates) {
        checkRange("the replicate count", replicates, 2, MAX_REPLICATES);
        return with(copy -> copy.replicates = replicates);
    }

    /**
     * {@return a copy whose samples come in antithetic pairs} Where {@link Batch#uniforms} and {@link Batch#normals}
     * give a sample in the first half of a batch u and z, they give the matching one in the second half 1 - u and -z.
     * Errors allow for the pairing. The sample count includes both halves, and is rounded up to an even number. Draws
     * from {@link Batch#rng} are not mirrored, so a run refuses a kernel that takes only those.
     */
    public MonteCarlo antithetic() {
        return with(copy -> copy.antithetic = true);
    }

    /**
     * {@return a copy that keeps the covariances of the named outputs with every output, and no others} By default a run
     * keeps those among its first 32 outputs. When the simulation is run, the number named times the output count must
     * be at most 2<sup>20</sup>.
     *
     * @param outputs indices of outputs, such as those of the control variates
     * @throws IllegalArgumentException if an index is negative
     */
    public MonteCarlo covariances(int... outputs) {
        int[] named = ascending(Arrays.stream(outputs));
        return with(copy -> copy.covariances = named);
    }

    /**
     * {@return a copy that also keeps the distributions of the named outputs} They serve {@link Result#quantile},
     * {@link Result#expectedShortfall} and {@link Result#histogram}.
     *
     * @param outputs indices of outputs; at most 1024 in all, or 128 in a quasi run with 32 replicates
     * @throws IllegalArgumentException if there is no index, one is negative, or there are more than 1024
     */
    public MonteCarlo distribution(int... outputs) {
        if (outputs.length == 0) {
            throw new IllegalArgumentException("no output was named whose distribution to keep");
        }
        int[] named = ascending(IntStream.concat(Arrays.stream(settings.distributions), Arrays.stream(outputs)));
        checkRange("the number of distributions", named.length, 1, MAX_DISTRIBUTIONS);
        return with(copy -> copy.distributions = named);
    }

    /**
     * Makes the run stop early, once every output's standard error is at or below its target and is reliable. It counts
     * as reliable when there are at least 1,024 samples, they vary by more than round-off, and their variance is itself
     * known to 7%, which takes about 200 hits of a rare event. The condition is tested after 16 batches, and then eight
     * times for each doubling of the number of batches, or in a quasi run once.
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
            checkTargetError(error);
        }
        return with(copy -> copy.target = copy.target.ofMeans(errors));
    }

    /**
     * Makes the run stop early, once the standard error of an estimate is at or below a target and is reliable, as for
     * {@link #targetError(double...)}. This adds to the other targets, and the run stops when all are met.
     *
     * {@snippet :
     * simulation.targetError(1e-5, result -> result.controlled(0, 1, knownMean))
     * }
     *
     * @param error the target standard error
     * @param estimate picks the estimate from the result so far, on the thread that called {@code run}
     * @return a copy with this target too
     * @throws IllegalArgumentException if {@code error} is not positive
     */
    public MonteCarlo targetError(double error, Function<? super Result, Estimate> estimate) {
        checkTargetError(error);
        Target.Goal goal = new Target.Goal(error, requireNonNull(estimate, "estimate"));
        return with(copy -> copy.target = copy.target.and(goal));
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
        return with(copy -> copy.checkpoint = saved);
    }

    /**
     * {@return a copy that reports the estimates so far after each round of batches}
     *
     * @param listener called on the thread that called {@code run}: about ten times a second, unless batches
     *     are slow
     */
    public MonteCarlo onProgress(Consumer<? super Result> listener) {
        return with(copy -> copy.progress = requireNonNull(listener, "listener"));
    }

    /**
     * {@return a copy that ends with {@link CancellationException} once the condition holds, as on an interrupt}
     *
     * @param condition asked before each round of batches, on the thread that called {@code run}
     */
    public MonteCarlo cancelWhen(BooleanSupplier condition) {
        return with(copy -> copy.cancelled = requireNonNull(condition, "condition"));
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
     *     is neither one target error nor one for each output; if other settings conflict; if the kernel takes more
     *     dimensions than were declared, or none in the first batch of a quasi or antithetic run;
     *     or if the checkpoint is damaged, belongs to another kernel, job name, seed
     *     or settings, or may be past this run's end
     * @throws IllegalStateException if another run is using the checkpoint, or the scheduler returns the tally of the
     *     wrong batches
     * @throws CancellationException if the run is cancelled, or the thread is interrupted; its interrupt flag stays set
     * @throws ArithmeticException if the kernel writes a value that is not finite
     * @throws UncheckedIOException if the checkpoint cannot be read or written. If only the last save fails, that is
     *     logged and the result is returned.
     */
    public Result run(Scheduler scheduler) {
        requireNonNull(scheduler, "scheduler");
        JobDefinition job = settings.job();
        Checkpoint checkpoint = settings.checkpoint;
        try (Saver saver = checkpoint == null ? null : new Saver(checkpoint, job, settings.target)) {
            return new Run(job, settings.target, saver).finish(scheduler, settings.progress, settings.cancelled);
        }
    }

    private MonteCarlo with(Consumer<Settings> change) {
        Settings copy = settings.clone();
        change.accept(copy);
        return new MonteCarlo(copy);
    }

    private static void checkTargetError(double error) {
        if (!(error > 0)) {
            throw new IllegalArgumentException("a target error must be above 0, not " + error);
        }
    }

    private static int[] ascending(IntStream outputs) {
        int[] sorted = outputs.sorted().distinct().toArray();
        if (sorted.length > 0) {
            checkRange("the index of an output", sorted[0], 0, MAX_OUTPUTS);
        }
        return sorted;
    }
}
