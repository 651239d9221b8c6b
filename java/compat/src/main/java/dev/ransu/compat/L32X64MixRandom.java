package dev.ransu.compat;

import static java.lang.Integer.toUnsignedLong;

import dev.ransu.internal.seed.Mixers;

/** The JDK's generator of this name, which is also its default. */
final class L32X64MixRandom extends LxmRandom {
    private static final int MULTIPLIER = 0xadb4a92d;
    private static final int GOLDEN_RATIO = 0x9e3779b9;

    private int s0;
    private int s1;
    private int congruential;
    private int increment;

    private L32X64MixRandom(int increment, int congruential, int s0, int s1) {
        super(JdkGenerator.L32X64);
        boolean isStuck = (s0 | s1) == 0;
        this.s0 = isStuck ? Mixers.murmur32(congruential + GOLDEN_RATIO) : s0;
        this.s1 = isStuck ? Mixers.murmur32(congruential + GOLDEN_RATIO + GOLDEN_RATIO) : s1;
        this.congruential = congruential;
        this.increment = increment | 1;
    }

    static L32X64MixRandom seeded(long seed) {
        long key = seed ^ JdkGenerator.SILVER_RATIO;
        int low = (int) key;
        return new L32X64MixRandom(
                Mixers.murmur32((int) (key >>> 32)), 1, Mixers.lea32(low), Mixers.lea32(low + GOLDEN_RATIO));
    }

    @Override
    LxmRandom child(SplittableGenerator source, long brine) {
        return new L32X64MixRandom((int) brine << 1, source.nextInt(), source.nextInt(), source.nextInt());
    }

    @Override
    public int nextInt() {
        int first = s0;
        int x = congruential;
        int both = first ^ s1;
        s0 = Integer.rotateLeft(first, 26) ^ both ^ both << 9;
        s1 = Integer.rotateLeft(both, 13);
        congruential = MULTIPLIER * x + increment;
        return Mixers.lea32(first + x);
    }

    @Override
    public long nextLong() {
        return (long) nextInt() << 32 ^ nextInt();
    }

    @Override
    long[] state() {
        return new long[] {toUnsignedLong(s0) | (long) s1 << 32, toUnsignedLong(congruential), toUnsignedLong(increment)
        };
    }

    @Override
    L32X64MixRandom at(long[] state) {
        s0 = (int) state[0];
        s1 = (int) (state[0] >>> 32);
        congruential = (int) state[1];
        increment = (int) state[2];
        return this;
    }
}
