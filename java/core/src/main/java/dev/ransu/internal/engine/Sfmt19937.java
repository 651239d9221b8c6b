package dev.ransu.internal.engine;

import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.gf2.LinearRecurrence;
import dev.ransu.internal.memory.WorkArea;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The SIMD-oriented Fast Mersenne Twister. The state is a sliding window of the next 156 blocks of 128 bits, and then
 * how many of the first block's four words have been used.
 *
 * <p>M. Saito and M. Matsumoto, "SIMD-oriented Fast Mersenne Twister: a 128-bit pseudorandom number generator", Monte
 * Carlo and Quasi-Monte Carlo Methods 2006, Springer, 2008.
 */
public final class Sfmt19937 extends Engine implements Generator32 {
    public static final int N = 624;
    /** The distance, in words, from the oldest block to the middle one that the step reads. */
    public static final int M = 122 * 4;

    public static final int MASK_0 = 0xdfffffef;
    public static final int MASK_1 = 0xddfecb7f;
    public static final int MASK_2 = 0xbffaffff;
    public static final int MASK_3 = 0xbffffff6;

    private static final int USED = N / 2;
    private static final int LAST_PARITY = 0x13c9e684;

    /** How far the window slides along a work array before it is copied back to the start. It is whole blocks. */
    private static final int LONGEST_SLIDE = 2048;

    public Sfmt19937() {
        super("sfmt19937", 32, 19937, USED + 1);
    }

    /** Appends {@code words} words, a multiple of four, to the window at the start of x. */
    @FunctionalInterface
    public interface Slide {
        void apply(int[] x, int words);
    }

    private static void slide(int[] x, int words) {
        for (int a = 0; a < words; a += 4) {
            int b = a + M;
            int c = a + N - 8;
            int d = a + N - 4;
            // Blocks a and c shift by a byte as 128-bit numbers; b and d shift word by word.
            x[a + N] = step(x[a], 0, x[b] >>> 11 & MASK_0, x[c], x[c + 1], x[d]);
            x[a + N + 1] = step(x[a + 1], x[a], x[b + 1] >>> 11 & MASK_1, x[c + 1], x[c + 2], x[d + 1]);
            x[a + N + 2] = step(x[a + 2], x[a + 1], x[b + 2] >>> 11 & MASK_2, x[c + 2], x[c + 3], x[d + 2]);
            x[a + N + 3] = step(x[a + 3], x[a + 2], x[b + 3] >>> 11 & MASK_3, x[c + 3], 0, x[d + 3]);
        }
    }

    private static int step(int a, int belowA, int maskedB, int c, int aboveC, int d) {
        return a ^ (a << 8 | belowA >>> 24) ^ maskedB ^ (c >>> 8 | aboveC << 24) ^ d << 18;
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
            int used = (int) state[USED];
            for (int done = 0, n; done < count; done += n) {
                n = Math.min(count - done, LONGEST_SLIDE);
                int passed = (used + n) & -4;
                slide.apply(x, passed);
                System.arraycopy(x, used, out, at + done, n);
                System.arraycopy(x, passed, x, 0, N);
                used += n - passed;
            }
            converter.toLongs(x, 0, state, 0, N / 2);
            state[USED] = used;
        }
    }

    /** Returns the window, followed by the next {@code blocks} blocks. */
    private static long[] extend(long[] window, int blocks) {
        int[] x = new int[N + 4 * blocks];
        Bits.split(window, 0, x, 0, N / 2);
        slide(x, 4 * blocks);
        return Bits.join(x);
    }

    @Override
    public boolean worksInBlocks() {
        return true;
    }

    @Override
    public String period() {
        return "a multiple of 2^19937 - 1";
    }

    @Override
    public String weaknesses() {
        return "Every bit is linear: it fails linear-complexity tests, and 624 words reveal the rest. "
                + "The slowest engine to skip.";
    }

    @Override
    public long[] ofSeed(long seed) {
        return start(certified(Mt19937.seeded(checked32("a seed", seed))));
    }

    /** The reference's sfmt_init_by_array. */
    @Override
    public long[] ofKey(long[] key) {
        int[] words = checkedKey32(key);
        int lag = 11;
        int mid = (N - lag) / 2;
        int[] x = new int[N];
        Arrays.fill(x, 0x8b8b8b8b);
        int keyed = Math.max(N, words.length + 1);
        for (int k = 0; k < keyed + N; k++) {
            int i = k % N;
            int middle = (i + mid) % N;
            int lagged = (middle + lag) % N;
            int before = x[(i + N - 1) % N];
            int r;
            if (k < keyed) {
                r = fold(x[i] ^ x[middle] ^ before) * 1664525;
                x[middle] += r;
                r += i + (k == 0 ? words.length : k <= words.length ? words[k - 1] : 0);
                x[lagged] += r;
            } else {
                r = fold(x[i] + x[middle] + before) * 1566083941;
                x[middle] ^= r;
                r -= i;
                x[lagged] ^= r;
            }
            x[i] = r;
        }
        return start(certified(x));
    }

    private static int fold(int x) {
        return x ^ x >>> 27;
    }

    @Override
    public long[] ofState(long[] words) {
        return checked(start(checkedWords32("state", words, N)));
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        long[] words = new long[N / 2];
        Arrays.setAll(words, _ -> hash.getAsLong());
        int[] x = new int[N];
        Bits.split(words, 0, x, 0, N / 2);
        return start(certified(x));
    }

    /** The reference's period certification: odd parity keeps the state off the short cycles. */
    private static long[] certified(int[] x) {
        x[0] ^= ~Integer.bitCount((x[0] & 1) ^ (x[3] & LAST_PARITY)) & 1;
        return Bits.join(x);
    }

    /** The reference regenerates its whole array before the first output. */
    private static long[] start(long[] window) {
        return Arrays.copyOfRange(extend(window, N / 4), N / 2, N + 1);
    }

    @Override
    @Nullable
    String problem(long[] state) {
        return state[USED] >>> 2 != 0 ? "has four words to a block" : allZeroProblem(state, USED);
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        BigInteger fromBlock = words.add(BigInteger.valueOf(state[USED]));
        long[] window = Arrays.copyOf(state, USED);
        Jumps.RECURRENCE.jump(window, fromBlock.shiftRight(2));
        System.arraycopy(window, 0, state, 0, USED);
        state[USED] = fromBlock.intValue() & 3;
    }

    @Override
    public long jumpCost() {
        return 1 << 25;
    }

    /** Not a method reference, whose linking would delay the first draw. */
    private static final class Scalar implements Slide {
        static final Slide SLIDE = new Scalar();

        @Override
        public void apply(int[] x, int words) {
            slide(x, words);
        }
    }

    /** Loaded by the first jump. */
    private static final class Jumps {
        // The step's characteristic polynomial has degree 19968: the primitive factor of degree 19937, times one of
        // degree 31. The sequence from seed 0 has the whole product as its minimal polynomial.
        static final LinearRecurrence RECURRENCE =
                new LinearRecurrence(32 * N, 2, Sfmt19937::extend, () -> new Sfmt19937().ofSeed(0));
    }
}
