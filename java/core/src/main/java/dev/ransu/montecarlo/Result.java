package dev.ransu.montecarlo;

import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The estimates of a run, or of its first batches while it is under way. Methods without an output index refer to
 * output 0. Two results are equal if they are equal bit for bit. Instances are immutable, and later releases read their
 * serialized form.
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

    /** The mean and the sum of squared deviations of each output, over all the samples. */
    private final Moments moments;

    Result(Moments moments) {
        this.moments = moments;
    }

    /** {@return the number of samples taken, which is below the number asked for if a target error ended the run} */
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
        return moments.mean(output);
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
        double variance = moments.variance(output);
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
     * {@return the standard error of one output's mean, which assumes that the samples are independent}
     *
     * @param output the index of the output, from 0
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     */
    public double standardError(int output) {
        return moments.standardError(output);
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
     * beyond round-off, because a rare event of any size may not have occurred yet.
     *
     * <p>See Student, "The Probable Error of a Mean", Biometrika 6(1), 1908.
     *
     * @param output the index of the output, from 0
     * @param level the confidence level, above 0 and below 1, such as 0.95
     * @throws IllegalArgumentException if {@code level} is out of range
     * @throws IndexOutOfBoundsException if {@code output} is negative, or not below {@link #outputs()}
     */
    public Interval confidenceInterval(int output, double level) {
        if (!(level > 0 && level < 1)) {
            throw new IllegalArgumentException("the confidence level must be above 0 and below 1, not " + level);
        }
        if (!moments.hasVaried(output)) {
            return new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        double mean = mean(output);
        // The mean is rounded, so the half-width is at least one ulp however many samples there are.
        double reach = Math.max(Student.criticalValue(level, samples() - 1) * standardError(output), Math.ulp(mean));
        return new Interval(mean - reach, mean + reach);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Result that
                && samples() == that.samples()
                && Arrays.equals(moments.means(), that.moments.means())
                && Arrays.equals(moments.squaredDeviations(), that.moments.squaredDeviations())
                && Arrays.equals(moments.scales(), that.moments.scales());
    }

    @Override
    public int hashCode() {
        return Objects.hash(samples(), Arrays.hashCode(moments.means()));
    }

    /** {@return each output's mean and standard error, and the number of samples} */
    @Override
    public String toString() {
        return IntStream.range(0, outputs())
                .mapToObj(output -> mean(output)
                        + (moments.hasVaried(output)
                                ? " +/- " + standardError(output)
                                : " (no variation seen, so its error is unknown)"))
                .collect(Collectors.joining(", ", "", " from " + samples() + " samples"));
    }
}
