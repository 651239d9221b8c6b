package dev.ransu.cli.lab;

import dev.ransu.lab.Histogram.Law;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.DiscreteDistribution;

/** A law by its two tails, and by how far rounding may move a sampler's value at each place. */
record ExactLaw(
        double mean,
        double standardDeviation,
        boolean isInteger,
        DoubleUnaryOperator lower,
        DoubleUnaryOperator upper,
        DoubleUnaryOperator error)
        implements Law {

    /** For a value that takes a few roundings to make. */
    static final DoubleUnaryOperator FEW_ULPS = x -> 4 * Math.ulp(x);

    static ExactLaw point(double value) {
        return new ExactLaw(value, 0, false, x -> x < value ? 0 : 1, x -> x < value ? 1 : 0, _ -> 0);
    }

    static ExactLaw real(double mean, double deviation, DoubleUnaryOperator lower, DoubleUnaryOperator upper) {
        return new ExactLaw(mean, deviation, false, lower, upper, FEW_ULPS);
    }

    /** The tails are asked only about whole numbers. Past 2^53, those are rounded to be counted. */
    static ExactLaw whole(double mean, double variance, DoubleUnaryOperator lower, DoubleUnaryOperator upper) {
        return new ExactLaw(
                mean,
                Math.sqrt(variance),
                true,
                x -> lower.applyAsDouble(Math.floor(x)),
                x -> upper.applyAsDouble(Math.floor(x)),
                x -> Math.abs(x) < 0x1p53 ? 0 : FEW_ULPS.applyAsDouble(x));
    }

    static ExactLaw whole(DiscreteDistribution law) {
        return whole(
                law.getMean(),
                law.getVariance(),
                k -> law.cumulativeProbability((int) k),
                k -> law.survivalProbability((int) k));
    }

    /**
     * The law of the double nearest to {@code location + scale * z}, where z follows {@code standard}. It is exact however
     * far apart the doubles are: those up to x stand for the real numbers up to halfway from x to the next.
     */
    static ExactLaw stretched(ContinuousDistribution standard, double location, double scale) {
        if (scale == 0) {
            return point(location);
        }
        DoubleUnaryOperator z = x -> (x - location + (Math.nextUp(x) - x) / 2) / scale;
        return new ExactLaw(
                location + scale * standard.getMean(),
                scale * Math.sqrt(standard.getVariance()),
                false,
                z.andThen(standard::cumulativeProbability),
                z.andThen(standard::survivalProbability),
                // A subnormal product is itself rounded coarsely, before the sum is.
                scale < Double.MIN_NORMAL ? FEW_ULPS : _ -> 0);
    }

    /** This law, with the values outside a range moved to its ends. */
    ExactLaw clamped(double min, double max) {
        return new ExactLaw(
                mean,
                standardDeviation,
                isInteger,
                x -> x < min ? 0 : x >= max ? 1 : atMost(x),
                x -> x < min ? 1 : x >= max ? 0 : above(x),
                error);
    }

    ExactLaw withError(DoubleUnaryOperator greatest) {
        return new ExactLaw(mean, standardDeviation, isInteger, lower, upper, greatest);
    }

    @Override
    public double atMost(double x) {
        return lower.applyAsDouble(x);
    }

    @Override
    public double above(double x) {
        return upper.applyAsDouble(x);
    }

    @Override
    public double roundingError(double x) {
        return error.applyAsDouble(x);
    }
}
