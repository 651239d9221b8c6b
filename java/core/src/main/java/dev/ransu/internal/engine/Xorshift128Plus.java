package dev.ransu.internal.engine;

import dev.ransu.Backend;
import dev.ransu.internal.fill.Filler;
import dev.ransu.internal.fill.Filler64;
import dev.ransu.internal.fill.NativeFiller;

/** xorshift128+ (Vigna, 2014) with shifts 23, 17 and 26, as in JavaScript engines. State: s0, s1. */
public final class Xorshift128Plus extends SmallLinearEngine {
    public Xorshift128Plus() {
        super("xorshift128+", 64, 128);
    }

    static long next(long s0, long s1) {
        long t = s0 ^ s0 << 23;
        return t ^ t >>> 17 ^ s1 ^ s1 >>> 26;
    }

    static void generate(long[] state, long[] out, int at, int count) {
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
        return "The lowest two bits fail linearity tests, and successive doubles gather near a few planes in three dimensions.";
    }

    @Override
    Filler newFiller(Backend backend) {
        return switch (backend) {
            case SCALAR -> Filler64.scalar(Xorshift128Plus::generate);
            case VECTOR -> Filler64.vector(new Xorshift128PlusVector(recurrence()));
            case NATIVE -> new NativeFiller("ransu_xorshift128_plus_fill", 64);
        };
    }
}
