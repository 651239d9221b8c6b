package dev.ransu.internal.engine;

import dev.ransu.Backend;
import dev.ransu.internal.fill.Filler;
import dev.ransu.internal.fill.Filler64;

/** xorshift128+ with Vigna's later shifts, 23, 18 and 5. State: s0, s1. */
public final class Xorshift128PlusV2 extends SmallLinearEngine {
    public Xorshift128PlusV2() {
        super("xorshift128+v2", 64, 128);
    }

    private static void generate(long[] state, long[] out, int at, int count) {
        long s0 = state[0];
        long s1 = state[1];
        for (int i = at; i < at + count; i++) {
            long t = s0 ^ s0 << 23;
            s0 = s1;
            s1 = t ^ t >>> 18 ^ s1 ^ s1 >>> 5;
            out[i] = s0 + s1;
        }
        state[0] = s0;
        state[1] = s1;
    }

    @Override
    public String weaknesses() {
        return "The lowest two bits fail linearity tests.";
    }

    @Override
    Filler newFiller(Backend backend) {
        return Filler64.scalar(Xorshift128PlusV2::generate);
    }
}
