package dev.ransu.montecarlo;

import dev.ransu.internal.statistics.Student;
import dev.ransu.montecarlo.Result.Interval;
import java.util.Arrays;
import java.util.function.DoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The means of a run's outputs, and their errors. Those come from the run's independent <em>units</em>: its samples,
 * its antithetic pairs, or its replicates.
 *
 * @param samples the statistics of the samples
 * @param pairs those of the means of the antithetic pairs, if those are the units
 * @param replicates the replicates, in a quasi run
 */
record Means(
        Statistics samples,
        @Nullable Statistics pairs,
        @Nullable Replicates replicates) {
    /** The most outputs that one estimate may combine. */
    static final int MAX_COMBINED = 1 << 10;

    /** Where all but this share of a variance cancels, what is left may be the round-off of the correlations. */
    static final double LEAST_RESIDUAL = 1e-14;

    /**
     * The errors of some outputs' means, in the order that they were asked for.
     *
     * @param units the statistics of the units
     * @param columns where each of those outputs is in {@code units}
     * @param replicates in a quasi run, each of those outputs' mean in each replicate
     */
    @SuppressWarnings("ArrayRecordComponent") // never changed
    record Errors(Statistics units, IntUnaryOperator columns, double[][] replicates) {
        long degrees() {
            return units.moments().samples() - 1;
        }

        boolean hasVaried(int i) {
            return units.moments().hasVaried(columns.applyAsInt(i));
        }

        double standardError(int i) {
            return units.moments().standardError(columns.applyAsInt(i));
        }

        /**
         * How many standard errors each replicate lies above the mean. Replicates are too few for the central limit
         * theorem, so intervals look at their shape. It is empty for other units.
         */
        double[] scores(int i) {
            double mean = units.moments().mean(columns.applyAsInt(i));
            return Arrays.stream(replicates[i])
                    .map(value -> hasVaried(i) ? (value / 2 - mean / 2) / standardError(i) * 2 : 0)
                    .toArray();
        }

        double correlation(int i, int j) {
            return units.correlation(columns.applyAsInt(i), columns.applyAsInt(j));
        }
    }

    double mean(int output) {
        return samples.moments().mean(output);
    }

    /** See {@link Jumps}. It is 0 in a pseudo-random run. */
    double leastError(int output) {
        return replicates == null
                ? 0
                : replicates.jumps().leastError(output, samples.moments().samples());
    }

    Errors errors(int... outputs) {
        if (replicates == null) {
            return new Errors(pairs == null ? samples : pairs, i -> outputs[i], new double[outputs.length][0]);
        }
        double[][] means = Arrays.stream(outputs).mapToObj(replicates::meansOf).toArray(double[][]::new);
        return new Errors(Statistics.ofReplicates(means), i -> i, means);
    }

    Estimate estimate(int output) {
        Errors errors = errors(output);
        double mean = mean(output);
        double error = Math.max(errors.standardError(0), leastError(output));
        DoubleFunction<Interval> intervals = Estimate.UNBOUNDED;
        if (errors.hasVaried(0)) {
            intervals = Estimate.student(mean, error, errors.degrees(), Estimate.skewnessOfSum(errors.scores(0)));
        } else if (replicates != null
                && errors.degrees() > 0
                && samples.moments().hasVaried(output)) {
            intervals = withinOneStep(output, errors);
        }
        return new Estimate(mean, error, intervals, evidence -> evidence.knowsVariance(output));
    }

    /** Takes an output whose samples are all 0 or 1. */
    Estimate probability(int output, int samplesPerPoint) {
        double count = (double) samples.moments().samples();
        double hits = Math.rint(mean(output) * count);
        double p = hits / count;
        // The mean of the squares equals the mean only for zeros and ones, short of a coincidence.
        double deviation = samples.moments().deviation(output);
        if (!(Math.abs(mean(output) - p) <= 1e-12 * p + 1e-15
                && Math.abs(deviation * deviation - p * (1 - p)) <= (1e-9 * (1 - p) + 1e-15) * p)) {
            throw new IllegalArgumentException("output " + output
                    + " has samples other than 0 and 1, so its mean is not a probability: use estimate(" + output
                    + ")");
        }
        Errors errors = errors(output);
        double error = errors.standardError(0);
        CountError counts = replicates == null && pairs == null
                ? CountError.ofIndependent(count, p)
                : CountError.ofUnits(count, error * count * error * count, errors.degrees(), samplesPerPoint);
        return new Estimate(
                p,
                Math.max(error, leastError(output)),
                level -> counts.interval(p, level),
                evidence -> evidence.knowsVariance(output));
    }

    /**
     * For replicates that agree up to round-off. A step in the output may still lie between the points, so the bound is that of an
     * event which has not occurred in so many samples, with the size of a step.
     */
    private DoubleFunction<Interval> withinOneStep(int output, Errors errors) {
        Moments moments = samples.moments();
        double mean = mean(output);
        // An output that is 0 or s has s = mean + variance / mean. Other steps are taken to be two deviations.
        double deviation = moments.deviation(output);
        double step =
                deviation * Math.max(2, Math.min(deviation / Math.abs(mean), Math.sqrt((double) moments.samples())));
        return level -> {
            double reach = -StrictMath.log((1 - level) / 2) / (double) moments.samples() * step
                    + Student.criticalValue(level, errors.degrees()) * errors.standardError(0)
                    + Math.ulp(mean);
            return new Interval(mean - reach, mean + reach);
        };
    }
}
