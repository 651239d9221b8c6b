package dev.ransu.internal.engine;

import dev.ransu.Backend;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.fill.Filler;
import dev.ransu.internal.fill.Filler32;

/** Marsaglia's xor128 (2003), with shifts 11, 8 and 19. State: the 32-bit words x, y, z, w. */
public final class Xorshift128 extends SmallLinearEngine {
    public Xorshift128() {
        super("xorshift128", 32, 128);
    }

    private static void generate(long[] state, int[] out, int at, int count) {
        int x = (int) state[0];
        int y = (int) (state[0] >>> 32);
        int z = (int) state[1];
        int w = (int) (state[1] >>> 32);
        for (int i = at; i < at + count; i++) {
            int t = x ^ x << 11;
            x = y;
            y = z;
            z = w;
            w = t ^ t >>> 8 ^ w ^ w >>> 19;
            out[i] = w;
        }
        state[0] = Bits.join(x, y);
        state[1] = Bits.join(z, w);
    }

    @Override
    public String weaknesses() {
        return "Every bit is linear, so it fails matrix-rank tests, and successive words are related.";
    }

    @Override
    public long[] ofState(long[] words) {
        return checked(packed("state", words, 4));
    }

    @Override
    Filler newFiller(Backend backend) {
        return Filler32.scalar(Xorshift128::generate);
    }
}
