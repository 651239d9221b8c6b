package dev.ransu.compat;

import java.util.Arrays;

/**
 * The methods of {@link Bounded}, on blocks of words. A block has no more words than there are values left, so nothing
 * is drawn in excess, and a rejected candidate that is written is overwritten later.
 */
final class NumpyIntegerFills {
    private NumpyIntegerFills() {}

    /** Fills with {@code low} plus successive values of {@link NumpyBits#masked} or {@link NumpyBits#lemire}. */
    static void fill(NumpyBits bits, boolean masked, long low, long max, long[] out, int from, int to) {
        if (max == 0) {
            Arrays.fill(out, from, to, low);
        } else if (max >>> 32 == 0) {
            int[] words = new int[Math.min(to - from, NumpyBits.BLOCK)];
            for (int at = from; at < to; ) {
                int count = Math.min(to - at, words.length);
                bits.fill32(words, count);
                at = masked ? masked32(words, count, low, max, out, at) : lemire32(words, count, low, max, out, at);
            }
        } else {
            WordBlock block = new WordBlock(bits, to - from);
            for (int at = from; at < to; ) {
                block.refill(to - at);
                // Neither method changes a word if the range has 2^64 values, whose size Lemire's could not hold.
                at = masked || max == -1 ? masked64(block, low, max, out, at) : lemire64(block, low, max, out, at);
            }
        }
    }

    private static int masked32(int[] words, int count, long low, long max, long[] out, int at) {
        long mask = Bounded.maskFor(max);
        for (int i = 0; i < count; i++) {
            long value = words[i] & mask;
            out[at] = low + value;
            at += (int) ((value - max - 1) >>> 63); // a branch would be mispredicted up to half of the time
        }
        return at;
    }

    private static int lemire32(int[] words, int count, long low, long max, long[] out, int at) {
        long size = max + 1;
        long lastRejected = (1L << 32) % size - 1;
        if (leastProduct(words, count, (int) size) > lastRejected) { // as is usual, and then both loops vectorize
            for (int i = 0; i < count; i++) {
                out[at + i] = low + ((Integer.toUnsignedLong(words[i]) * size) >>> 32);
            }
            return at + count;
        }
        for (int i = 0; i < count; i++) {
            long product = Integer.toUnsignedLong(words[i]) * size;
            out[at] = low + (product >>> 32);
            at += (int) ((lastRejected - (product & HostChecks.MAX_UINT32)) >>> 63);
        }
        return at;
    }

    /** The least of the unsigned low halves of the products. */
    private static long leastProduct(int[] words, int count, int size) {
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            least = Math.min(least, (words[i] * size) ^ Integer.MIN_VALUE);
        }
        return Integer.toUnsignedLong(least ^ Integer.MIN_VALUE);
    }

    private static int masked64(WordBlock block, long low, long max, long[] out, int at) {
        long mask = Bounded.maskFor(max);
        for (int i = 0; i < block.end; i++) {
            long value = block.words[i] & mask;
            out[at] = low + value;
            at += atLeast(max, value);
        }
        return at;
    }

    private static int lemire64(WordBlock block, long low, long max, long[] out, int at) {
        long size = max + 1;
        long rejectBelow = Long.remainderUnsigned(-size, size);
        for (int i = 0; i < block.end; i++) {
            long word = block.words[i];
            if (Long.compareUnsigned(word * size, rejectBelow) >= 0) { // all but the widest ranges rarely reject
                out[at++] = low + Math.unsignedMultiplyHigh(word, size);
            }
        }
        return at;
    }

    /** Returns 1 if {@code a >= b} as unsigned numbers and 0 if not, from the borrow of {@code a - b}. */
    private static int atLeast(long a, long b) {
        long borrow = (~a & b) | (~(a ^ b) & (a - b));
        return (int) (~borrow >>> 63);
    }
}
