package dev.ransu.internal.engine;

import dev.ransu.Backend;
import dev.ransu.internal.fill.Filler;
import dev.ransu.internal.fill.Filler64;

/** Marsaglia's 64-bit xorshift (2003), with shifts 13, 7 and 17. State: the last word. */
public final class Xorshift64 extends SmallLinearEngine {
    public Xorshift64() {
        super("xorshift64", 64, 64);
    }

    private static void generate(long[] state, long[] out, int at, int count) {
        long x = state[0];
        for (int i = at; i < at + count; i++) {
            x ^= x << 13;
            x ^= x >>> 7;
            x ^= x << 17;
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

    @Override
    Filler newFiller(Backend backend) {
        return Filler64.scalar(Xorshift64::generate);
    }
}
