package dev.ransu.compat;

/**
 * A double-double number: the unevaluated sum {@code high + low}, where {@code high} is that sum rounded.
 *
 * <p>The arithmetic is from T. J. Dekker, "A Floating-Point Technique for Extending the Available Precision",
 * Numerische Mathematik 18(3), 1971.
 */
record Wide(double high, double low) {
    static final Wide ONE = of(1);
    static final Wide LN_2 = new Wide(0.6931471805599453, 2.3190468138462996e-17);

    static Wide of(double value) {
        return new Wide(value, 0);
    }

    static Wide sum(double a, double b) {
        double sum = a + b;
        double fromB = sum - a;
        return new Wide(sum, (a - (sum - fromB)) + (b - fromB));
    }

    /** A faster {@link #sum}, for {@code large} of at least the magnitude of {@code small}, or 0. */
    static Wide orderedSum(double large, double small) {
        double sum = large + small;
        return new Wide(sum, small - (sum - large));
    }

    /** Rounds to a multiple of {@code unit}, which is a power of two, so that products of the result can be exact. */
    static double roundTo(double value, double unit) {
        double shift = 0x1.8p52 * unit;
        return (value + shift) - shift;
    }

    /** What is left of this number after {@code head}, which is near it. */
    double after(double head) {
        return (high - head) + low;
    }

    Wide plus(Wide other) {
        Wide highs = sum(high, other.high);
        return sum(highs.high, highs.low + (low + other.low));
    }

    Wide times(Wide other) {
        double product = high * other.high;
        return sum(product, productError(high, other.high) + (high * other.low + low * other.high));
    }

    Wide over(Wide other) {
        double quotient = high / other.high;
        return sum(quotient, plus(other.times(of(-quotient))).high / other.high);
    }

    /**
     * Computes {@code Math.fma(a, b, -a * b)} by splitting, because {@code fma} is very slow on a CPU without the
     * instruction.
     */
    private static double productError(double a, double b) {
        double a1 = upperHalf(a);
        double b1 = upperHalf(b);
        return ((a1 * b1 - a * b) + a1 * (b - b1) + (a - a1) * b1) + (a - a1) * (b - b1);
    }

    private static double upperHalf(double value) {
        double scaled = value * (0x1p27 + 1);
        return scaled - (scaled - value);
    }
}
