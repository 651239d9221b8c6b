package dev.ransu.examples.montecarlo;

import dev.ransu.BulkMath;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;

/**
 * A stock in the Black-Scholes model.
 *
 * @param spot today's price
 * @param rate the risk-free rate, a year
 * @param volatility the standard deviation of a year's log return
 */
public record Market(double spot, double rate, double volatility) {
    /** The market of the European and Asian calls. */
    public static final Market EXAMPLE = new Market(100, 0.0367, 0.17801);

    /** Returns the mean log return over a span of time, under the risk-neutral measure. */
    public double drift(double years) {
        return (rate - volatility * volatility / 2) * years;
    }

    /** Returns the standard deviation of that log return. */
    public double deviation(double years) {
        return volatility * Math.sqrt(years);
    }

    /** Returns the distribution of the factor by which the price grows over a span of time. */
    public RealSampler growth(double years) {
        return Samplers.lognormal(drift(years), deviation(years));
    }

    /** Returns what 1, paid after a span of time, is worth today. */
    public double discount(double years) {
        return BulkMath.exp(-rate * years); // Math.exp may differ in its last bit from one machine to the next
    }
}
