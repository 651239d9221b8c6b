package dev.ransu.internal.engine;

import dev.ransu.Backend;
import dev.ransu.internal.Scratch;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.fill.Conversions;
import dev.ransu.internal.fill.Filler;
import dev.ransu.internal.fill.Filler32;
import dev.ransu.internal.fill.NativeFiller;
import dev.ransu.internal.gf2.LinearRecurrence;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The Mersenne Twister (Matsumoto and Nishimura, 1998). State: the next 624 words before tempering. That window slides
 * by one word at a time, so unlike the reference's array and index it depends on the position alone.
 */
public final class Mt19937 extends Engine {
    static final int N = 624;
    static final int M = 397;
    static final int MATRIX = 0x9908b0df;
    static final int UPPER = 0x80000000;
    static final int TEMPER_B = 0x9d2c5680;
    static final int TEMPER_C = 0xefc60000;
    /** The window, and room for it to slide. */
    static final Scratch WORK = new Scratch((N + 2048) * Integer.BYTES);

    // One step is two words, which keeps the window aligned to the state's longs.
    private final LinearRecurrence recurrence = new LinearRecurrence(19937, 1, Mt19937::extend, () -> ofSeed(0));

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

    /** Gives out words {@code from} to {@code to} of x, and adds as many after the window. */
    @FunctionalInterface
    interface Slide {
        void apply(int[] x, int from, int to, int[] out, int at);
    }

    static void slide(int[] x, int from, int to, int[] out, int at) {
        for (int i = from; i < to; i++) {
            x[i + N] = twist(x[i], x[i + 1], x[i + M]);
            out[at + i] = temper(x[i]);
        }
    }

    private static Filler32.Kernel kernel(Slide slide, Conversions conversions) {
        return (state, out, at, count) -> {
            int[] x = WORK.ints();
            conversions.toInts(state, 0, x, 0, N);
            for (int done = 0, n; done < count; done += n) {
                n = Math.min(count - done, x.length - N);
                slide.apply(x, 0, n, out, at + done);
                System.arraycopy(x, n, x, 0, N);
            }
            conversions.toLongs(x, 0, state, 0, N / 2);
        };
    }

    /** Returns a window followed by {@code longs} more longs of the sequence. */
    private static long[] extend(long[] window, int longs) {
        int[] x = new int[N + 2 * longs];
        Bits.split(window, 0, x, 0, N / 2);
        slide(x, 0, 2 * longs, new int[2 * longs], 0);
        return Bits.join(x);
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
        return afterTwist(Bits.join(seeded(narrow("a seed", seed))));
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

    @Override
    public long[] ofKey(long[] key) {
        int[] words = narrowKey(key);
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
        return checked(afterTwist(packed("state", words, N)));
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        long[] words = new long[N / 2];
        Arrays.setAll(words, _ -> hash.getAsLong());
        words[0] |= 1L << 31; // as the reference does, to rule out zero
        return afterTwist(words);
    }

    /** The reference twists its whole array before the first output. */
    private static long[] afterTwist(long[] window) {
        return Arrays.copyOfRange(extend(window, N / 2), N / 2, N);
    }

    @Override
    @Nullable
    String problem(long[] state) {
        // The window has 31 bits more than the state: its last word fixes the low bits of its first.
        int[] x = new int[N];
        Bits.split(state, 0, x, 0, N / 2);
        boolean consistent = x[N - 1] == twist(0, x[0], x[M - 1]) || x[N - 1] == twist(UPPER, x[0], x[M - 1]);
        return consistent ? ifAllZero(state, state.length) : "can never reach this state";
    }

    @Override
    void jump(long[] state, BigInteger words) {
        recurrence.jump(state, words.shiftRight(1));
        skip(state, words.and(BigInteger.ONE), Backend.SCALAR);
    }

    @Override
    public long jumpCost() {
        return 1 << 22;
    }

    @Override
    Filler newFiller(Backend backend) {
        return switch (backend) {
            case SCALAR -> Filler32.scalar(kernel(Mt19937::slide, Conversions.SCALAR));
            case VECTOR -> Filler32.vector(kernel(Mt19937Vector::slide, Conversions.vector()));
            case NATIVE -> new NativeFiller("ransu_mt19937_fill", 32);
        };
    }
}
