package dev.ransu.compat;

/** Argument checks that several hosts share. */
final class HostChecks {
    static final long MAX_UINT32 = 0xffff_ffffL;

    /** The longest array that every JVM can make. */
    private static final int MAX_ARRAY = Integer.MAX_VALUE - 8;

    private HostChecks() {}

    /** Returns {@code value} if it fits an unsigned 32-bit integer. */
    static long uint32(String name, long value) {
        if (value < 0 || value > MAX_UINT32) {
            throw new IllegalArgumentException(name + " must be from 0 to " + MAX_UINT32 + ", not " + value);
        }
        return value;
    }

    static int notNegative(String name, int value) {
        return (int) notNegative(name, (long) value);
    }

    static long notNegative(String name, long value) {
        if (value < 0) {
            throw new IllegalArgumentException(name + " must not be negative, but is " + value);
        }
        return value;
    }

    static void positive(String name, double value) {
        if (!(value > 0)) {
            throw new IllegalArgumentException(name + " must be positive, not " + value);
        }
    }

    static void probability(String name, double value) {
        if (!(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException(name + " must be from 0 to 1, not " + value);
        }
    }

    /** Returns the size of a population that the host lists in full before it chooses. */
    static int arrayLength(long population) {
        if (population > MAX_ARRAY) {
            throw new IllegalArgumentException(
                    "this call lists all " + population + " items, and an array holds only " + MAX_ARRAY);
        }
        return (int) population;
    }

    /** Requires that the range from {@code min} to {@code max}, both included, is not empty. */
    static void ordered(long min, long max) {
        if (min > max) {
            throw reversed(min, max);
        }
    }

    /** Requires that {@code min <= max}, which also rejects NaN. */
    static void ordered(double min, double max) {
        if (!(min <= max)) {
            throw reversed(min, max);
        }
    }

    /** Returns {@code stop - 1}, after checking that the half-open range [start, stop) is not empty. */
    static long lastBefore(long start, long stop) {
        if (start >= stop) {
            throw new IllegalArgumentException("the range [" + start + ", " + stop + ") is empty");
        }
        return stop - 1;
    }

    private static IllegalArgumentException reversed(Object min, Object max) {
        return new IllegalArgumentException("the range from " + min + " to " + max + " is empty");
    }
}
