package dev.ransu.internal.engine;

import dev.ransu.internal.bits.Bits;

/**
 * Marsaglia's xor128, with shifts 11, 8 and 19. The state is the 32-bit words x, y, z and w.
 *
 * <p>G. Marsaglia, "Xorshift RNGs", Journal of Statistical Software 8(14), 2003.
 */
public final class Xorshift128 extends SmallLinearEngine implements Generator32 {
    public Xorshift128() {
        super("xorshift128", 32, 128);
    }

    private static int next(int x, int w) {
        int t = x ^ x << 11;
        return t ^ t >>> 8 ^ w ^ w >>> 19;
    }

    @Override
    public long nextWord(long[] state) {
        int w = (int) (state[1] >>> 32);
        int next = next((int) state[0], w);
        state[0] = Bits.join((int) (state[0] >>> 32), (int) state[1]);
        state[1] = Bits.join(w, next);
        return Integer.toUnsignedLong(next);
    }

    @Override
    public void generate(long[] state, int[] out, int at, int count) {
        int x = (int) state[0];
        int y = (int) (state[0] >>> 32);
        int z = (int) state[1];
        int w = (int) (state[1] >>> 32);
        for (int i = at; i < at + count; i++) {
            int next = next(x, w);
            x = y;
            y = z;
            z = w;
            w = next;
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
        return checked(checkedWords32("state", words, 4));
    }
}
