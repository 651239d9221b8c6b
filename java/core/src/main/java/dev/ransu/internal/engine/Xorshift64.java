package dev.ransu.internal.engine;

/**
 * The 64-bit xorshift generator with shifts 13, 7 and 17. The state is the last word.
 *
 * <p>G. Marsaglia, "Xorshift RNGs", Journal of Statistical Software 8(14), 2003.
 */
public final class Xorshift64 extends SmallLinearEngine implements Generator64 {
    public Xorshift64() {
        super("xorshift64", 64, 64);
    }

    private static long next(long x) {
        x ^= x << 13;
        x ^= x >>> 7;
        return x ^ x << 17;
    }

    @Override
    public long nextWord(long[] state) {
        state[0] = next(state[0]);
        return state[0];
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        long x = state[0];
        for (int i = at; i < at + count; i++) {
            x = next(x);
            out[i] = x;
        }
        state[0] = x;
    }

    @Override
    public String weaknesses() {
        return "Every bit is linear, so it fails matrix-rank tests. Small seeds give small first words.";
    }

    @Override
    public long[] ofSeed(long seed) {
        return checked(new long[] {seed});
    }
}
