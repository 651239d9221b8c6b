package dev.ransu.montecarlo;

import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The estimates of a run, or of its first batches while it is under way. Methods without an output index refer to
 * output 0. Errors come from the run's independent units: its samples, its antithetic pairs, or the replicates of a
 * quasi run.
 *
 * <p>Two results are equal if their means, variances, errors and distributions are equal bit for bit. Covariances are
 * not compared, since a result from 0.1.0 has none. Instances are immutable, and later releases read their serialized
 * form.
 */
public final class Result implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    /**
     * A range of values, ends included.
     *
     * @param low the lower end
     * @param high the upper end
     */
    public record Interval(double low, double high) {
        /**
         * {@return whether the value lies in this interval}
         *
         * @param value the value to test; NaN lies in no interval
         */
        public boolean contains(double value) {
            return low <= value && value <= high;
        }
    }

    /**
     * One bin of a histogram. It holds its lower edge, and if it is the last, also its upper one.
     *
     * @param low the lower edge
     * @param high the upper edge
     * @param count the number of samples in the bin, which is interpolated past a run's first 16,384
     * @param probability the probability that a sample falls in the bin
     */
    public record Bin(double low, double high, long count, Estimate probability) {}

    private static final int MAX_BINS = 1 << 16;

    /** The mean and the sum of squared deviations of each output, over all the samples. */
    private final Moments moments;

    /** Null in a result that 0.1.0 saved, or whose run resumed from its checkpoint. */
    private final @Nullable Correlations correlations;

    /** Null unless the errors come from antithetic pairs. */
    private final @Nullable Statistics pairs;

    /** Null unless the run is quasi. */
    private final @Nullable Replicates replicates;

    /** Null in a result that 0.1.0 saved. */
    private final @Nullable Distributions distributions;

    Result(Subtree all, Distributions distributions) {
        Statistics ofPairs = all.pairs();
        this.moments = all.moments();
        this.correlations = all.samples().correlations();
        this.pairs = ofPairs == null ? null : ofPairs.withoutShape();
        this.replicates = all.replicates();
        this.distributions = distributions;
    }

    Result(GroupedResult saved) {
        moments = saved.moments();
        correlations = saved.correlations();
        pairs = saved.pairs();
        replicates = saved.replicates();
        distributions = saved.distributions();
    }

    /** {@return the number of samples taken, which differs from the number asked for if a target error ended the run, or a quasi or antithetic run rounded it} */
    public long samples() {
        return moments.samples();
    }

    /** {@return the number of outputs} */
    public int outputs() {
        return moments.outputs();
    }

    /** {@return the mean of the samples} */
    public double mean() {
        return mean(0);
    }

    /**
     * {@return the mean of one output's samples}
     *
     * @param output the index of the output, from 0
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     */
    public double mean(int output) {
        return moments.mean(checked(output));
    }

    /**
     * {@return the unbiased variance of the samples, or NaN while there is only one}
     *
     * @throws ArithmeticException if the variance is too large or too small for a double
     */
    public double variance() {
        return variance(0);
    }

    /**
     * {@return the unbiased variance of one output's samples, or NaN while there is only one}
     *
     * @param output the index of the output, from 0
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     * @throws ArithmeticException if the variance is too large or too small for a double
     */
    public double variance(int output) {
        double variance = moments.variance(checked(output));
        if (Double.isInfinite(variance) || (variance == 0 && moments.deviation(output) > 0)) {
            throw new ArithmeticException("a double cannot hold the variance of output " + output
                    + ", which is the square of about " + moments.deviation(output));
        }
        return variance;
    }

    /** {@return the standard error of the mean} */
    public double standardError() {
        return standardError(0);
    }

    /**
     * {@return the standard error of one output's mean}
     *
     * @param output the index of the output, from 0
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     */
    public double standardError(int output) {
        return estimate(output).standardError();
    }

    /**
     * {@return Student's t confidence interval for the mean} See {@link #confidenceInterval(int, double)}.
     *
     * @param level the confidence level, above 0 and below 1, such as 0.95
     * @throws IllegalArgumentException if {@code level} is out of range
     */
    public Interval confidenceInterval(double level) {
        return confidenceInterval(0, level);
    }

    /**
     * {@return Student's t confidence interval for one output's mean} It is unbounded if the output has not varied
     * beyond round-off, because a rare event of any size may not have occurred yet. In a quasi run, it is longer on
     * the side to which the replicates are skewed.
     *
     * <p>See Student, "The Probable Error of a Mean", Biometrika 6(1), 1908.
     *
     * @param output the index of the output, from 0
     * @param level the confidence level, above 0 and below 1, such as 0.95
     * @throws IllegalArgumentException if {@code level} is out of range
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     */
    public Interval confidenceInterval(int output, double level) {
        return estimate(output).confidenceInterval(level);
    }

    /**
     * {@return the unbiased covariance of two outputs' samples, or NaN while there is only one}
     *
     * @param first the index of an output, from 0
     * @param second the index of another, or the same
     * @throws IndexOutOfBoundsException if an index is negative, or not below {@link #outputs()}
     * @throws IllegalStateException if the run did not {@linkplain MonteCarlo#covariances keep} this covariance
     * @throws ArithmeticException if the covariance is too large or too small for a double
     */
    public double covariance(int first, int second) {
        double correlation = correlation(first, second);
        if (first == second) {
            return variance(first);
        }
        double low = Math.min(moments.deviation(first), moments.deviation(second));
        double high = Math.max(moments.deviation(first), moments.deviation(second));
        double covariance = correlation * high * low * ((double) samples() / (double) (samples() - 1));
        if (Double.isInfinite(covariance) || (covariance == 0 && correlation != 0)) {
            throw new ArithmeticException("a double cannot hold the covariance of outputs " + first + " and " + second
                    + ": use their correlation");
        }
        return covariance;
    }

    /**
     * {@return the correlation of two outputs' samples, or 0 if either is constant}
     *
     * @param first the index of an output, from 0
     * @param second the index of another, or the same
     * @throws IndexOutOfBoundsException if an index is negative, or not below {@link #outputs()}
     * @throws IllegalStateException if the run did not {@linkplain MonteCarlo#covariances keep} this covariance
     */
    public double correlation(int first, int second) {
        return means().samples().correlation(checked(first), checked(second));
    }

    /**
     * {@return one output's mean, with its error}
     *
     * @param output the index of the output, from 0
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     */
    public Estimate estimate(int output) {
        return means().estimate(checked(output));
    }

    /**
     * {@return a smooth function of the means, with its error by the delta method} That assumes that the function is
     * nearly linear within a few standard errors of the means.
     *
     * {@snippet :
     * Estimate ratio = result.estimate(means -> means[0] / means[1]);
     * }
     *
     * @param function takes each output's mean, and may use up to 1024 of them; it is called many times
     * @throws ArithmeticException if the function's value is not finite
     * @throws IllegalArgumentException if it uses too many outputs
     * @throws IllegalStateException if a pseudo-random run did not {@linkplain MonteCarlo#covariances keep} their
     *     covariances
     */
    public Estimate estimate(ToDoubleFunction<double[]> function) {
        return DeltaMethod.estimate(means(), function);
    }

    /**
     * {@return an output's mean, improved by a control variate} See {@link #controlled(int, int[], double[])}.
     *
     * @param output the index of the output, from 0
     * @param control the index of another output, whose mean is known
     * @param knownMean that mean
     * @throws IndexOutOfBoundsException if an index is negative, or not below {@link #outputs()}
     * @throws IllegalArgumentException if the control is the output, or its mean is not finite
     * @throws IllegalStateException if a pseudo-random run did not {@linkplain MonteCarlo#covariances keep} their
     *     covariance
     */
    public Estimate controlled(int output, int control, double knownMean) {
        return controlled(output, new int[] {control}, new double[] {knownMean});
    }

    /**
     * {@return an output's mean, improved by control variates} The coefficients are those of least variance, and the
     * error allows for their having been estimated. A control that is constant, or follows from the earlier ones, is
     * left out.
     *
     * @param output the index of the output, from 0
     * @param controls the indices of other outputs, whose means are known: up to 1023, and two fewer than any replicates
     * @param knownMeans those means
     * @throws IndexOutOfBoundsException if an index is negative, or not below {@link #outputs()}
     * @throws IllegalArgumentException if a control is the output, there are too many, or they do not each have one
     *     finite mean
     * @throws IllegalStateException if a pseudo-random run did not {@linkplain MonteCarlo#covariances keep} the
     *     covariances
     */
    public Estimate controlled(int output, int[] controls, double[] knownMeans) {
        checked(output);
        Settings.checkRange("the number of controls", controls.length, 0, Means.MAX_COMBINED - 1);
        if (controls.length != knownMeans.length) {
            throw new IllegalArgumentException(
                    "there are " + controls.length + " controls and " + knownMeans.length + " known means");
        }
        if (replicates != null && controls.length > replicates.batches().length - 2) {
            throw new IllegalArgumentException(controls.length + " controls need at least " + (controls.length + 2)
                    + " replicates, and the run has " + replicates.batches().length);
        }
        for (int i = 0; i < controls.length; i++) {
            if (checked(controls[i]) == output) {
                throw new IllegalArgumentException("output " + output + " cannot be its own control");
            }
            if (!Double.isFinite(knownMeans[i])) {
                throw new IllegalArgumentException("the known mean of output " + controls[i] + " is " + knownMeans[i]);
            }
        }
        return ControlVariates.estimate(means(), output, controls, knownMeans);
    }

    /**
     * {@return the probability that an output of zeros and ones is 1} The interval is Clopper and Pearson's, which holds
     * for few hits or none.
     *
     * @param output the index of the output, from 0
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     * @throws IllegalArgumentException if the output has other values than 0 and 1
     */
    public Estimate probability(int output) {
        return means().probability(
                        checked(output), keptDistributions().sampling().samplesPerPoint());
    }

    /**
     * {@return the least value that an output stays at or below with a given probability} For a loss, this is its value
     * at risk. In a run of more than 16,384 samples it is interpolated in a narrow bin, unless it is an atom that has
     * a bin to itself.
     *
     * @param output the index of the output, from 0
     * @param level the probability, above 0 and below 1, such as 0.999
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     * @throws IllegalArgumentException if {@code level} is out of range
     * @throws IllegalStateException if the run did not {@linkplain MonteCarlo#distribution keep} the distribution
     */
    public Estimate quantile(int output, double level) {
        Estimate.checkLevel("level of a quantile", level);
        return distribution(output).quantile(level);
    }

    /**
     * {@return the mean of an output above a {@linkplain #quantile quantile}} That is the mean of the highest share
     * {@code 1 - level} of its values, at any level: for the low tail of a profit, make the loss an output.
     *
     * @param output the index of the output, from 0
     * @param level the level of the quantile, above 0 and below 1, such as 0.975
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     * @throws IllegalArgumentException if {@code level} is out of range
     * @throws IllegalStateException if the run did not {@linkplain MonteCarlo#distribution keep} the distribution
     */
    public Estimate expectedShortfall(int output, double level) {
        Estimate.checkLevel("level of an expected shortfall", level);
        return distribution(output).expectedShortfall(level);
    }

    /**
     * {@return an output's histogram, in even bins from its least sample to its greatest} A constant output has one bin.
     *
     * @param output the index of the output, from 0
     * @param bins the number of bins, from 1 to 65,536
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     * @throws IllegalArgumentException if {@code bins} is out of range
     * @throws IllegalStateException if the run did not {@linkplain MonteCarlo#distribution keep} the distribution
     */
    public List<Bin> histogram(int output, int bins) {
        Settings.checkRange("the number of bins", bins, 1, MAX_BINS);
        return distribution(output).histogram(bins);
    }

    /**
     * {@return an output's histogram, with a bin between each edge and the next} Samples outside the edges are in no bin.
     *
     * @param output the index of the output, from 0
     * @param edges 2 to 65,537 increasing values, of which the ends may be infinite
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     * @throws IllegalArgumentException if there are too few edges or too many, or they do not increase
     * @throws IllegalStateException if the run did not {@linkplain MonteCarlo#distribution keep} the distribution
     */
    public List<Bin> histogram(int output, double[] edges) {
        Settings.checkRange("the number of edges", edges.length, 2, MAX_BINS + 1);
        for (int i = 1; i < edges.length; i++) {
            if (!(edges[i - 1] < edges[i])) {
                throw new IllegalArgumentException(
                        "the edges must increase, but " + edges[i - 1] + " is followed by " + edges[i]);
            }
        }
        return distribution(output).histogram(edges);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Result that && Arrays.deepEquals(contents(), that.contents());
    }

    @Override
    public int hashCode() {
        return Objects.hash(samples(), Arrays.hashCode(moments.means()));
    }

    /** {@return each output's mean and standard error, and the number of samples} */
    @Override
    public String toString() {
        return IntStream.range(0, outputs())
                .mapToObj(output -> estimate(output).toString())
                .collect(Collectors.joining(", ", "", " from " + samples() + " samples"));
    }

    /** {@return this result, or for a quasi or antithetic run a form that 0.1.0 refuses} */
    @Serial
    private Object writeReplace() {
        return pairs == null && replicates == null
                ? this
                : new GroupedResult(moments, correlations, pairs, replicates, keptDistributions());
    }

    private Means means() {
        return new Means(new Statistics(moments, null, correlations), pairs, replicates);
    }

    private Distribution distribution(int output) {
        return keptDistributions().of(checked(output));
    }

    private Distributions keptDistributions() {
        return distributions == null ? Distributions.NONE : distributions;
    }

    private int checked(int output) {
        if (output < 0 || output >= outputs()) {
            throw new IndexOutOfBoundsException(
                    "there is no output " + output + ": they count from 0, and there are " + outputs());
        }
        return output;
    }

    private @Nullable Object[] contents() {
        return new @Nullable Object[] {
            moments.contents(),
            pairs == null ? null : pairs.moments().contents(),
            replicates == null ? null : replicates.means(),
            keptDistributions().outputs(),
            keptDistributions().summaries()
        };
    }
}
