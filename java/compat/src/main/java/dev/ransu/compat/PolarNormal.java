package dev.ransu.compat;

import dev.ransu.Rng;
import java.util.function.DoubleSupplier;

/**
 * The polar method for normal values, as NumPy and libstdc++ both implement it: they return the second value of each
 * pair, and keep the first as the spare.
 *
 * <p>The method is from G. Marsaglia and T. A. Bray, "A Convenient Method for Generating Normal Variables", SIAM Review
 * 6(3), 1964.
 */
final class PolarNormal {
    /** The most points that a fill tries at once. They stay in the L1 cache. */
    private static final int BLOCK_PAIRS = 1024;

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
        } while (accepted(squaredRadius) == 0);
        double scale = scale(squaredRadius, RoundedMath.log(squaredRadius));
        spare = x * scale;
        return y * scale;
    }

    /** Fills a range with successive values of {@code next(rng::nextDouble)}. */
    void fill(Rng rng, double[] out, int from, int to) {
        int at = from;
        if (at < to && !Double.isNaN(spare)) {
            out[at++] = next(rng::nextDouble);
        }
        int pairs = Math.min((to - at) / 2, BLOCK_PAIRS);
        double[] uniforms = new double[2 * pairs];
        double[] squaredRadii = new double[pairs];
        double[] scales = new double[pairs];
        while (to - at > 1) {
            int tries = Math.min((to - at) / 2, pairs); // even if all succeed, none is one too many
            rng.fill(uniforms, 0, 2 * tries);
            int count = keepPointsInTheDisc(uniforms, tries, squaredRadii, out, at);
            findScales(squaredRadii, scales, count);
            for (int i = 0; i < count; i++) {
                out[at + 2 * i] *= scales[i];
                out[at + 2 * i + 1] *= scales[i];
            }
            at += 2 * count;
        }
        if (at < to) {
            out[at] = next(rng::nextDouble);
        }
    }

    /** Writes the accepted points to {@code out}, second coordinate first, and returns how many there are. */
    private int keepPointsInTheDisc(double[] uniforms, int tries, double[] squaredRadii, double[] out, int at) {
        int count = 0;
        for (int i = 0; i < tries; i++) {
            double x = 2 * uniforms[2 * i] - 1;
            double y = 2 * uniforms[2 * i + 1] - 1;
            double squaredRadius = x * x + y * y;
            out[at + 2 * count] = y;
            out[at + 2 * count + 1] = x;
            squaredRadii[count] = squaredRadius;
            count += accepted(squaredRadius);
        }
        return count;
    }

    private static void findScales(double[] squaredRadii, double[] scales, int count) {
        for (int i = 0; i < count; i++) {
            scales[i] = RoundedMath.log(squaredRadii[i]);
        }
        for (int i = 0; i < count; i++) { // apart from the logarithms, so that it vectorizes
            scales[i] = scale(squaredRadii[i], scales[i]);
        }
    }

    /**
     * Returns 1 if the squared radius is above 0 and within the limit, and otherwise 0. It compares bits, because a
     * branch would be mispredicted for one point in five.
     */
    private int accepted(double squaredRadius) {
        long bits = Double.doubleToRawLongBits(squaredRadius);
        return (int) ((-bits & (bits - Double.doubleToRawLongBits(limit) - 1)) >>> 63);
    }

    private static double scale(double squaredRadius, double itsLog) {
        return Math.sqrt(-2 * itsLog / squaredRadius);
    }

    double spare() {
        return spare;
    }

    void dropSpare() {
        spare = Double.NaN;
    }
}
