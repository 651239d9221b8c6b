package dev.ransu.internal.engine;

import dev.ransu.internal.gf2.LinearRecurrence;
import dev.ransu.internal.memory.WorkArea;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The 64-bit Mersenne Twister. The state is the next 312 words before tempering: a sliding window, as in
 * {@link Mt19937}.
 *
 * <p>T. Nishimura, "Tables of 64-bit Mersenne Twisters", ACM Transactions on Modeling and Computer Simulation 10(4),
 * 2000.
 */
public final class Mt19937x64 extends Engine implements Generator64 {
    public static final int N = 312;
    public static final int M = 156;
    public static final long MATRIX = 0xb5026f5aa96619e9L;
    public static final long UPPER = 0xffffffff80000000L;
    public static final long TEMPER_D = 0x5555555555555555L;
    public static final long TEMPER_B = 0x71d67fffeda60000L;
    public static final long TEMPER_C = 0xfff7eee000000000L;

    /** How far the window slides along a work array before it is copied back to the start. */
    private static final int LONGEST_SLIDE = 1024;

    public Mt19937x64() {
        super("mt19937-64", 64, 19937, N);
    }

    private static long twist(long first, long second, long middle) {
        long y = (first & UPPER) | (second & ~UPPER);
        return middle ^ y >>> 1 ^ (-(y & 1) & MATRIX);
    }

    private static long temper(long y) {
        y ^= y >>> 29 & TEMPER_D;
        y ^= y << 17 & TEMPER_B;
        y ^= y << 37 & TEMPER_C;
        return y ^ y >>> 43;
    }

    /**
     * Tempers words {@code from} to {@code to} of x into {@code out[at + from]} onwards, and appends as many new words
     * to the window.
     */
    @FunctionalInterface
    public interface Slide {
        void apply(long[] x, int from, int to, long[] out, int at);
    }

    /** The definition of a {@link Slide}. */
    public static void slide(long[] x, int from, int to, long[] out, int at) {
        for (int i = from; i < to; i++) {
            x[i + N] = twist(x[i], x[i + 1], x[i + M]);
            out[at + i] = temper(x[i]);
        }
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        generate(Scalar.SLIDE, state, out, at, count);
    }

    /** Generates words with the given inner loop, which is all that a kernel needs to replace. */
    public static void generate(Slide slide, long[] state, long[] out, int at, int count) {
        try (WorkArea work = WorkArea.open()) {
            long[] x = work.longs(N + LONGEST_SLIDE);
            System.arraycopy(state, 0, x, 0, N);
            for (int done = 0, n; done < count; done += n) {
                n = Math.min(count - done, LONGEST_SLIDE);
                slide.apply(x, 0, n, out, at + done);
                System.arraycopy(x, n, done + n < count ? x : state, 0, N);
            }
        }
    }

    /** Returns the window, followed by the next {@code words} words. */
    private static long[] extend(long[] window, int words) {
        long[] x = Arrays.copyOf(window, N + words);
        slide(x, 0, words, new long[words], 0);
        return x;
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
        return "Every bit is linear: it fails linear-complexity tests, and 312 words reveal the rest. "
                + "Slow to seed and to skip.";
    }

    @Override
    public long[] ofSeed(long seed) {
        return afterTwist(seeded(seed));
    }

    private static long[] seeded(long seed) {
        long[] x = new long[N];
        x[0] = seed;
        for (int i = 1; i < N; i++) {
            x[i] = 6364136223846793005L * (x[i - 1] ^ x[i - 1] >>> 62) + i;
        }
        return x;
    }

    /** The reference's init_by_array64. */
    @Override
    public long[] ofKey(long[] key) {
        long[] x = seeded(19650218);
        int keyed = Math.max(N, nonEmpty(key).length);
        for (int k = 0; k < keyed + N - 1; k++) {
            int i = 1 + k % (N - 1);
            int j = k % key.length;
            long folded = x[i - 1] ^ x[i - 1] >>> 62;
            x[i] = k < keyed
                    ? (x[i] ^ folded * 3935559000370003845L) + key[j] + j
                    : (x[i] ^ folded * 2862933555777941757L) - i;
            if (i == N - 1) {
                x[0] = x[i];
            }
        }
        x[0] = Long.MIN_VALUE;
        return afterTwist(x);
    }

    @Override
    public long[] ofState(long[] words) {
        return checked(afterTwist(checkedWords64("state", words, N)));
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        long[] x = new long[N];
        Arrays.setAll(x, _ -> hash.getAsLong());
        x[0] |= Long.MIN_VALUE; // as in the reference, so that the state is not all zeros
        return afterTwist(x);
    }

    /** The reference twists its whole array before the first output. */
    private static long[] afterTwist(long[] window) {
        return Arrays.copyOfRange(extend(window, N), N, 2 * N);
    }

    @Override
    @Nullable
    String problem(long[] x) {
        // The last word determines the low 31 bits of the first. The bits that are masked off here depend on the word
        // before the window, and can have any value.
        boolean consistent = ((x[N - 1] ^ twist(0, x[0], x[M - 1])) & ~(UPPER >>> 1)) == 0;
        return consistent ? allZeroProblem(x, N) : "can never reach this state";
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        Jumps.RECURRENCE.jump(state, words);
    }

    @Override
    public long jumpCost() {
        return 1 << 22;
    }

    /** Not a method reference, whose linking would delay the first draw. */
    private static final class Scalar implements Slide {
        static final Slide SLIDE = new Scalar();

        @Override
        public void apply(long[] x, int from, int to, long[] out, int at) {
            slide(x, from, to, out, at);
        }
    }

    /** Loaded by the first jump. */
    private static final class Jumps {
        static final LinearRecurrence RECURRENCE =
                new LinearRecurrence(19937, 1, Mt19937x64::extend, () -> new Mt19937x64().ofSeed(0));
    }
}
