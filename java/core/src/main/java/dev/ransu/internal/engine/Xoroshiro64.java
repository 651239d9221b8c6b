package dev.ransu.internal.engine;

import dev.ransu.internal.bits.Bits;

/** The unscrambled xoroshiro64 inside {@link L32X64Mix}. The state is one long, with s0 as its low half. */
public final class Xoroshiro64 extends SmallLinearEngine {
    public Xoroshiro64() {
        super("xoroshiro64", 32, 64);
    }

    @Override
    public long nextWord(long[] state) {
        int s0 = (int) state[0];
        int both = s0 ^ (int) (state[0] >>> 32);
        state[0] = Bits.join(Integer.rotateLeft(s0, 26) ^ both ^ both << 9, Integer.rotateLeft(both, 13));
        return Integer.toUnsignedLong(s0);
    }
}
