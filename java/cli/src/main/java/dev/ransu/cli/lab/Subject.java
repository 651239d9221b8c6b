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
public record Subject(String id, LongFunction<RandomGenerator> ofNumber, Function<Seed, RandomGenerator> ofSeed) {
    /** The subjects that are not engines. */
    public static final List<Subject> HOSTS = List.of(
            host("unity-mathematics", Subject::unityMathematics),
            host("unity-engine", Subject::unityEngine),
            host("java-random", Random::new));

    /** The host or the engine with this id. */
    public static Subject named(String id) {
        for (Subject host : HOSTS) {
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
            List<String> hosts = HOSTS.stream().map(Subject::id).toList();
            throw new IllegalArgumentException(e.getMessage() + "; or from " + String.join(", ", hosts), e);
        }
    }

    static Subject of(Algorithm engine) {
        if (!Lattice.appliesTo(engine)) {
            return new Subject(engine.id(), seed -> Rng.ofSeed(engine, seed), seed -> seed.rng(engine));
        }
        // An LCG refuses a seed past its modulus, which a hash often is, and some refuse 0.
        BigInteger modulus = Period.of(Rng.ofSeed(engine, 1)).states();
        return new Subject(
                engine.id(),
                seed -> Rng.ofSeed(
                        engine,
                        BigInteger.valueOf(seed)
                                .mod(modulus)
                                .max(BigInteger.ONE)
                                .longValue()),
                seed -> seed.rng(engine));
    }

    /** A host takes only a number, so the seed tree gives it 32 bits that are not all zero. */
    private static Subject host(String id, LongFunction<RandomGenerator> ofNumber) {
        return new Subject(
                id,
                ofNumber,
                seed -> ofNumber.apply(seed.rng(Algorithm.XORSHIFT32).nextWord()));
    }

    /** The word that {@code NextInt(max)} and {@code NextFloat} scale. */
    private static RandomGenerator unityMathematics(long seed) {
        UnityMathematicsRandom random = UnityMathematicsRandom.of(seed);
        return ofWords(() -> random.nextUInt() + 1);
    }

    /** {@code Random.value}, which comes from the low bits of the engine's word. */
    private static RandomGenerator unityEngine(long seed) {
        UnityRandom random = UnityRandom.of((int) seed);
        return ofWords(() -> (long) ((double) random.value() * 0xffff_ffffL));
    }

    /** The lab reads {@code nextInt}, which is the top half of {@code nextLong}. */
    private static RandomGenerator ofWords(LongSupplier words) {
        return () -> words.getAsLong() << Integer.SIZE;
    }
}
