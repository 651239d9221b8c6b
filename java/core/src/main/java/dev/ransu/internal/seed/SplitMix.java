package dev.ransu.internal.seed;

/** The counter step and mixer of SplitMix64, which also stretch seeds, key side streams and hash coordinates. */
public final class SplitMix {
    public static final long GAMMA = 0x9e3779b97f4a7c15L;
    public static final long MULTIPLIER_1 = 0xbf58476d1ce4e5b9L;
    public static final long MULTIPLIER_2 = 0x94d049bb133111ebL;

    private SplitMix() {}

    /** The word for a counter: word i of seed s, from 1, is {@code mix(s + i * GAMMA)}. */
    public static long mix(long z) {
        z = (z ^ z >>> 30) * MULTIPLIER_1;
        z = (z ^ z >>> 27) * MULTIPLIER_2;
        return z ^ z >>> 31;
    }
}
