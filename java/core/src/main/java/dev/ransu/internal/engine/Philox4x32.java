package dev.ransu.internal.engine;

import dev.ransu.internal.bits.Bits;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Philox4x32-10, which encrypts a counter into blocks of four words. The state is the key; the 128-bit counter of the
 * block that holds the next word, low half first; and how many words of that block have been used.
 *
 * <p>J. K. Salmon, M. A. Moraes, R. O. Dror and D. E. Shaw, "Parallel random numbers: as easy as 1, 2, 3", Proceedings
 * of SC11, 2011.
 */
public final class Philox4x32 extends Engine implements Generator32 {
    public static final int ROUNDS = 10;
    public static final long MULTIPLIER_0 = 0xd2511f53L;
    public static final long MULTIPLIER_1 = 0xcd9e8d57L;
    public static final int KEY_STEP_0 = 0x9e3779b9;
    public static final int KEY_STEP_1 = 0xbb67ae85;

    // The indices of the state array.
    public static final int KEY = 0;
    public static final int COUNTER_LOW = 1;
    public static final int COUNTER_HIGH = 2;
    public static final int USED = 3;

    public Philox4x32() {
        super("philox4x32-10", 32, 128, 4);
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        for (int end = at + count, n; at < end; at += n) {
            int used = (int) state[USED];
            if (used == 0 && end - at >= 4) {
                n = 4;
                block(state, 0, 4, out, at);
            } else {
                n = Math.min(end - at, 4 - used);
                block(state, used, n, out, at);
                state[USED] = (state[USED] + n) & 3;
            }
            advance(state, (used + n) >> 2);
        }
    }

    /** Computes the counter's block, and writes {@code count} of its words, starting with word {@code first}. */
    private static void block(long[] state, int first, int count, int[] out, int at) {
        int c0 = (int) state[COUNTER_LOW];
        int c1 = (int) (state[COUNTER_LOW] >>> 32);
        int c2 = (int) state[COUNTER_HIGH];
        int c3 = (int) (state[COUNTER_HIGH] >>> 32);
        int k0 = (int) state[KEY];
        int k1 = (int) (state[KEY] >>> 32);
        for (int round = 0; round < ROUNDS; round += 2) { // two rounds a pass, so that C2 unrolls the loop fully
            long product0 = Integer.toUnsignedLong(c0) * MULTIPLIER_0;
            long product1 = Integer.toUnsignedLong(c2) * MULTIPLIER_1;
            long product2 = (product1 >>> 32 ^ Integer.toUnsignedLong(c1 ^ k0)) * MULTIPLIER_0;
            long product3 = (product0 >>> 32 ^ Integer.toUnsignedLong(c3 ^ k1)) * MULTIPLIER_1;
            c0 = (int) product1 ^ (k0 + KEY_STEP_0) ^ (int) (product3 >>> 32);
            c1 = (int) product3;
            c2 = (int) product0 ^ (k1 + KEY_STEP_1) ^ (int) (product2 >>> 32);
            c3 = (int) product2;
            k0 += KEY_STEP_0 << 1;
            k1 += KEY_STEP_1 << 1;
        }
        if (count == 4) {
            out[at] = c0;
            out[at + 1] = c1;
            out[at + 2] = c2;
            out[at + 3] = c3;
        } else {
            writePart(Bits.join(c0, c1), Bits.join(c2, c3), first, count, out, at);
        }
    }

    private static void writePart(long low, long high, int first, int count, int[] out, int at) {
        for (int word = first; word < first + count; word++) {
            out[at + word - first] = (int) ((word < 2 ? low : high) >>> (Integer.SIZE * (word & 1)));
        }
    }

    /** Adds to the 128-bit counter. */
    public static void advance(long[] state, int blocks) {
        state[COUNTER_LOW] += blocks;
        if (Long.compareUnsigned(state[COUNTER_LOW], blocks) < 0) {
            state[COUNTER_HIGH]++;
        }
    }

    @Override
    public boolean worksInBlocks() {
        return true;
    }

    @Override
    public String period() {
        return "2^130";
    }

    @Override
    public long[] ofSeed(long seed) {
        return new long[] {SplitMix64.words(seed).getAsLong(), 0, 0, 0};
    }

    @Override
    public long[] ofKey(long[] key) {
        return Arrays.copyOf(checkedWords32("key", key, 2), 4);
    }

    @Override
    public long[] ofState(long[] words) {
        return Arrays.copyOf(checkedWords32("state", words, 6), 4);
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        return new long[] {hash.getAsLong(), hash.getAsLong(), hash.getAsLong(), 0};
    }

    @Override
    @Nullable
    String problem(long[] state) {
        return state[USED] >>> 2 != 0 ? "has four words to a block" : null;
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        BigInteger word = AffineMap.unsigned(state[COUNTER_HIGH], state[COUNTER_LOW])
                .shiftLeft(2)
                .add(BigInteger.valueOf(state[USED]))
                .add(words);
        state[USED] = word.intValue() & 3;
        state[COUNTER_LOW] = word.shiftRight(2).longValue();
        state[COUNTER_HIGH] = word.shiftRight(66).longValue();
    }

    @Override
    public long jumpCost() {
        return 0;
    }
}
