package dev.ransu.bench;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Creates the generators that are timed. Each of ours is first checked against its reference output. */
final class TimedGenerators {
    /**
     * The 10,000th word from the state that {@code start} gives, according to each engine's reference implementation.
     */
    private static final Map<String, String> WORD_10000 = Map.ofEntries(
            Map.entry("mt19937", "4123659995"),
            Map.entry("mt19937-64", "9981545732273789042"),
            Map.entry("sfmt19937", "3536791752"),
            Map.entry("xorshift128+", "3123551160526484358"),
            Map.entry("xoshiro256++", "12385879149232864961"),
            Map.entry("xoshiro256**", "17210000535395598761"),
            Map.entry("pcg32", "2663748717"),
            Map.entry("philox4x32-10", "1955073260"),
            Map.entry("splitmix64", "5072872496763815799"),
            Map.entry("pcg64", "11847207256539619025"),
            Map.entry("pcg64-dxsm", "6222698046165461813"),
            Map.entry("xorshift32", "1232120722"),
            Map.entry("xorshift64", "11972918009268048605"),
            Map.entry("xorshift128", "1722795530"),
            Map.entry("xorshift128+v2", "980350404779996542"));

    private TimedGenerators() {}

    /**
     * Returns a generator, after checking that it has a kernel on this backend and that a fill matches the reference.
     */
    static Rng ransu(Algorithm algorithm, Backend backend) {
        Suite.require(algorithm.runsOn(backend) == backend, algorithm + " has a kernel on " + backend);
        Rng rng = start(algorithm).copy(backend);
        long[] words = new long[10_000 * algorithm.wordBits() / Long.SIZE];
        rng.fill(words);
        long last = words[words.length - 1] >>> (Long.SIZE - algorithm.wordBits());
        Suite.require(
                Long.toUnsignedString(last).equals(WORD_10000.get(algorithm.id())),
                algorithm + " gives the reference's words on " + backend);
        return rng;
    }

    private static Rng start(Algorithm algorithm) {
        return switch (algorithm.id()) {
            case "mt19937" -> Rng.ofSeed(algorithm, 5489);
            case "mt19937-64" -> Rng.ofSeed(algorithm, 5489);
            case "sfmt19937" -> Rng.ofSeed(algorithm, 1234);
            case "xorshift128+", "xorshift128+v2" -> Rng.ofState(algorithm, 1, 2);
            case "xorshift32" -> Rng.ofSeed(algorithm, 2463534242L);
            case "xorshift64" -> Rng.ofSeed(algorithm, 88172645463325252L);
            case "xorshift128" -> Rng.ofState(algorithm, 123456789, 362436069, 521288629, 88675123);
            case "pcg64", "pcg64-dxsm" -> Rng.ofState(algorithm, 0, 42, 0, 109);
            case "pcg32" -> Rng.ofKey(algorithm, 42, 54);
            case "philox4x32-10" -> Rng.ofKey(algorithm, 20111115, 0);
            case "splitmix64" -> Rng.ofSeed(algorithm, 1234567);
            default -> Rng.ofSeed(algorithm, 42);
        };
    }

    /** Commons RNG's version of an engine or, where it has none, its nearest relative with the same word size. */
    static UniformRandomProvider commons(String engine) {
        RandomSource source = switch (engine) {
            case "mt19937", "sfmt19937" -> RandomSource.MT;
            case "mt19937-64" -> RandomSource.MT_64;
            case "xoshiro256++" -> RandomSource.XO_SHI_RO_256_PP;
            case "xoshiro256**" -> RandomSource.XO_SHI_RO_256_SS;
            case "pcg32" -> RandomSource.PCG_XSH_RR_32;
            case "philox4x32-10" -> RandomSource.PHILOX_4X32;
            case "splitmix64" -> RandomSource.SPLIT_MIX_64;
            case "pcg64", "pcg64-dxsm" -> RandomSource.L128_X128_MIX;
            case "xorshift32" -> RandomSource.XO_RO_SHI_RO_64_S;
            case "xorshift128" -> RandomSource.XO_SHI_RO_128_PLUS;
            case "xorshift64", "xorshift128+v2" -> RandomSource.XO_RO_SHI_RO_128_PLUS;
            default -> throw new IllegalArgumentException("Commons RNG has no " + engine);
        };
        return source.create(42L);
    }

    static RandomGenerator jdk() {
        return RandomGenerator.of("Xoshiro256PlusPlus");
    }
}
