package dev.ransu.internal.engine;

import java.math.BigInteger;

/**
 * The congruential generator of {@code java.util.Random} and of POSIX's {@code mrand48}. The state is a 48-bit number,
 * and a word is its top 32 bits after a step.
 */
public final class Lcg48 extends Engine implements Generator32 {
    public static final WrappingStep STEP = new WrappingStep(0x5deece66dL, 11);
    public static final long MASK = (1L << 48) - 1;

    public Lcg48() {
        super("lcg48", 32, 48, 1);
    }

    @Override
    public long nextWord(long[] state) {
        state[0] = STEP.apply(state[0]) & MASK;
        return state[0] >>> 16;
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        long x = state[0];
        for (int i = at; i < at + count; i++) {
            x = STEP.apply(x);
            out[i] = (int) (x >>> 16);
        }
        state[0] = x & MASK;
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        state[0] = STEP.repeated(words.longValue()).apply(state[0]) & MASK;
    }
}
