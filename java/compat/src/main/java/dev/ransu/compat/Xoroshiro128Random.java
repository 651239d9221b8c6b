package dev.ransu.compat;

import dev.ransu.internal.seed.SplitMix;

/** The JDK's {@code Xoroshiro128PlusPlus}, from the paper that {@link Xoshiro256Random} cites. */
final class Xoroshiro128Random extends LeapableJavaRandom {
    private long s0;
    private long s1;

    private Xoroshiro128Random() {
        super(JdkGenerator.XOROSHIRO128, 128);
    }

    static Xoroshiro128Random seeded(long seed) {
        long key = seed ^ JdkGenerator.SILVER_RATIO;
        return new Xoroshiro128Random().at(new long[] {SplitMix.derive(key, 0), SplitMix.derive(key, 1)});
    }

    @Override
    public long nextLong() {
        long first = s0;
        long second = s1;
        long both = first ^ second;
        s0 = Long.rotateLeft(first, 49) ^ both ^ both << 21;
        s1 = Long.rotateLeft(both, 28);
        return Long.rotateLeft(first + second, 17) + first;
    }

    @Override
    long[] state() {
        return new long[] {s0, s1};
    }

    @Override
    Xoroshiro128Random at(long[] state) {
        s0 = state[0];
        s1 = state[1];
        return this;
    }
}
