package dev.ransu.spark.internal;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.util.Locale;

/** Defines the value that a seed gives a key, for Java and SQL alike. */
public enum KeyedDraw {
    UNIFORM,
    NORMAL;

    private static final RealSampler STANDARD_NORMAL = Samplers.normal(0, 1);

    public String sqlName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Returns the parent of the keys' seeds. Each distribution has its own, so a row's uniform and normal are
     * independent.
     */
    public Seed parent(Seed seed) {
        return seed.child(sqlName());
    }

    public double from(Seed keySeed) {
        var rng = keySeed.rng(Algorithm.XOSHIRO256_PLUS_PLUS);
        return this == UNIFORM ? rng.nextDouble() : STANDARD_NORMAL.next(rng);
    }

    public static IllegalArgumentException wrongType(String argument, String type) {
        return new IllegalArgumentException(
                "the " + argument + " must be an integer or a string, not " + type + ": cast it to BIGINT or STRING");
    }
}
