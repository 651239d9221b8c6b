package dev.ransu.compat;

import dev.ransu.internal.seed.Mixers;
import dev.ransu.internal.seed.SplitMix;

/** The JDK's generator of this name. */
final class L64X128MixRandom extends LxmRandom {
    private static final long MULTIPLIER = 0xd1342543de82ef95L;

    private long s0;
    private long s1;
    private long congruential;
    private long increment;

    private L64X128MixRandom(long increment, long congruential, long s0, long s1) {
        super(JdkGenerator.L64X128);
        boolean isStuck = (s0 | s1) == 0;
        this.s0 = isStuck ? SplitMix.derive(congruential, 1) : s0;
        this.s1 = isStuck ? SplitMix.derive(congruential, 2) : s1;
        this.congruential = congruential;
        this.increment = increment | 1;
    }

    static L64X128MixRandom seeded(long seed) {
        long key = seed ^ JdkGenerator.SILVER_RATIO;
        return new L64X128MixRandom(Mixers.murmur64(key), 1, SplitMix.derive(key, 0), SplitMix.derive(key, 1));
    }

    @Override
    LxmRandom child(SplittableGenerator source, long brine) {
        return new L64X128MixRandom(brine << 1, source.nextLong(), source.nextLong(), source.nextLong());
    }

    @Override
    public long nextLong() {
        long first = s0;
        long x = congruential;
        long both = first ^ s1;
        s0 = Long.rotateLeft(first, 24) ^ both ^ both << 16;
        s1 = Long.rotateLeft(both, 37);
        congruential = MULTIPLIER * x + increment;
        return Mixers.lea64(first + x);
    }

    @Override
    long[] state() {
        return new long[] {s0, s1, congruential, increment};
    }

    @Override
    L64X128MixRandom at(long[] state) {
        s0 = state[0];
        s1 = state[1];
        congruential = state[2];
        increment = state[3];
        return this;
    }
}
