package dev.ransu.compat;

import java.util.function.DoubleSupplier;

/**
 * NumPy's gamma values of scale 1. The two generators differ only in their normal and exponential values.
 *
 * <p>Shapes above 1 use G. Marsaglia and W. W. Tsang, "A Simple Method for Generating Gamma Variables", ACM
 * Transactions on Mathematical Software 26(3), 2000.
 */
final class NumpyGamma implements DoubleSupplier {
    private final NumpyLaws source;
    private final double shape;

    // The names are the paper's.
    private final double d;
    private final double c;

    NumpyGamma(NumpyLaws source, double shape) {
        NumpyBits.checkNotNegative("shape", shape);
        this.source = source;
        this.shape = shape;
        this.d = shape - 1.0 / 3;
        this.c = 1 / Math.sqrt(9 * d);
    }

    @Override
    public double getAsDouble() {
        if (shape == 0) {
            return 0;
        }
        if (shape == 1) {
            return source.standardExponential();
        }
        return shape < 1 ? belowOne() : aboveOne();
    }

    /** Rejection from a power law up to 1 - shape and a tail beyond it, with an exponential value as the threshold. */
    private double belowOne() {
        while (true) {
            double u = source.bits().nextDouble();
            double threshold = source.standardExponential();
            boolean inTail = u > 1 - shape;
            double excess = inTail ? -RoundedMath.log((1 - u) / shape) : 0;
            double x = RoundedMath.pow(inTail ? 1 - shape + shape * excess : u, 1 / shape);
            if (x <= threshold + excess) {
                return x;
            }
        }
    }

    private double aboveOne() {
        while (true) {
            double z = source.standardNormal();
            double root = 1 + c * z;
            if (root <= 0) {
                continue;
            }
            double v = root * root * root;
            double u = source.bits().nextDouble();
            if (u < 1 - 0.0331 * (z * z) * (z * z)
                    || RoundedMath.log(u) < 0.5 * z * z + d * (1 - v + RoundedMath.log(v))) {
                return d * v;
            }
        }
    }
}
