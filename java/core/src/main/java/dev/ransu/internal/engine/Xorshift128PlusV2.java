package dev.ransu.internal.engine;

/**
 * xorshift128+ with Vigna's later shifts: 23, 18 and 5. The state is s0 and s1.
 *
 * <p>S. Vigna, "Further scramblings of Marsaglia's xorshift generators", Journal of Computational and Applied
 * Mathematics 315, 2017.
 */
public final class Xorshift128PlusV2 extends SmallLinearEngine implements Generator64 {
    public Xorshift128PlusV2() {
        super("xorshift128+v2", 64, 128);
    }

    private static long next(long s0, long s1) {
        long t = s0 ^ s0 << 23;
        return t ^ t >>> 18 ^ s1 ^ s1 >>> 5;
    }

    @Override
    public long nextWord(long[] state) {
        long next = next(state[0], state[1]);
        state[0] = state[1];
        state[1] = next;
        return state[0] + next;
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        long s0 = state[0];
        long s1 = state[1];
        for (int i = at; i < at + count; i++) {
            long next = next(s0, s1);
            s0 = s1;
            s1 = next;
            out[i] = s0 + s1;
        }
        state[0] = s0;
        state[1] = s1;
    }

    @Override
    public String weaknesses() {
        return "The lowest two bits fail linearity tests.";
    }
}
