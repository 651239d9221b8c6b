package dev.ransu.lab;

import java.math.BigInteger;

/** Argument checks whose messages are fit to show to a user. */
final class RangeChecks {
    private RangeChecks() {}

    static void check(String name, long value, long min, long max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + " must be from " + min + " to " + max + ", not " + value);
        }
    }

    static void checkUpToPowerOfTwo(String name, BigInteger value, long min, int bits) {
        if (value.compareTo(BigInteger.valueOf(min)) < 0 || value.compareTo(BigInteger.ONE.shiftLeft(bits)) > 0) {
            throw new IllegalArgumentException(name + " must be from " + min + " to 2^" + bits + ", not " + value);
        }
    }
}
