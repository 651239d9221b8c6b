package dev.ransu.internal.engine;

/**
 * xoshiro256++ and xoshiro256**, which apply different scramblers to the same linear step. The state is s0 to s3.
 *
 * <p>D. Blackman and S. Vigna, "Scrambled linear pseudorandom number generators", ACM Transactions on Mathematical
 * Software 47(4), 2021.
 */
public final class Xoshiro256 extends SmallLinearEngine implements Generator64 {
    private final boolean starStar;

    private Xoshiro256(String id, boolean starStar) {
        super(id, 64, 256);
        this.starStar = starStar;
    }

    public static Xoshiro256 plusPlus() {
        return new Xoshiro256("xoshiro256++", false);
    }

    public static Xoshiro256 starStar() {
        return new Xoshiro256("xoshiro256**", true);
    }

    /** Whether the scrambler is {@code **} and not {@code ++}. */
    public boolean isStarStar() {
        return starStar;
    }

    /** The output for a state. */
    public static long scramble(boolean starStar, long s0, long s1, long s3) {
        return starStar ? Long.rotateLeft(s1 * 5, 7) * 9 : Long.rotateLeft(s0 + s3, 23) + s0;
    }

    @Override
    public long nextWord(long[] state) {
        long word = scramble(starStar, state[0], state[1], state[3]);
        long t = state[1] << 17;
        state[2] ^= state[0];
        state[3] ^= state[1];
        state[1] ^= state[2];
        state[0] ^= state[3];
        state[2] ^= t;
        state[3] = Long.rotateLeft(state[3], 45);
        return word;
    }

    @Override
    public void generate(long[] state, long[] out, int at, int count) {
        long s0 = state[0];
        long s1 = state[1];
        long s2 = state[2];
        long s3 = state[3];
        for (int i = at; i < at + count; i++) {
            out[i] = scramble(starStar, s0, s1, s3);
            long t = s1 << 17;
            s2 ^= s0;
            s3 ^= s1;
            s1 ^= s2;
            s0 ^= s3;
            s2 ^= t;
            s3 = Long.rotateLeft(s3, 45);
        }
        state[0] = s0;
        state[1] = s1;
        state[2] = s2;
        state[3] = s3;
    }

    /** Undoes one step. */
    public static void stepBack(long[] state) {
        long change = Long.rotateRight(state[3], 45);
        long s1 = state[1] ^ state[2]; // this is s1 ^ s1 << 17, which the next two lines invert
        s1 ^= s1 << 17;
        s1 ^= s1 << 34;
        state[0] ^= change;
        state[2] = state[1] ^ s1 ^ state[0];
        state[1] = s1;
        state[3] = change ^ s1;
    }

    @Override
    public String weaknesses() {
        return starStar
                ? "Multiplying its words by 57 undoes much of the scrambler. None known in ordinary use."
                : super.weaknesses();
    }
}
