package dev.ransu.internal.summary;

import java.util.function.DoublePredicate;

/** Bisection over the doubles themselves, which lands exactly on a step. */
final class Doubles {
    private Doubles() {}

    /** The least double in a range for which a rising condition holds, or else the range's end. It is never -0.0. */
    static double leastWhere(DoublePredicate holds, double from, double to) {
        long low = ordinal(from);
        long high = ordinal(to);
        while (low < high) {
            long middle = (low & high) + ((low ^ high) >> 1);
            if (holds.test(atOrdinal(middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return atOrdinal(low) + 0.0;
    }

    /** Numbers the doubles in ascending order. */
    private static long ordinal(double x) {
        long bits = Double.doubleToRawLongBits(x);
        return bits ^ (bits >> 63 >>> 1);
    }

    private static double atOrdinal(long ordinal) {
        return Double.longBitsToDouble(ordinal ^ (ordinal >> 63 >>> 1));
    }
}
