package dev.ransu.internal.engine;

import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.gf2.LinearRecurrence;
import dev.ransu.internal.memory.WorkArea;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The Mersenne Twister. The state is a window on the sequence: the next 624 words, before tempering. The window slides
 * by one word at a time, so unlike the reference implementation's array and index it depends only on the position.
 *
 * <p>M. Matsumoto and T. Nishimura, "Mersenne Twister: a 623-dimensionally equidistributed uniform pseudo-random number
 * generator", ACM Transactions on Modeling and Computer Simulation 8(1), 1998.
 */
public final class Mt19937 extends Engine implements Generator32 {
    public static final int N = 624;
    public static final int M = 397;
    public static final int MATRIX = 0x9908b0df;
    public static final int UPPER = 0x80000000;
    public static final int TEMPER_B = 0x9d2c5680;
    public static final int TEMPER_C = 0xefc60000;

    /** How far the window slides along a work array before it is copied back to the start. */
    private static final int LONGEST_SLIDE = 2048;

    public Mt19937() {
        super("mt19937", 32, 19937, N / 2);
    }

    private static int twist(int first, int second, int middle) {
        int y = (first & UPPER) | (second & ~UPPER);
        return middle ^ y >>> 1 ^ (-(y & 1) & MATRIX);
    }

    private static int temper(int y) {
        y ^= y >>> 11;
        y ^= y << 7 & TEMPER_B;
        y ^= y << 15 & TEMPER_C;
        return y ^ y >>> 18;
    }

    /**
     * Tempers words {@code from} to {@code to} of x into {@code out[at + from]} onwards, and appends as many new words
     * to the window.
     */
    @FunctionalInterface
    public interface Slide {
        void apply(int[] x, int from, int to, int[] out, int at);
    }

    /** The definition of a {@link Slide}. */
    public static void slide(int[] x, int from, int to, int[] out, int at) {
        for (int i = from; i < to; i++) {
            x[i + N] = twist(x[i], x[i + 1], x[i + M]);
            out[at + i] = temper(x[i]);
        }
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        generate(Scalar.SLIDE, FormatConverter.SCALAR, state, out, at, count);
    }

    /** Generates words with the given inner loop, which is all that a kernel needs to replace. */
    public static void generate(Slide slide, FormatConverter converter, long[] state, int[] out, int at, int count) {
        try (WorkArea work = WorkArea.open()) {
            int[] x = work.ints(N + LONGEST_SLIDE);
            converter.toInts(state, 0, x, 0, N);
            for (int done = 0, n; done < count; done += n) {
                n = Math.min(count - done, LONGEST_SLIDE);
                slide.apply(x, 0, n, out, at + done);
                System.arraycopy(x, n, x, 0, N);
            }
            converter.toLongs(x, 0, state, 0, N / 2);
        }
    }

    /** Returns the window, followed by the next {@code longs} pairs of words. */
    private static long[] extend(long[] window, int longs) {
        int[] x = new int[N + 2 * longs];
        Bits.split(window, 0, x, 0, N / 2);
        slide(x, 0, 2 * longs, new int[2 * longs], 0);
        return Bits.join(x);
    }

    @Override
    public boolean worksInBlocks() {
        return true;
    }

    @Override
    public String period() {
        return "2^19937 - 1";
    }

    @Override
    public String weaknesses() {
        return "Every bit is linear: it fails linear-complexity tests, and 624 words reveal the rest. "
                + "Slow to seed and to skip.";
    }

    @Override
    public long[] ofSeed(long seed) {
        return afterTwist(Bits.join(seeded(checked32("a seed", seed))));
    }

    /** The reference's init_genrand, which SFMT shares. */
    static int[] seeded(int seed) {
        int[] x = new int[N];
        x[0] = seed;
        for (int i = 1; i < N; i++) {
            x[i] = 1812433253 * (x[i - 1] ^ x[i - 1] >>> 30) + i;
        }
        return x;
    }

    /** The reference's init_by_array. */
    @Override
    public long[] ofKey(long[] key) {
        int[] words = checkedKey32(key);
        int[] x = seeded(19650218);
        int keyed = Math.max(N, words.length);
        for (int k = 0; k < keyed + N - 1; k++) {
            int i = 1 + k % (N - 1);
            int j = k % words.length;
            int folded = x[i - 1] ^ x[i - 1] >>> 30;
            x[i] = k < keyed ? (x[i] ^ folded * 1664525) + words[j] + j : (x[i] ^ folded * 1566083941) - i;
            if (i == N - 1) {
                x[0] = x[i];
            }
        }
        x[0] = UPPER;
        return afterTwist(Bits.join(x));
    }

    @Override
    public long[] ofState(long[] words) {
        return checked(afterTwist(checkedWords32("state", words, N)));
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        long[] words = new long[N / 2];
        Arrays.setAll(words, _ -> hash.getAsLong());
        words[0] |= 1L << 31; // as in the reference, so that the state is not all zeros
        return afterTwist(words);
    }

    /** The reference twists its whole array before the first output. */
    private static long[] afterTwist(long[] window) {
        return Arrays.copyOfRange(extend(window, N / 2), N / 2, N);
    }

    @Override
    @Nullable
    String problem(long[] state) {
        // The window has 19968 bits and the recurrence 19937: the last word determines the low 31 bits of the first.
        int[] x = new int[N];
        Bits.split(state, 0, x, 0, N / 2);
        boolean consistent = x[N - 1] == twist(0, x[0], x[M - 1]) || x[N - 1] == twist(UPPER, x[0], x[M - 1]);
        return consistent ? allZeroProblem(state, state.length) : "can never reach this state";
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        Jumps.RECURRENCE.jump(state, words.shiftRight(1));
        if (words.testBit(0)) {
            nextWord(state);
        }
    }

    @Override
    public long jumpCost() {
        return 1 << 22;
    }

    /** Not a method reference, whose linking would delay the first draw. */
    private static final class Scalar implements Slide {
        static final Slide SLIDE = new Scalar();

        @Override
        public void apply(int[] x, int from, int to, int[] out, int at) {
            slide(x, from, to, out, at);
        }
    }

    /** Loaded by the first jump. */
    private static final class Jumps {
        // For a jump, one step is two words, so that the window stays aligned with the longs of the state.
        static final LinearRecurrence RECURRENCE =
                new LinearRecurrence(19937, 1, Mt19937::extend, () -> new Mt19937().ofSeed(0));
    }
}
