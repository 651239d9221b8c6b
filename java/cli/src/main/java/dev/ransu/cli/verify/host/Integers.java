package dev.ransu.cli.verify.host;

import dev.ransu.cli.verify.model.Case;
import java.math.BigInteger;

/** Narrows the integers of a case, refusing what does not fit. */
final class Integers {
    private Integers() {}

    static long toLong(BigInteger value) {
        return signed(value, Long.SIZE);
    }

    static int toInt(BigInteger value) {
        return (int) signed(value, Integer.SIZE);
    }

    static long[] list(Case hostCase, String field) {
        return hostCase.integers(field).stream().mapToLong(Integers::toLong).toArray();
    }

    private static long signed(BigInteger value, int bits) {
        if (value.bitLength() >= bits) {
            throw new IllegalArgumentException(value + " does not fit a signed " + bits + "-bit integer");
        }
        return value.longValue();
    }
}
