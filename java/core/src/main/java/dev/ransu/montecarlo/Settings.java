package dev.ransu.montecarlo;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.internal.sobol.DirectionNumbers;
import dev.ransu.internal.summary.Summary;
import dev.ransu.montecarlo.Keeping.Detail;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@link MonteCarlo}'s settings as the user gave them, in any order. {@link #job} checks them against each other and
 * fills in the defaults. Only a new copy is ever changed.
 */
final class Settings implements Cloneable {
    static final int MAX_VALUES_IN_A_BATCH = 1 << 28;

    private static final int DEFAULT_BATCH_SIZE = 4096;

    /** With fewer, Student's t covers a skewed error too seldom. With more, each has fewer points, which costs precision. */
    private static final int DEFAULT_REPLICATES = 32;

    /** A quasi kernel often holds all its coordinates at once, as a Brownian bridge must. So many suit the caches. */
    private static final int COORDINATES_IN_A_BATCH = 1 << 17;

    /** In smaller batches, the start of each pass costs more than the cache saves. */
    private static final int LEAST_DEFAULT_QUASI_BATCH = 1024;

    private static final int MAX_COVARIANCES = 1 << 20;
    private static final int MAX_REPLICATE_MEANS = DEFAULT_REPLICATES * MonteCarlo.MAX_OUTPUTS;
    private static final int MAX_DISTRIBUTION_GROUPS = 1 << 12;
    private static final int MAX_EXACT_VALUES = MonteCarlo.MAX_DISTRIBUTIONS * Summary.EXACT_SAMPLES;

    final Kernel kernel;
    final Seed seed;
    final long samples;

    Algorithm algorithm = Algorithm.XOSHIRO256_PLUS_PLUS;
    int outputs = 1;
    // These three are 0 until they are set.
    int batchSize;
    int dimensions;
    int replicates;

    boolean antithetic;
    int @Nullable [] covariances;
    int[] distributions = {};
    Target target = Target.NONE;

    @Nullable
    Checkpoint checkpoint;

    Consumer<? super Result> progress = _ -> {};
    BooleanSupplier cancelled = () -> false;

    Settings(Kernel kernel, Seed seed, long samples) {
        this.kernel = kernel;
        this.seed = seed;
        this.samples = samples;
    }

    static void checkRange(String what, long value, long least, long most) {
        if (value < least || value > most) {
            String bound = value < least ? "at least " + least : "at most " + most;
            throw new IllegalArgumentException(what + " must be " + bound + ", not " + value);
        }
    }

    @Override
    protected Settings clone() {
        try {
            return (Settings) super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    JobDefinition job() {
        Sampling sampling = sampling();
        long total;
        int size;
        if (sampling.isQuasi()) {
            long each = samplesInAReplicate(sampling);
            total = each * sampling.replicates();
            size = (int) Math.min(Math.max(Integer.highestOneBit(quasiBatchSize()), sampling.samplesPerPoint()), each);
        } else {
            int asked = batchSize > 0 ? batchSize : DEFAULT_BATCH_SIZE;
            total = antithetic ? roundUpToEven(Math.min(samples, Long.MAX_VALUE - 1)) : samples;
            size = antithetic ? (int) roundUpToEven(asked) : asked;
        }
        checkRange("the batch size times the output count", (long) size * outputs, 1, MAX_VALUES_IN_A_BATCH);
        checkRange(
                "the replicate count times the output count",
                (long) sampling.replicates() * outputs,
                0,
                MAX_REPLICATE_MEANS);
        checkDistributions(sampling, size);
        target.checkFits(outputs);
        Detail detail = checkpoint != null ? Detail.WITNESSES : target.isSet() ? Detail.SHAPE : Detail.MOMENTS;
        Keeping keeping = new Keeping(detail, outputPairs(), distributions);
        return new JobDefinition(kernel, seed, algorithm, total, size, outputs, sampling, keeping);
    }

    private static long roundUpToEven(long count) {
        return count + count % 2;
    }

    private Sampling sampling() {
        if (dimensions == 0 && replicates > 0) {
            throw new IllegalArgumentException("only a quasi run has replicates: call quasi(dimensions) too");
        }
        if (kernel instanceof EachSample && (dimensions > 0 || antithetic)) {
            throw new IllegalArgumentException((antithetic ? "antithetic" : "quasi")
                    + " changes only batch.uniforms and batch.normals, which ofEach cannot call: use MonteCarlo.of");
        }
        return new Sampling(
                dimensions, dimensions == 0 || replicates > 0 ? replicates : DEFAULT_REPLICATES, antithetic);
    }

    /** Sobol points are even only in powers of two. The nearest is taken, unless the sample count is an upper limit. */
    private long samplesInAReplicate(Sampling sampling) {
        long share =
                Math.clamp(samples / sampling.replicates(), sampling.samplesPerPoint(), 1L << DirectionNumbers.BITS);
        long below = Long.highestOneBit(share);
        return target.isSet() || share - below < 2 * below - share ? below : 2 * below;
    }

    private int quasiBatchSize() {
        return batchSize > 0
                ? batchSize
                : Math.clamp(
                        COORDINATES_IN_A_BATCH / Integer.highestOneBit(dimensions),
                        LEAST_DEFAULT_QUASI_BATCH,
                        DEFAULT_BATCH_SIZE);
    }

    private OutputPairs outputPairs() {
        if (covariances == null) {
            return OutputPairs.among(Math.min(outputs, OutputPairs.OUTPUTS_BY_DEFAULT));
        }
        checkOutputs("covariances", covariances);
        checkRange(
                "the number of outputs named in covariances, times the output count,",
                (long) covariances.length * outputs,
                0,
                MAX_COVARIANCES);
        return OutputPairs.of(covariances, outputs);
    }

    private void checkDistributions(Sampling sampling, int size) {
        checkOutputs("distribution", distributions);
        long kept = distributions.length;
        checkRange("the number of distributions times the batch size", kept * size, 0, MAX_EXACT_VALUES);
        checkRange(
                "the number of distributions times the replicate count",
                kept * sampling.replicates(),
                0,
                MAX_DISTRIBUTION_GROUPS);
    }

    /** Takes outputs in ascending order. */
    private void checkOutputs(String setting, int[] named) {
        if (named.length > 0 && named[named.length - 1] >= outputs) {
            throw new IllegalArgumentException(
                    setting + " names output " + named[named.length - 1] + ", but outputs count from 0, and there are "
                            + outputs + " unless MonteCarlo.outputs asks for more");
        }
    }
}
