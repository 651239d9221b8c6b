package dev.ransu.compat;

import static dev.ransu.compat.RoundedMath.exp;
import static dev.ransu.compat.RoundedMath.log;
import static dev.ransu.compat.RoundedMath.pow;

import java.util.function.DoubleSupplier;

/**
 * NumPy's beta values: a ratio of gamma values, or of powers of uniform values if neither parameter is above 1. The two
 * generators differ in what they do when the powers underflow.
 *
 * <p>The second method is from M. D. Jöhnk, "Erzeugung von betaverteilten und gammaverteilten Zufallszahlen", Metrika
 * 8, 1964.
 */
final class NumpyBeta {
    /** With both parameters below this, {@code Generator} takes every value to be 0 or 1. */
    private static final double TINY = 3e-103;

    private NumpyBeta() {}

    static DoubleSupplier of(NumpyLaws source, double a, double b) {
        if (a <= 0 || b <= 0) { // NumPy accepts NaN
            throw new IllegalArgumentException("a and b must be positive, not " + a + " and " + b);
        }
        NumpyBits bits = source.bits();
        boolean legacy = source.isLegacy();
        if (!legacy && a < TINY && b < TINY) {
            return () -> (a + b) * bits.nextDouble() < a ? 1 : 0;
        }
        if (a <= 1 && b <= 1) {
            return () -> johnk(bits, legacy, a, b);
        }
        NumpyGamma first = new NumpyGamma(source, a);
        NumpyGamma second = new NumpyGamma(source, b);
        return () -> {
            double x = first.getAsDouble();
            return x / (x + second.getAsDouble());
        };
    }

    private static double johnk(NumpyBits bits, boolean legacy, double a, double b) {
        while (true) {
            double u = bits.nextDouble();
            double v = bits.nextDouble();
            double x = pow(u, 1 / a);
            double y = pow(v, 1 / b);
            if (x + y > 1 || (!legacy && u + v == 0)) {
                continue;
            }
            if (legacy) {
                return x + y > 0 ? x / (x + y) : legacyShare(log(u) / a, log(v) / b);
            }
            return x > 0 && y > 0 ? x / (x + y) : share(log(u) / a - log(v) / b);
        }
    }

    /** Computes x / (x + y) from log(x / y). */
    private static double share(double logRatio) {
        return exp(Math.min(logRatio, 0) - StrictMath.log1p(exp(-Math.abs(logRatio))));
    }

    /** Computes x / (x + y) from their logarithms, after scaling the larger to 1. */
    private static double legacyShare(double logX, double logY) {
        double larger = Math.max(logX, logY);
        return exp(logX - larger - log(exp(logX - larger) + exp(logY - larger)));
    }
}
