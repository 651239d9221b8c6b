package dev.ransu.montecarlo;

import dev.ransu.montecarlo.Estimate.Evidence;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The standard errors at which a run may stop. They are tested at batch counts fixed in advance, so that where a run
 * stops does not depend on how its work was scheduled: 16, 18, ..., 30, 32, 36, ..., eight for each doubling. A
 * quasi run is tested whenever its replicates hold a power of two.
 *
 * <p>A small standard error is not enough to stop. A sample of a skewed distribution that has missed the tail
 * underestimates both the mean and the variance, so stopping on the error alone would favour the worst estimates.
 */
final class Target {
    private static final long FIRST_TEST = 16;
    /** An error of zero is never met. */
    static final Target NONE = new Target(new double[] {0}, List.of());

    /** Fewer samples say too little of the tails, however regular they look. */
    private static final int MIN_SAMPLES = 1024;

    /** A spread of less than this share of the target is taken for round-off. */
    private static final double NEGLIGIBLE_SPREAD = 1e-9;

    /** Two subtrees' variances must agree this closely, since they may do so by chance. More may differ more. */
    private static final double MOST_SCATTER = 5e-4;

    /** The target of an estimate that the user picks. */
    record Goal(double error, Function<? super Result, Estimate> picker) {
        /** Null if there is none yet, as for a ratio whose denominator is still 0. */
        @Nullable
        Estimate estimate(Result result) {
            try {
                return picker.apply(result);
            } catch (ArithmeticException _) {
                return null;
            }
        }
    }

    /** The targets of the means: one for each output, or one for all. */
    private final double[] errors;

    private final List<Goal> goals;

    private Target(double[] errors, List<Goal> goals) {
        this.errors = errors;
        this.goals = goals;
    }

    Target ofMeans(double... newErrors) {
        return new Target(newErrors.clone(), goals);
    }

    Target and(Goal goal) {
        return new Target(
                isSet() ? errors : new double[] {Double.POSITIVE_INFINITY},
                Stream.concat(goals.stream(), Stream.of(goal)).toList());
    }

    List<Goal> goals() {
        return goals;
    }

    boolean isSet() {
        return errors[0] > 0;
    }

    double error(int output) {
        return errors[errors.length == 1 ? 0 : output];
    }

    void checkFits(int outputs) {
        if (errors.length != 1 && errors.length != outputs) {
            throw new IllegalArgumentException(
                    errors.length + " target errors were given for " + outputs + " outputs: give one, or one each");
        }
    }

    /** The first batch count above {@code done} at which the run must pause to test this target. */
    long nextTest(long done, JobDefinition job) {
        if (!isSet()) {
            return Long.MAX_VALUE;
        }
        // A pause that could not end the run would only leave threads idle.
        long batches = Math.max(done, Math.ceilDiv(MIN_SAMPLES, job.batchSize()) - 1);
        Sampling sampling = job.sampling();
        if (sampling.isQuasi()) {
            long rounds = batches / sampling.replicates();
            return sampling.replicates() * Math.max(1, 2 * Long.highestOneBit(rounds));
        }
        if (batches < FIRST_TEST) {
            return FIRST_TEST;
        }
        long step = Long.highestOneBit(batches) / 8;
        return (batches / step + 1) * step;
    }

    boolean stopsAt(Tally tally, JobDefinition job) {
        if (nextTest(tally.end() - 1, job) != tally.end()) {
            return false;
        }
        Subtree all = tally.root();
        Result result = tally.resultOf(all, job);
        Stream<Goal> ofMeans = IntStream.range(0, job.outputs())
                .filter(output -> error(output) < Double.POSITIVE_INFINITY)
                .mapToObj(output -> new Goal(error(output), soFar -> soFar.estimate(output)));
        return Stream.concat(ofMeans, goals.stream()).allMatch(goal -> {
            Estimate estimate = goal.estimate(result);
            return estimate != null
                    && estimate.standardError() <= goal.error
                    && result.samples() >= MIN_SAMPLES
                    && estimate.isReliable(new Seen(goal, estimate, tally, all, job));
        });
    }

    private record Seen(Goal goal, Estimate whole, Tally tally, Subtree all, JobDefinition job) implements Evidence {
        @Override
        public boolean knowsVariance(int output) {
            return all.knowsVariance(output) && !isRoundOff(all.units().moments(), output, goal.error);
        }

        /**
         * What is left when outputs cancel may be a rare event, and its kurtosis is not kept. So this compares the
         * variances in the tally's subtrees. A quasi run has only one at each test, but its errors show their skewness.
         */
        @Override
        public boolean isSteady() {
            if (job.sampling().isQuasi()) {
                return true;
            }
            double scatter = 0;
            for (Subtree subtree : tally.subtrees()) {
                Estimate part = goal.estimate(tally.resultOf(subtree, job));
                double share = (double) subtree.batches() / (double) all.batches();
                double ratio = part == null ? 0 : part.standardError() / whole.standardError();
                double excess = ratio * ratio * share - 1;
                scatter += share * excess * excess;
            }
            int degrees = tally.subtrees().size() - 1;
            return scatter < MOST_SCATTER * degrees * degrees;
        }
    }

    /**
     * Whether an output has varied only by round-off, in which case it may be a rare event that has not yet occurred.
     * Cancellation in the kernel can leave round-off far above an ulp of the mean, so a spread that is negligible
     * beside the target also counts. The target is capped at 1 for this, as a huge one says nothing about the output's
     * scale.
     */
    private static boolean isRoundOff(Moments moments, int output, double error) {
        double deviation = moments.deviation(output);
        return deviation < error && (!moments.hasVaried(output) || deviation < NEGLIGIBLE_SPREAD * Math.min(error, 1));
    }
}
