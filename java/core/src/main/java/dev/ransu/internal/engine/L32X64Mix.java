package dev.ransu.internal.engine;

import dev.ransu.internal.seed.Mixers;
import java.math.BigInteger;

/** The 32-bit form of {@link L64X128Mix}. The state is the xoroshiro's, the congruential state, and its odd increment. */
public final class L32X64Mix extends Engine implements Generator32 {
    private static final int MULTIPLIER = 0xadb4a92d;

    private final Xoroshiro64 linear = new Xoroshiro64();

    public L32X64Mix() {
        super("l32x64-mix", 32, 96, 3);
    }

    @Override
    public long nextWord(long[] state) {
        int sum = (int) (linear.nextWord(state) + state[1]);
        state[1] = Integer.toUnsignedLong((int) (MULTIPLIER * state[1] + state[2]));
        return Integer.toUnsignedLong(Mixers.lea32(sum));
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        for (int i = at; i < at + count; i++) {
            out[i] = (int) nextWord(state);
        }
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        linear.jump(state, words);
        WrappingStep steps = new WrappingStep(MULTIPLIER, state[2]).repeated(words.longValue());
        state[1] = Integer.toUnsignedLong((int) steps.apply(state[1]));
    }
}
