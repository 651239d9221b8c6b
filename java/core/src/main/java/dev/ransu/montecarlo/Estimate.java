package dev.ransu.montecarlo;

import dev.ransu.internal.statistics.Student;
import dev.ransu.montecarlo.Result.Interval;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A figure from a {@link Result}, with its error. Immutable. Two are equal if their values and standard errors are. */
public final class Estimate {
    static final DoubleFunction<Interval> UNBOUNDED =
            _ -> new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** What a run with a target has seen, besides its result. */
    interface Evidence {
        /** Whether an output has shown enough of its tails. */
        boolean knowsVariance(int output);

        /** Whether this estimate has the same variance in each part of the run. */
        boolean isSteady();
    }

    private final double value;
    private final double standardError;
    /** From a confidence level. */
    private final DoubleFunction<Interval> intervals;
    /** See {@link #isReliable}. */
    private final Predicate<Evidence> reliability;

    Estimate(double value, double standardError, DoubleFunction<Interval> intervals, Predicate<Evidence> reliability) {
        this.value = value;
        this.standardError = standardError;
        this.intervals = intervals;
        this.reliability = reliability;
    }

    /** An estimate from samples that say too little to bound its error. */
    static Estimate unbounded(double value, double standardError) {
        return new Estimate(value, standardError, UNBOUNDED, _ -> false);
    }

    /**
     * Student's t intervals, lengthened on the side of a long tail, where they would otherwise fall short. See R. Willink,
     * "A Confidence Interval and Test for the Mean of an Asymmetric Distribution", Communications in Statistics: Theory
     * and Methods 34(4), 2005.
     *
     * @param skewness that of the estimate: a sample's, over the root of their number
     */
    static DoubleFunction<Interval> student(double value, double standardError, long degrees, double skewness) {
        return level -> {
            double t = Student.criticalValue(level, degrees);
            // The value is rounded, so each side is at least one ulp however many samples there are.
            double below = Math.max(skewed(t, -skewness) * standardError, Math.ulp(value));
            double above = Math.max(skewed(t, skewness) * standardError, Math.ulp(value));
            return new Interval(value - below, value + above);
        };
    }

    /** Estimates the skewness of a sum of independent terms, whose means are 0. It is 0 if there are none. */
    static double skewnessOfSum(double[] terms) {
        double squares = 0;
        double cubes = 0;
        for (double term : terms) {
            squares += term * term;
            cubes += term * term * term;
        }
        return squares == 0 ? 0 : cubes / squares / Math.sqrt(squares);
    }

    private static double skewed(double t, double skewness) {
        double a = skewness / 6;
        return a < 1e-6 ? t : Math.max(t, (1 - StrictMath.cbrt(1 - 6 * a * (t + a))) / (2 * a));
    }

    static void checkLevel(String what, double level) {
        if (!(level > 0 && level < 1)) {
            throw new IllegalArgumentException("the " + what + " must be above 0 and below 1, not " + level);
        }
    }

    /** {@return the estimate itself} */
    public double value() {
        return value;
    }

    /** {@return the standard deviation of the estimate, which is infinite or NaN while there are too few samples to tell} */
    public double standardError() {
        return standardError;
    }

    /**
     * {@return a confidence interval} It need not be symmetric. An end is infinite where the samples set no bound.
     *
     * @param level the confidence level, above 0 and below 1, such as 0.95
     * @throws IllegalArgumentException if {@code level} is out of range
     */
    public Interval confidenceInterval(double level) {
        checkLevel("confidence level", level);
        return intervals.apply(level);
    }

    /** Whether the error is known well enough to stop a run. */
    boolean isReliable(Evidence evidence) {
        return reliability.test(evidence);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Estimate that
                && Double.compare(value, that.value) == 0
                && Double.compare(standardError, that.standardError) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(value, standardError);
    }

    /** {@return the value and its standard error} */
    @Override
    public String toString() {
        if (Double.isInfinite(standardError)) {
            return value + " (too few samples, so its error is unknown)";
        }
        if (intervals.equals(UNBOUNDED)) {
            return value + " (no variation seen, so its error is unknown)";
        }
        if (standardError == 0) { // which would claim certainty
            Interval interval = confidenceInterval(0.95);
            return value + " (95% interval " + interval.low() + " to " + interval.high() + ")";
        }
        return value + " +/- " + standardError;
    }
}
