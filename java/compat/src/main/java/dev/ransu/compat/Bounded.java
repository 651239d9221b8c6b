package dev.ransu.compat;

import java.util.function.LongSupplier;

/**
 * The two unbiased methods by which hosts reduce random words to an integer from 0 to {@code max}: masked rejection,
 * and multiplication with rejection. Words and bounds are unsigned.
 *
 * <p>The second is from D. Lemire, "Fast Random Integer Generation in an Interval", ACM Transactions on Modeling and
 * Computer Simulation 29(1), 2019.
 */
final class Bounded {
    private Bounded() {}

    /** Keeps as many low bits as {@code max} has, and rejects values above {@code max}. Draws at least one word. */
    static long masked(LongSupplier words, long max) {
        long mask = maskFor(max);
        long value;
        do {
            value = words.getAsLong() & mask;
        } while (Long.compareUnsigned(value, max) > 0);
        return value;
    }

    static long maskFor(long max) {
        return max == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(max);
    }

    /** Lemire's method on 32-bit words, for {@code max} below 2^32. Draws at least one word. */
    static long lemire32(LongSupplier words, long max) {
        long size = max + 1;
        long product;
        long low;
        do {
            product = words.getAsLong() * size;
            low = product & HostChecks.MAX_UINT32;
        } while (low < size && low < (1L << 32) % size); // the first test nearly always avoids the division
        return product >>> 32;
    }

    /** Lemire's method on 64-bit words. */
    static long lemire64(LongSupplier words, long max) {
        long size = max + 1;
        if (size == 0) {
            return words.getAsLong();
        }
        long rejectBelow = Long.remainderUnsigned(-size, size);
        long word;
        do {
            word = words.getAsLong();
        } while (Long.compareUnsigned(word * size, rejectBelow) < 0);
        return Math.unsignedMultiplyHigh(word, size);
    }
}
