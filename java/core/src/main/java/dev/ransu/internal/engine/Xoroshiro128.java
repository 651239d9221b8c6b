package dev.ransu.internal.engine;

/**
 * xoroshiro128++, and the unscrambled xoroshiro128 inside {@link L64X128Mix}, whose step has other parameters. The state
 * is s0 and s1.
 *
 * <p>D. Blackman and S. Vigna, "Scrambled linear pseudorandom number generators", ACM Transactions on Mathematical
 * Software 47(4), 2021.
 */
public final class Xoroshiro128 extends SmallLinearEngine implements Generator64 {
    /** The paper's parameters: s0 is rotated by a, and the XOR of both words is shifted by b and rotated by c. */
    public record Parameters(int a, int b, int c, boolean plusPlus) {
        public long word(long s0, long s1) {
            return plusPlus ? Long.rotateLeft(s0 + s1, 17) + s0 : s0;
        }

        public long nextS0(long s0, long both) {
            return Long.rotateLeft(s0, a) ^ both ^ both << b;
        }

        public long nextS1(long both) {
            return Long.rotateLeft(both, c);
        }
    }

    private final Parameters parameters;

    private Xoroshiro128(String id, Parameters parameters) {
        super(id, 64, 128);
        this.parameters = parameters;
    }

    public static Xoroshiro128 plusPlus() {
        return new Xoroshiro128("xoroshiro128++", new Parameters(49, 21, 28, true));
    }

    public static Xoroshiro128 unscrambled() {
        return new Xoroshiro128("xoroshiro128", new Parameters(24, 16, 37, false));
    }

    public Parameters parameters() {
        return parameters;
    }

    @Override
    public long nextWord(long[] state) {
        long word = parameters.word(state[0], state[1]);
        long both = state[0] ^ state[1];
        state[0] = parameters.nextS0(state[0], both);
        state[1] = parameters.nextS1(both);
        return word;
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        Parameters step = parameters;
        long s0 = state[0];
        long s1 = state[1];
        for (int i = at; i < at + count; i++) {
            out[i] = step.word(s0, s1);
            long both = s0 ^ s1;
            s0 = step.nextS0(s0, both);
            s1 = step.nextS1(both);
        }
        state[0] = s0;
        state[1] = s1;
    }
}
