package dev.ransu.internal.sample;

import dev.ransu.internal.math.DoubleMath;

/**
 * A binomial distribution with a chance of at most 1/2, or the Poisson distribution that is its
 * limit as the chance goes to 0 and the trials to infinity.
 */
record CountLaw(double mean, double chance, double trials) {
    /** Stirling's series is accurate from here up. */
    static final int SMALLEST_FOR_SERIES = 16;

    double variance() {
        return mean * (1 - chance);
    }

    double mode() {
        return Math.floor(mean + chance);
    }

    /** P(k + 1) / P(k). */
    double ratio(double k) {
        return (isPoisson() ? mean : (trials - k) * chance) / ((k + 1) * (1 - chance));
    }

    /** The logarithm of P(k) plus a constant, for k not near 0 or the number of trials. */
    double logMass(double k) {
        double successes = logPoisson(k, mean);
        return isPoisson() ? successes : successes + logPoisson(trials - k, trials - mean);
    }

    private boolean isPoisson() {
        return trials == Double.POSITIVE_INFINITY;
    }

    /**
     * The saddle-point form, which has no cancellation however large the mean is (Loader, "Fast and Accurate Computation of
     * Binomial Probabilities", 2000).
     */
    private static double logPoisson(double k, double mean) {
        double inverse = 1 / k;
        double square = inverse * inverse;
        double stirling = inverse * (1.0 / 12 - square * (1.0 / 360 - square * (1.0 / 1260)));
        return -(deviance(k, mean) + stirling + 0.5 * DoubleMath.log(k));
    }

    /** k log(k / mean) + mean - k. */
    private static double deviance(double k, double mean) {
        double v = (k - mean) / (k + mean);
        if (Math.abs(v) >= 0.0625) {
            return k * DoubleMath.log(k / mean) + (mean - k);
        }
        double s = v * v;
        double series = 1.0 / 3 + s * (0.2 + s * (1.0 / 7 + s * (1.0 / 9 + s * (1.0 / 11 + s / 13))));
        return v * ((k - mean) + 2 * k * s * series);
    }
}
