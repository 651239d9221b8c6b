package dev.ransu.internal.engine;

import java.math.BigInteger;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * PCG32: a 64-bit congruential generator with the XSH RR output function. The state is that generator's value and its
 * odd increment.
 *
 * <p>M. E. O'Neill, "PCG: A family of simple fast space-efficient statistically good algorithms for random number
 * generation", technical report HMC-CS-2014-0905, Harvey Mudd College, 2014.
 */
public final class Pcg32 extends Engine implements Generator32 {
    public static final long MULTIPLIER = 6364136223846793005L;

    public Pcg32() {
        super("pcg32", 32, 64, 2);
    }

    private static int output(long x) {
        return Integer.rotateRight((int) ((x ^ x >>> 18) >>> 27), (int) (x >>> 59));
    }

    @Override
    public long nextWord(long[] state) {
        long x = state[0];
        state[0] = x * MULTIPLIER + state[1];
        return Integer.toUnsignedLong(output(x));
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        long x = state[0];
        long increment = state[1];
        for (int i = at; i < at + count; i++) {
            out[i] = output(x);
            x = x * MULTIPLIER + increment;
        }
        state[0] = x;
    }

    @Override
    public String weaknesses() {
        return "Streams that differ only in their increment can be related. Too little state for many long streams.";
    }

    @Override
    public long[] ofKey(long[] key) {
        long[] words = checkedWords64("key", key, 2);
        long increment = words[1] << 1 | 1;
        return new long[] {(words[0] + increment) * MULTIPLIER + increment, increment};
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        return ofKey(new long[] {hash.getAsLong(), hash.getAsLong()});
    }

    @Override
    @Nullable
    String problem(long[] state) {
        return (state[1] & 1) == 0 ? "needs an odd increment" : null;
    }

    @Override
    public void jump(long[] state, BigInteger words) {
        state[0] = new WrappingStep(MULTIPLIER, state[1])
                .repeated(words.longValue())
                .apply(state[0]);
    }
}
