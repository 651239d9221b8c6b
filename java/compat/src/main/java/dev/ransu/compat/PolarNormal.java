package dev.ransu.compat;

import java.util.function.DoubleSupplier;

/** Marsaglia's polar method as NumPy and libstdc++ both have it: of each pair, the second comes first. */
final class PolarNormal {
    /** The greatest squared radius that is accepted, which is all that the two hosts disagree on. */
    private final double limit;

    /** NaN when there is none. */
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
