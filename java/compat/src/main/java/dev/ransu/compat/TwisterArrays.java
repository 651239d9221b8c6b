package dev.ransu.compat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.util.Arrays;

/**
 * Converts between an {@link Rng} and the state of MT19937 as the hosts keep it: an array of 624 consecutive words of
 * the recurrence, and the index of the next one to output. Both directions run the recurrence backwards.
 */
final class TwisterArrays {
    static final int LENGTH = 624;
    static final long TOP_BIT = 0x8000_0000L;

    private static final int MIDDLE = 397;

    private TwisterArrays() {}

    /**
     * Returns the generator that outputs {@code words[index]} next. The low 31 bits of the first word are ignored: they
     * affect no later word, and are taken to be those that would have led to the last one.
     */
    static Rng toRng(long[] words, int index) {
        return Rng.ofState(Algorithm.MT19937, rewind(words, LENGTH - index)); // an Rng twists before its first output
    }

    /** Returns the array in which the generator's next word would be at {@code index}. */
    static long[] toArray(Rng rng, int index) {
        Rng ahead = rng.copy();
        long[] words = new long[LENGTH];
        Arrays.setAll(words, _ -> untemper((int) ahead.nextWord()));
        return rewind(words, index);
    }

    /** Returns the 624 words that start {@code steps} before the given ones. */
    private static long[] rewind(long[] words, int steps) {
        long[] x = new long[steps + LENGTH];
        System.arraycopy(words, 0, x, steps, LENGTH);
        // Word k + 624 was made from the top bit of word k, the low bits of word k + 1, and word k + 397.
        for (int k = steps - 1; k >= -1; k--) {
            long twisted = x[k + LENGTH] ^ x[k + MIDDLE];
            long joined = twisted < TOP_BIT ? twisted << 1 : ((twisted ^ 0x9908_b0dfL) << 1) | 1;
            x[k + 1] = (x[k + 1] & TOP_BIT) | (joined & ~TOP_BIT);
            if (k >= 0) {
                x[k] = joined & TOP_BIT;
            }
        }
        return Arrays.copyOf(x, LENGTH);
    }

    private static long untemper(int output) {
        int y = output ^ (output >>> 18);
        y ^= (y << 15) & 0xefc6_0000;
        int x = y;
        for (int known = 7; known < Integer.SIZE; known += 7) {
            x = y ^ ((x << 7) & 0x9d2c_5680);
        }
        return Integer.toUnsignedLong(x ^ (x >>> 11) ^ (x >>> 22));
    }
}
