package dev.ransu.lab;

import java.util.function.DoublePredicate;

/** The doubles as a sorted list, which a bisection searches in 64 steps at any scale. */
final class Doubles {
    private Doubles() {}

    static double finite(double x) {
        return Math.clamp(x, -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    /** The double with as many others between it and either end. It is an end only if the ends are neighbours. */
    static double middle(double low, double high) {
        return atRank((rank(low) >> 1) + (rank(high) >> 1) + (rank(low) & rank(high) & 1));
    }

    /** The least double above {@code low} that passes a test which all greater ones pass, or else {@code high}. */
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
