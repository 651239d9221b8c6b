package dev.ransu.internal.engine;

import static dev.ransu.internal.seed.SplitMix.GAMMA;
import static dev.ransu.internal.seed.SplitMix.mix;

import java.math.BigInteger;
import java.util.function.LongSupplier;

/**
 * SplitMix64, with Stafford's Mix13 as its mixer. The state is the counter.
 *
 * <p>G. L. Steele Jr., D. Lea and C. H. Flood, "Fast splittable pseudorandom number generators", OOPSLA 2014.
 */
public final class SplitMix64 extends Engine implements Generator64 {
    public SplitMix64() {
        super("splitmix64", 64, 64, 1);
    }

    /** The words that follow a seed, from which other engines fill their state. */
    static LongSupplier words(long seed) {
        return new LongSupplier() { // not a lambda, whose linking would delay the first draw
            private long counter = seed;

            @Override
            public long getAsLong() {
                counter += GAMMA;
                return mix(counter);
            }
        };
    }

    @Override
    public long nextWord(long[] state) {
        state[0] += GAMMA;
        return mix(state[0]);
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        long counter = state[0];
        for (int i = at; i < at + count; i++) {
            counter += GAMMA;
            out[i] = mix(counter);
        }
        state[0] = counter;
    }

    @Override
    public String weaknesses() {
        return "Never repeats a word within its period, which a birthday test sees after some 2^32 draws. "
                + "Too little state for many long streams.";
    }

    @Override
    public long[] ofSeed(long seed) {
        return new long[] {seed};
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        state[0] += words.longValue() * GAMMA;
    }

    @Override
    public long jumpCost() {
        return 0;
    }
}
