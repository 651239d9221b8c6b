package dev.ransu.internal.engine;

import dev.ransu.Backend;
import dev.ransu.internal.Scratch;
import dev.ransu.internal.fill.Filler;
import dev.ransu.internal.fill.Filler32;
import dev.ransu.internal.fill.NativeFiller;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011). State: the key; the 128-bit counter of the block that holds the
 * next word, low half first; and how many of that block's four words have been given out.
 */
public final class Philox4x32 extends Engine {
    static final int ROUNDS = 10;
    static final long MULTIPLIER_0 = 0xd2511f53L;
    static final long MULTIPLIER_1 = 0xcd9e8d57L;
    static final int KEY_STEP_0 = 0x9e3779b9;
    static final int KEY_STEP_1 = 0xbb67ae85;

    static final int KEY = 0;
    static final int COUNTER_LOW = 1;
    static final int COUNTER_HIGH = 2;
    static final int USED = 3;

    private static final Scratch PART_BLOCK = new Scratch(4 * Integer.BYTES);

    public Philox4x32() {
        super("philox4x32-10", 32, 128, 4);
    }

    static void generate(long[] state, int[] out, int at, int count) {
        for (int end = at + count, n; at < end; at += n) {
            int used = (int) state[USED];
            if (used == 0 && end - at >= 4) {
                n = 4;
                block(state, out, at);
            } else {
                n = Math.min(end - at, 4 - used);
                int[] block = PART_BLOCK.ints();
                block(state, block, 0);
                System.arraycopy(block, used, out, at, n);
                state[USED] = (state[USED] + n) & 3;
            }
            advance(state, (used + n) >> 2);
        }
    }

    private static void block(long[] state, int[] out, int at) {
        int c0 = (int) state[COUNTER_LOW];
        int c1 = (int) (state[COUNTER_LOW] >>> 32);
        int c2 = (int) state[COUNTER_HIGH];
        int c3 = (int) (state[COUNTER_HIGH] >>> 32);
        int k0 = (int) state[KEY];
        int k1 = (int) (state[KEY] >>> 32);
        for (int round = 0; round < ROUNDS; round += 2) { // two at a time, which C2 then unrolls whole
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
        out[at] = c0;
        out[at + 1] = c1;
        out[at + 2] = c2;
        out[at + 3] = c3;
    }

    static void advance(long[] state, int blocks) {
        state[COUNTER_LOW] += blocks;
        if (Long.compareUnsigned(state[COUNTER_LOW], blocks) < 0) {
            state[COUNTER_HIGH]++;
        }
    }

    @Override
    public String period() {
        return "2^130";
    }

    @Override
    public String weaknesses() {
        return "None known in ordinary use.";
    }

    @Override
    public long[] ofSeed(long seed) {
        return new long[] {SplitMix64.words(seed).getAsLong(), 0, 0, 0};
    }

    @Override
    public long[] ofKey(long[] key) {
        return Arrays.copyOf(packed("key", key, 2), 4);
    }

    @Override
    public long[] ofState(long[] words) {
        return Arrays.copyOf(packed("state", words, 6), 4);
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
    void jump(long[] state, BigInteger words) {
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

    @Override
    Filler newFiller(Backend backend) {
        return switch (backend) {
            case SCALAR -> Filler32.scalar(Philox4x32::generate);
            case VECTOR -> Filler32.vector(Philox4x32Vector::generate);
            case NATIVE -> new NativeFiller("ransu_philox4x32_10_fill", 32);
        };
    }
}
