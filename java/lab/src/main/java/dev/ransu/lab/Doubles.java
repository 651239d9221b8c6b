package dev.ransu.lab;

import java.util.function.DoublePredicate;

/** Bisection over the doubles by rank rather than by value, which takes at most 64 steps at any scale. */
final class Doubles {
    private Doubles() {}

    static double finite(double x) {
        return Math.clamp(x, -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    /**
     * Returns the double whose rank is midway between the bounds' ranks. It equals a bound only if they are adjacent.
     */
    static double middle(double low, double high) {
        return atRank((rank(low) >> 1) + (rank(high) >> 1) + (rank(low) & rank(high) & 1));
    }

    /** Returns the least double above {@code low} that satisfies a monotone predicate, or else {@code high}. */
    static double least(DoublePredicate test, double low, double high) {
        double below = low;
        double found = high;
        for (double x = middle(below, found); below < x && x < found; x = middle(below, found)) {
            if (test.test(x)) {
                found = x;
            } else {
                below = x;
            }
        }
        return found;
    }

    /** Both zeros have rank 0. */
    private static long rank(double x) {
        long magnitude = Double.doubleToRawLongBits(Math.abs(x));
        return x < 0 ? -magnitude : magnitude;
    }

    private static double atRank(long rank) {
        double magnitude = Double.longBitsToDouble(Math.abs(rank));
        return rank < 0 ? -magnitude : magnitude;
    }
}
