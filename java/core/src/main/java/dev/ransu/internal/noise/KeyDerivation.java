package dev.ransu.internal.noise;

import dev.ransu.internal.seed.SplitMix;

/**
 * Derives the keys of octaves, axes and warps from the key of a noise.
 *
 * <p>See Guy L. Steele Jr., Doug Lea and Christine H. Flood, "Fast Splittable Pseudorandom Number Generators", OOPSLA
 * 2014.
 */
final class KeyDerivation {
    private KeyDerivation() {}

    /** The n-th word, counting from 1, of SplitMix64 seeded with {@code key}. */
    static long derive(long key, long n) {
        return SplitMix.mix(key + n * SplitMix.GAMMA);
    }
}
