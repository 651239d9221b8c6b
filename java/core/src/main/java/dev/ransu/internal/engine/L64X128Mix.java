package dev.ransu.internal.engine;

import dev.ransu.internal.seed.Mixers;
import java.math.BigInteger;

/**
 * L64X128Mix, which mixes the sum of a xoroshiro and a congruential generator. The state is the xoroshiro's two words,
 * the congruential state, and its odd increment.
 *
 * <p>G. L. Steele Jr. and S. Vigna, "LXM: better splittable pseudorandom number generators (and almost as fast)",
 * Proceedings of the ACM on Programming Languages 5 (OOPSLA), 2021.
 */
public final class L64X128Mix extends Engine implements Generator64 {
    public static final long MULTIPLIER = 0xd1342543de82ef95L;

    private final Xoroshiro128 linear = Xoroshiro128.unscrambled();

    public L64X128Mix() {
        super("l64x128-mix", 64, 192, 4);
    }

    public Xoroshiro128 linear() {
        return linear;
    }

    @Override
    public long nextWord(long[] state) {
        long sum = linear.nextWord(state) + state[2];
        state[2] = MULTIPLIER * state[2] + state[3];
        return Mixers.lea64(sum);
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        linear.generate(state, out, at, count);
        mix(state, out, at, count);
    }

    /** Turns the xoroshiro's words into the engine's, and advances the congruential state. */
    public static void mix(long[] state, long[] words, int at, int count) {
        long x = state[2];
        long increment = state[3];
        for (int i = at; i < at + count; i++) {
            words[i] = Mixers.lea64(words[i] + x);
            x = MULTIPLIER * x + increment;
        }
        state[2] = x;
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        linear.jump(state, words);
        state[2] = new WrappingStep(MULTIPLIER, state[3])
                .repeated(words.longValue())
                .apply(state[2]);
    }
}
