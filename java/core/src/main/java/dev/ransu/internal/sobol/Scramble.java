package dev.ransu.internal.sobol;

import static dev.ransu.internal.sobol.DirectionNumbers.BITS;

import dev.ransu.internal.seed.SplitMix;

/**
 * A random linear scramble with a digital shift. A word's digits are multiplied by a random lower triangular matrix
 * over GF(2) with ones on its diagonal, and XORed with a random word. Each dimension takes both from its own 64 outputs
 * of SplitMix64, so its scramble depends only on the key and its index.
 *
 * <p>See J. Matoušek, "On the L2-discrepancy for anchored boxes", Journal of Complexity 14, 1998.
 */
public final class Scramble {
    private static final int OUTPUTS_PER_DIMENSION = 64;
    private static final int SPARE_BITS = Long.SIZE - BITS;

    private Scramble() {}

    /** The state of SplitMix64 before a dimension's outputs. The first is its shift, and the next 52 its matrix. */
    public static long state(long key, int dimension) {
        return key + dimension * SplitMix.GAMMA * OUTPUTS_PER_DIMENSION;
    }

    static long shift(long state) {
        return SplitMix.mix(state + SplitMix.GAMMA) >>> SPARE_BITS;
    }

    /** Writes the matrix's first columns. Column j has zeros before digit j, a one there, and random digits after it. */
    static void matrix(long state, long[] columns, int count) {
        for (int j = 0; j < count; j++) {
            columns[j] = (SplitMix.mix(state + (j + 2) * SplitMix.GAMMA) | Long.MIN_VALUE) >>> (SPARE_BITS + j);
        }
    }

    /** Multiplies a word by a matrix. It reads no column beyond the word's last nonzero digit. */
    static long multiply(long[] columns, long word) {
        long product = 0;
        int j = 0;
        for (long digits = word << SPARE_BITS; digits != 0; digits <<= 1) {
            product ^= columns[j++] & (digits >> (Long.SIZE - 1));
        }
        return product;
    }
}
