package dev.ransu.cli.lab;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.compat.UnityMathematicsRandom;
import dev.ransu.compat.UnityRandom;
import dev.ransu.lab.Lattice;
import dev.ransu.lab.Period;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;

/**
 * A generator whose seeding is under test: one of our engines, or another system's.
 *
 * @param id its name on the command line
 * @param ofNumber seeds it as its authors do
 * @param ofSeed seeds it from the seed tree
 */
public record SeedableGenerator(
        String id, LongFunction<RandomGenerator> ofNumber, Function<Seed, RandomGenerator> ofSeed) {
    /** The generators of other systems. */
    public static final List<SeedableGenerator> HOSTS = List.of(
            host("unity-mathematics", SeedableGenerator::unityMathematics),
            host("unity-engine", SeedableGenerator::unityEngine),
            host("java-random", Random::new));

    /** Returns the other system's generator, or else the engine, that has this id. */
    public static SeedableGenerator named(String id) {
        for (SeedableGenerator host : HOSTS) {
            if (host.id().equals(id.toLowerCase(Locale.ROOT))) {
                return host;
            }
        }
        try {
            return of(Algorithm.named(id));
        } catch (IllegalArgumentException e) {
            if (id.toLowerCase(Locale.ROOT).startsWith("lcg:")) {
                throw e;
            }
            List<String> hosts = HOSTS.stream().map(SeedableGenerator::id).toList();
            throw new IllegalArgumentException(e.getMessage() + "; or from " + String.join(", ", hosts), e);
        }
    }

    static SeedableGenerator of(Algorithm engine) {
        if (!Lattice.appliesTo(engine)) {
            return new SeedableGenerator(engine.id(), seed -> Rng.ofSeed(engine, seed), seed -> seed.rng(engine));
        }
        // An LCG rejects a seed that is not below its modulus, and some reject 0. Hashed seeds can be either, so they
        // are brought into range.
        BigInteger modulus = Period.of(Rng.ofSeed(engine, 1)).states();
        return new SeedableGenerator(
                engine.id(),
                seed -> Rng.ofSeed(
                        engine,
                        BigInteger.valueOf(seed)
                                .mod(modulus)
                                .max(BigInteger.ONE)
                                .longValue()),
                seed -> seed.rng(engine));
    }

    /** Another system accepts only a number as its seed, so the seed tree gives it a nonzero 32-bit number. */
    private static SeedableGenerator host(String id, LongFunction<RandomGenerator> ofNumber) {
        return new SeedableGenerator(
                id,
                ofNumber,
                seed -> ofNumber.apply(seed.rng(Algorithm.XORSHIFT32).nextWord()));
    }

    /** Yields the raw 32-bit word that {@code NextInt(max)} and {@code NextFloat} scale into their ranges. */
    private static RandomGenerator unityMathematics(long seed) {
        UnityMathematicsRandom random = UnityMathematicsRandom.of(seed);
        return ofWords(() -> random.nextUInt() + 1);
    }

    /** Yields {@code Random.value} scaled to 32 bits. Unity takes that value from the low bits of its engine's word. */
    private static RandomGenerator unityEngine(long seed) {
        UnityRandom random = UnityRandom.of((int) seed);
        return ofWords(() -> (long) ((double) random.value() * 0xffff_ffffL));
    }

    /** Puts each word in the top half of a long, because the lab calls {@code nextInt}, which returns that half. */
    private static RandomGenerator ofWords(LongSupplier words) {
        return () -> words.getAsLong() << Integer.SIZE;
    }
}
