package dev.ransu.lab;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.util.Arrays;

/**
 * Rebuilds a generator from its outputs, which shows why it must never guard a secret.
 *
 * <p>MT19937's recurrence and its invertible tempering are defined in M. Matsumoto and T. Nishimura, "Mersenne Twister:
 * A 623-Dimensionally Equidistributed Uniform Pseudo-Random Number Generator", ACM Transactions on Modeling and
 * Computer Simulation 8(1), 1998.
 */
public final class Recovery {
    private static final int STATE_WORDS = 624;
    private static final int MIDDLE = 397;
    private static final int TWIST = 0x9908b0df;

    /**
     * Output 624 + i is determined by outputs i, i + 1 and i + 397, counted from 0, so predicting it checks every bit
     * of output i. After 396 predictions, all of the first 624 outputs have been checked: those from 396 on as the
     * recurrence's middle term.
     */
    private static final int CHECKED_OUTPUTS = STATE_WORDS + MIDDLE - 1;

    private Recovery() {}

    /**
     * Rebuilds MT19937 from consecutive 32-bit outputs, taken anywhere in its stream. Each output is a tempered word of
     * the state, and the tempering can be inverted.
     *
     * <p>Given 1,020 outputs or more, any single wrong value is detected. With fewer, some values cannot be checked,
     * and an error in one of them spoils the predictions. {@link #outputsNeededToCheck} tells which case holds.
     *
     * @param outputs at least 624 consecutive outputs, oldest first
     * @return a generator whose next output is the one after the last given
     * @throws IllegalArgumentException if there are too few outputs, or MT19937 cannot have produced them
     */
    public static Rng mt19937(int[] outputs) {
        if (outputs.length < STATE_WORDS) {
            throw new IllegalArgumentException("too few values: MT19937 is rebuilt from " + STATE_WORDS
                    + " consecutive outputs, and there are " + outputs.length);
        }
        int[] state =
                Arrays.stream(outputs, 0, STATE_WORDS).map(Recovery::untemper).toArray();
        if (!followsRecurrence(state) || Arrays.stream(state).allMatch(word -> word == 0)) {
            throw new IllegalArgumentException("the values do not fit: the first " + STATE_WORDS + " are not"
                    + " consecutive 32-bit outputs of MT19937 (one is missing, extra or mistyped, or they come from"
                    + " elsewhere)");
        }
        Rng rng = Rng.ofState(
                Algorithm.MT19937,
                Arrays.stream(state).mapToLong(Integer::toUnsignedLong).toArray());
        for (int i = STATE_WORDS; i < outputs.length; i++) {
            int predicted = rng.nextInt();
            if (predicted != outputs[i]) {
                int first = i + 1 - STATE_WORDS;
                throw new IllegalArgumentException("value " + (i + 1) + " does not fit: it is "
                        + Integer.toUnsignedString(outputs[i]) + ", but MT19937 follows values " + first + ", "
                        + (first + 1) + " and " + (first + MIDDLE) + " with " + Integer.toUnsignedString(predicted)
                        + ". One of these four is wrong, or a value is missing or extra");
            }
        }
        return rng;
    }

    /**
     * {@return how many more outputs {@link #mt19937} needs to be sure of detecting any single wrong value} If this is
     * above 0, even the first prediction depends on a value that has not been checked.
     *
     * @param given the number of consecutive outputs available
     * @throws IllegalArgumentException if {@code given} is negative
     */
    public static int outputsNeededToCheck(int given) {
        RangeChecks.check("the number of outputs", given, 0, Integer.MAX_VALUE);
        return Math.max(0, CHECKED_OUTPUTS - given);
    }

    /**
     * The 624 words hold 31 bits more than the state's 19,937: the last word follows from word 396, the low bits of
     * word 0, and the top bit of the word before them, which is unknown.
     */
    private static boolean followsRecurrence(int[] state) {
        int low = state[0] & Integer.MAX_VALUE;
        int expected = state[MIDDLE - 1] ^ low >>> 1 ^ (low & 1) * TWIST;
        return ((state[STATE_WORDS - 1] ^ expected) & ~(Integer.MIN_VALUE >>> 1)) == 0;
    }

    private static int untemper(int output) {
        int x = undoRightShift(output, 18);
        x = undoLeftShift(x, 15, 0xefc60000);
        x = undoLeftShift(x, 7, 0x9d2c5680);
        return undoRightShift(x, 11);
    }

    /** Solves {@code y = x ^ (x >>> shift)} for x. Each iteration recovers {@code shift} more bits. */
    private static int undoRightShift(int y, int shift) {
        int x = y;
        for (int known = shift; known < Integer.SIZE; known += shift) {
            x = y ^ x >>> shift;
        }
        return x;
    }

    /** Solves {@code y = x ^ ((x << shift) & mask)} for x, in the same way. */
    private static int undoLeftShift(int y, int shift, int mask) {
        int x = y;
        for (int known = shift; known < Integer.SIZE; known += shift) {
            x = y ^ (x << shift & mask);
        }
        return x;
    }
}
