package dev.ransu.compat;

import java.util.function.DoubleSupplier;

/**
 * The polar method for normal values, as NumPy and libstdc++ both implement it: they return the second value of each
 * pair, and keep the first as the spare.
 *
 * <p>The method is from G. Marsaglia and T. A. Bray, "A Convenient Method for Generating Normal Variables", SIAM Review
 * 6(3), 1964.
 */
final class PolarNormal {
    /** The greatest squared radius that is accepted. This is the only difference between the two hosts. */
    private final double limit;

    /** The unused value of the last pair, or NaN if there is none. */
    private double spare;

    PolarNormal(double limit, double spare) {
        this.limit = limit;
        this.spare = spare;
    }

    double next(DoubleSupplier uniform) {
        if (!Double.isNaN(spare)) {
            double value = spare;
            dropSpare();
            return value;
        }
        double x;
        double y;
        double squaredRadius;
        do {
            x = 2 * uniform.getAsDouble() - 1;
            y = 2 * uniform.getAsDouble() - 1;
            squaredRadius = x * x + y * y;
        } while (squaredRadius > limit || squaredRadius == 0);
        double scale = Math.sqrt(-2 * RoundedMath.log(squaredRadius) / squaredRadius);
        spare = x * scale;
        return y * scale;
    }

    double spare() {
        return spare;
    }

    void dropSpare() {
        spare = Double.NaN;
    }
}
