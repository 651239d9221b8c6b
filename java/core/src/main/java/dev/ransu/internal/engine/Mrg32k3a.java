package dev.ransu.internal.engine;

import java.math.BigInteger;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * MRG32k3a, the difference of two recurrences of order three. The state is the last three values of each, oldest first.
 * A word is from 1 to {@code M1}, which leaves out 209 values of 32 bits. So a unit takes two words, as the digits of a
 * number in base {@code M1}: its low 32 bits are uniform to within a part in 2^32.
 *
 * <p>P. L'Ecuyer, "Good parameters and implementations for combined multiple recursive random number generators",
 * Operations Research 47(1), 1999. For the streams: P. L'Ecuyer, R. Simard, E. J. Chen and W. D. Kelton, "An
 * object-oriented random-number package with many long streams and substreams", Operations Research 50(6), 2002.
 */
public final class Mrg32k3a extends Engine implements Generator32 {
    private static final long M1 = 4294967087L;
    private static final long M2 = 4294944443L;
    private static final double NORM = 1.0 / (M1 + 1);

    private static final long A12 = 1403580;
    private static final long A13 = 810728;
    private static final long A21 = 527612;
    private static final long A23 = 1370589;

    /** Made at the first jump. */
    private static final class Jumps {
        static final ThirdOrderJump FIRST = new ThirdOrderJump(M1, M1 - A13, A12, 0);
        static final ThirdOrderJump SECOND = new ThirdOrderJump(M2, M2 - A23, 0, A21);
    }

    public Mrg32k3a() {
        super("mrg32k3a", 32, 191, 6, false);
    }

    @Override
    public long nextWord(long[] state) {
        long x1 = (A12 * state[1] + A13 * (M1 - state[0])) % M1;
        long x2 = (A21 * state[5] + A23 * (M2 - state[3])) % M2;
        state[0] = state[1];
        state[1] = state[2];
        state[2] = x1;
        state[3] = state[4];
        state[4] = state[5];
        state[5] = x2;
        // This adds M1 unless x1 is the greater, without a branch that could not be predicted.
        return x1 - x2 + (M1 & (x1 - x2 - 1) >> 63);
    }

    public int nextUnit(long[] state) {
        return (int) (nextWord(state) * M1 + nextWord(state));
    }

    /** Writes units, not words. */
    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        for (int i = at; i < at + count; i++) {
            out[i] = nextUnit(state);
        }
    }

    @Override
    public int wordsInUnit() {
        return 2;
    }

    @Override
    public double fraction(long word) {
        return word * NORM;
    }

    /** R's {@code set.seed}, which takes the state from a congruential generator after fifty steps. */
    @Override
    public long[] ofSeed(long seed) {
        if (seed < Integer.MIN_VALUE || seed >= 1L << 32) {
            throw refusal("takes a seed from -2147483648 to 4294967295, not " + seed);
        }
        WrappingStep step = new WrappingStep(69069, 1);
        long x = step.repeated(50).apply(seed);
        long[] state = new long[stateLongs()];
        for (int i = 0; i < state.length; i++) {
            do {
                x = Integer.toUnsignedLong((int) step.apply(x));
            } while (x >= M2);
            state[i] = x;
        }
        return state;
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        long[] state = new long[stateLongs()];
        do {
            for (int i = 0; i < state.length; i++) {
                state[i] = Long.remainderUnsigned(hash.getAsLong(), modulusAt(i));
            }
        } while (problem(state) != null);
        return state;
    }

    @Override
    @Nullable
    String problem(long[] state) {
        for (int i = 0; i < state.length; i++) {
            if (state[i] < 0 || state[i] >= modulusAt(i)) {
                return "takes a state whose word " + (i + 1) + " is from 0 to " + (modulusAt(i) - 1) + ", not "
                        + state[i];
            }
        }
        return (state[0] | state[1] | state[2]) == 0 || (state[3] | state[4] | state[5]) == 0
                ? "cannot have a state whose first three or last three words are all zero"
                : null;
    }

    private static long modulusAt(int index) {
        return index < 3 ? M1 : M2;
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        Jumps.FIRST.advance(state, 0, words);
        Jumps.SECOND.advance(state, 3, words);
    }

    @Override
    public long jumpCost() {
        return 0;
    }

    @Override
    public double jumpDistance() {
        return 0x1p76;
    }

    @Override
    public double leapDistance() {
        return 0x1p127;
    }

    /** (M1^3 - 1)(M2^3 - 1) / 2, which is nearly 2^191. */
    @Override
    public String period() {
        return "3138500310241109354368945108483880589370355473753018713806";
    }

    @Override
    public String weaknesses() {
        return "Its doubles have 32 random bits. None known in ordinary use.";
    }
}
