package dev.ransu.internal.engine;

import dev.ransu.internal.seed.SplitMix;
import java.math.BigInteger;

/** {@link SplitMix64} with any odd increment: the longs of {@code SplittableRandom}. The state is the counter and that. */
public final class Splittable64 extends Engine implements Generator64 {
    public Splittable64() {
        super("splittable64", 64, 64, 2);
    }

    @Override
    public long nextWord(long[] state) {
        state[0] += state[1];
        return SplitMix.mix(state[0]);
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        long counter = state[0];
        long gamma = state[1];
        for (int i = at; i < at + count; i++) {
            counter += gamma;
            out[i] = SplitMix.mix(counter);
        }
        state[0] = counter;
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        state[0] += words.longValue() * state[1];
    }
}
