package dev.ransu.compat;

import static dev.ransu.compat.RoundedMath.exp;
import static dev.ransu.compat.RoundedMath.log;
import static dev.ransu.compat.RoundedMath.pow;

/** CPython's gamma values of scale 1. {@link PythonVariates#gammavariate} cites the methods. */
final class PythonGamma {
    private static final double LOG_4 = 1.3862943611198906;

    /** 1 + log 4.5, of Cheng's quick test. */
    private static final double SQUEEZE = 2.504077396776274;

    private PythonGamma() {}

    static double next(PythonBits bits, double shape) {
        // Python never returns if the shape is NaN, or overflows when doubled.
        if (!(shape > 0 && shape < 0x1p1023)) {
            throw new IllegalArgumentException("a shape must be above 0 and below 2^1023, not " + shape);
        }
        if (shape == 1) {
            return -log(1 - bits.nextDouble());
        }
        return shape > 1 ? cheng(bits, shape) : ahrensDieter(bits, shape);
    }

    /** Rejection from a log-logistic law. */
    private static double cheng(PythonBits bits, double shape) {
        double steepness = Math.sqrt(2 * shape - 1);
        while (true) {
            double u = bits.nextDouble();
            if (u > 1e-7 && u < 0.9999999) {
                double height = u * u * (1 - bits.nextDouble());
                double logistic = log(u / (1 - u)) / steepness;
                double x = shape * exp(logistic);
                double logBound = (shape - LOG_4) + (shape + steepness) * logistic - x;
                if (logBound + SQUEEZE >= 4.5 * height || logBound >= log(height)) {
                    return x;
                }
            }
        }
    }

    /** Rejection from a power law up to 1, and an exponential tail beyond it. */
    private static double ahrensDieter(PythonBits bits, double shape) {
        double area = (Math.E + shape) / Math.E;
        while (true) {
            double point = area * bits.nextDouble();
            boolean inTail = point > 1;
            double x = inTail ? -log((area - point) / shape) : pow(point, 1 / shape);
            if (bits.nextDouble() <= (inTail ? pow(x, shape - 1) : exp(-x))) {
                return x;
            }
        }
    }
}
