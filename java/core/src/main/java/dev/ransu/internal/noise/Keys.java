package dev.ransu.internal.noise;

import dev.ransu.internal.seed.SplitMix;

/** Derives unrelated keys from one. */
final class Keys {
    private Keys() {}

    /** The n-th word, counting from 1, of SplitMix64 seeded with {@code key}. */
    static long derive(long key, long n) {
        return SplitMix.mix(key + n * SplitMix.GAMMA);
    }
}
