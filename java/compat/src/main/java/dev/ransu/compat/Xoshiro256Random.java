package dev.ransu.compat;

import dev.ransu.internal.seed.SplitMix;

/**
 * The JDK's {@code Xoshiro256PlusPlus}. D. Blackman and S. Vigna, "Scrambled linear pseudorandom number generators", ACM
 * Transactions on Mathematical Software 47(4), 2021.
 *
 * <p>The fields hold the next value of s1 in place of s2, which saves one of the step's five XORs.
 */
final class Xoshiro256Random extends LeapableJavaRandom {
    private long s0;
    private long s1;
    private long nextS1;
    private long s3;

    private Xoshiro256Random() {
        super(JdkGenerator.XOSHIRO256, 256);
    }

    static Xoshiro256Random seeded(long seed) {
        long key = seed ^ JdkGenerator.SILVER_RATIO;
        return new Xoshiro256Random().at(new long[] {
            SplitMix.derive(key, 0), SplitMix.derive(key, 1), SplitMix.derive(key, 2), SplitMix.derive(key, 3)
        });
    }

    @Override
    public long nextLong() {
        long first = s0;
        long second = s1;
        long last = s3;
        long change = last ^ second;
        s0 = first ^ change;
        s1 = nextS1;
        nextS1 = first ^ (last ^ second << 17);
        s3 = Long.rotateLeft(change, 45);
        return Long.rotateLeft(first + last, 23) + first;
    }

    @Override
    long[] state() {
        return new long[] {s0, s1, nextS1 ^ s0 ^ s1, s3};
    }

    @Override
    Xoshiro256Random at(long[] state) {
        s0 = state[0];
        s1 = state[1];
        nextS1 = state[2] ^ s0 ^ s1;
        s3 = state[3];
        return this;
    }
}
