package dev.ransu.internal.engine;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The 32-bit xorshift generator with shifts 13, 17 and 5. The state is the last word.
 *
 * <p>G. Marsaglia, "Xorshift RNGs", Journal of Statistical Software 8(14), 2003.
 */
public final class Xorshift32 extends SmallLinearEngine implements Generator32 {
    public Xorshift32() {
        super("xorshift32", 32, 32);
    }

    private static int next(int x) {
        x ^= x << 13;
        x ^= x >>> 17;
        return x ^ x << 5;
    }

    @Override
    public long nextWord(long[] state) {
        state[0] = Integer.toUnsignedLong(next((int) state[0]));
        return state[0];
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        int x = (int) state[0];
        for (int i = at; i < at + count; i++) {
            x = next(x);
            out[i] = x;
        }
        state[0] = Integer.toUnsignedLong(x);
    }

    @Override
    public String weaknesses() {
        return "The period is used up in seconds, no word repeats within it, and every bit is linear. "
                + "Small seeds give small first words.";
    }

    @Override
    public long[] ofSeed(long seed) {
        return checked(new long[] {Integer.toUnsignedLong(checked32("a seed", seed))});
    }

    @Override
    public long[] ofHash(LongSupplier hash) {
        return super.ofHash(() -> hash.getAsLong() & 0xffffffffL);
    }

    @Override
    @Nullable
    String problem(long[] state) {
        return state[0] >>> 32 != 0 ? "has a state of 32 bits" : super.problem(state);
    }
}
