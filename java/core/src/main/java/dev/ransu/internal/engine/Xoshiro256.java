package dev.ransu.internal.engine;

import dev.ransu.Backend;
import dev.ransu.internal.fill.Filler;
import dev.ransu.internal.fill.Filler64;
import dev.ransu.internal.fill.NativeFiller;

/** xoshiro256++ and xoshiro256** (Blackman and Vigna, 2018): one step, two scramblers. State: s0 to s3. */
public final class Xoshiro256 extends SmallLinearEngine {
    private final boolean starStar;

    private Xoshiro256(String id, boolean starStar) {
        super(id, 64, 256);
        this.starStar = starStar;
    }

    public static Engine plusPlus() {
        return new Xoshiro256("xoshiro256++", false);
    }

    public static Engine starStar() {
        return new Xoshiro256("xoshiro256**", true);
    }

    static long scramble(boolean starStar, long s0, long s1, long s3) {
        return starStar ? Long.rotateLeft(s1 * 5, 7) * 9 : Long.rotateLeft(s0 + s3, 23) + s0;
    }

    private void generate(long[] state, long[] out, int at, int count) {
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

    @Override
    public String weaknesses() {
        return starStar
                ? "Multiplying its words by 57 undoes much of the scrambler. None known in ordinary use."
                : "None known in ordinary use.";
    }

    @Override
    Filler newFiller(Backend backend) {
        return switch (backend) {
            case SCALAR -> Filler64.scalar(this::generate);
            case VECTOR -> Filler64.vector(new Xoshiro256Vector(recurrence(), this::generate, starStar));
            case NATIVE ->
                new NativeFiller(starStar ? "ransu_xoshiro256_star_star_fill" : "ransu_xoshiro256_plus_plus_fill", 64);
        };
    }
}
