package dev.ransu.cli.lab;

import dev.ransu.Seed;
import dev.ransu.Xxh32;
import dev.ransu.compat.UnityMathematicsRandom;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;

/** A way to turn the number of a level, a chunk or a particle into its generator. */
public enum Scheme {
    /** The number is the seed. */
    RAW,
    /** Its XXH32 is the seed. */
    XXH32,
    /** The seed is the hash that Unity's {@code CreateFromIndex} takes of it. */
    UNITY_HASH,
    /** The generator is that of {@code Seed.of(0).child(number)}. */
    SEED_TREE;

    /** Makes the subject's generator for each number. */
    public LongFunction<RandomGenerator> seeding(SeedableGenerator subject) {
        LongFunction<RandomGenerator> ofNumber = subject.ofNumber();
        Seed root = Seed.of(0);
        return switch (this) {
            case RAW -> ofNumber;
            case XXH32 -> index -> ofNumber.apply(xxh32(index));
            case UNITY_HASH -> index -> ofNumber.apply(UnityMathematicsRandom.seedForIndex(index));
            case SEED_TREE -> index -> subject.ofSeed().apply(root.child(index));
        };
    }

    /** One index hashes to 0, which a xorshift refuses. */
    private static long xxh32(long index) {
        if (index >>> Integer.SIZE != 0) {
            throw new IllegalArgumentException("XXH32 takes an index from 0 to 2pow32-1, not " + index);
        }
        return Math.max(1, Integer.toUnsignedLong(Xxh32.hash(0, (int) index)));
    }
}
