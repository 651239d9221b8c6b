package dev.ransu.internal.engine;

import dev.ransu.internal.seed.Mixers;
import java.math.BigInteger;

/** The ints of {@code SplittableRandom}, which come from the state of {@link Splittable64} through another mixer. */
public final class Splittable32 extends Engine implements Generator32 {
    public Splittable32() {
        super("splittable32", 32, 64, 2);
    }

    @Override
    public long nextWord(long[] state) {
        state[0] += state[1];
        return Integer.toUnsignedLong(Mixers.stafford4(state[0]));
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        for (int i = at; i < at + count; i++) {
            out[i] = (int) nextWord(state);
        }
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        state[0] += words.longValue() * state[1];
    }
}
