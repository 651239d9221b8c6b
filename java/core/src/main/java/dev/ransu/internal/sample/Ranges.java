package dev.ransu.internal.sample;

import dev.ransu.internal.stream.BitStream;

/** Uniform draws from a range that includes its origin and excludes its bound. */
public final class Ranges {
    private Ranges() {}

    /**
     * An exactly unbiased draw below {@code size}, which is unsigned and not 0 (Lemire, "Fast Random Integer Generation in
     * an Interval", ACM Transactions on Modeling and Computer Simulation 29, 2019).
     */
    public static int below(BitStream stream, int size) {
        long product;
        do { // A second call for the rare retries would not be inlined, and would slow the caller's whole loop.
            product = Integer.toUnsignedLong(stream.nextInt()) * Integer.toUnsignedLong(size);
        } while (Integer.compareUnsigned((int) product, size) < 0
                && Integer.compareUnsigned((int) product, Integer.remainderUnsigned(-size, size)) < 0);
        return (int) (product >>> 32);
    }

    /** As {@link #below(BitStream, int)}, on 64 bits. */
    public static long below(BitStream stream, long size) {
        long bits;
        do {
            bits = stream.nextLong();
        } while (Long.compareUnsigned(bits * size, size) < 0
                && Long.compareUnsigned(bits * size, Long.remainderUnsigned(-size, size)) < 0);
        return Math.unsignedMultiplyHigh(bits, size);
    }

    /** Maps u from [0, 1) to [origin, bound). If the width overflows, the arithmetic is done at half scale. */
    public static double scale(double u, double origin, double bound) {
        double width = bound - origin;
        double value = Double.isFinite(width) ? origin + width * u : 2 * (origin / 2 + (bound / 2 - origin / 2) * u);
        return value < bound ? value : Math.nextDown(bound);
    }

    /** As {@link #scale(double, double, double)}, in float arithmetic. */
    public static float scale(float u, float origin, float bound) {
        float width = bound - origin;
        float value = Float.isFinite(width) ? origin + width * u : 2 * (origin / 2 + (bound / 2 - origin / 2) * u);
        return value < bound ? value : Math.nextDown(bound);
    }

    public static void check(long origin, long bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("the range [" + origin + ", " + bound + ") is empty");
        }
    }

    public static void check(double origin, double bound) {
        if (!(Double.isFinite(origin) && Double.isFinite(bound) && origin < bound)) {
            throw new IllegalArgumentException("the range [" + origin + ", " + bound + ") is empty or not finite");
        }
    }
}
