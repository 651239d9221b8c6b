package dev.ransu.internal.engine;

import dev.ransu.Backend;
import dev.ransu.internal.fill.Filler;
import dev.ransu.internal.fill.Filler64;
import dev.ransu.internal.fill.NativeFiller;
import dev.ransu.internal.gf2.LinearRecurrence;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The 64-bit Mersenne Twister (Nishimura, 2000). State: the next 312 words before tempering, as in {@link Mt19937}. */
public final class Mt19937x64 extends Engine {
    static final int N = 312;
    static final int M = 156;
    static final long MATRIX = 0xb5026f5aa96619e9L;
    static final long UPPER = 0xffffffff80000000L;
    static final long TEMPER_D = 0x5555555555555555L;
    static final long TEMPER_B = 0x71d67fffeda60000L;
    static final long TEMPER_C = 0xfff7eee000000000L;

    private final LinearRecurrence recurrence = new LinearRecurrence(19937, 1, Mt19937x64::extend, () -> ofSeed(0));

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

    /** Gives out words {@code from} to {@code to} of x, and adds as many after the window. */
    @FunctionalInterface
    interface Slide {
        void apply(long[] x, int from, int to, long[] out, int at);
    }

    static void slide(long[] x, int from, int to, long[] out, int at) {
        for (int i = from; i < to; i++) {
            x[i + N] = twist(x[i], x[i + 1], x[i + M]);
            out[at + i] = temper(x[i]);
        }
    }

    private static Filler64.Kernel kernel(Slide slide) {
        return (state, out, at, count) -> {
            long[] x = Mt19937.WORK.longs();
            System.arraycopy(state, 0, x, 0, N);
            for (int done = 0, n; done < count; done += n) {
                n = Math.min(count - done, x.length - N);
                slide.apply(x, 0, n, out, at + done);
                System.arraycopy(x, n, done + n < count ? x : state, 0, N);
            }
        };
    }

    /** Returns a window followed by {@code words} more of the sequence. */
    private static long[] extend(long[] window, int words) {
        long[] x = Arrays.copyOf(window, N + words);
        slide(x, 0, words, new long[words], 0);
        return x;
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
        return checked(afterTwist(wide("state", words, N)));
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        long[] x = new long[N];
        Arrays.setAll(x, _ -> hash.getAsLong());
        x[0] |= Long.MIN_VALUE; // as the reference does, to rule out zero
        return afterTwist(x);
    }

    private static long[] afterTwist(long[] window) {
        return Arrays.copyOfRange(extend(window, N), N, 2 * N);
    }

    @Override
    @Nullable
    String problem(long[] x) {
        // The last word fixes the low bits of the first. What is left over came from the word before the window.
        boolean consistent = ((x[N - 1] ^ twist(0, x[0], x[M - 1])) & ~(UPPER >>> 1)) == 0;
        return consistent ? ifAllZero(x, N) : "can never reach this state";
    }

    @Override
    void jump(long[] state, BigInteger words) {
        recurrence.jump(state, words);
    }

    @Override
    public long jumpCost() {
        return 1 << 22;
    }

    @Override
    Filler newFiller(Backend backend) {
        return switch (backend) {
            case SCALAR -> Filler64.scalar(kernel(Mt19937x64::slide));
            case VECTOR -> Filler64.vector(kernel(Mt19937x64Vector::slide));
            case NATIVE -> new NativeFiller("ransu_mt19937_64_fill", 64);
        };
    }
}
