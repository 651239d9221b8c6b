package dev.ransu.cli.compare;

import static java.util.stream.Collectors.joining;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * The generators that {@code ransu compare} can time: our engines by their ids, and other libraries' as {@code
 * jdk:NAME} and {@code commons:NAME}.
 */
final class Contenders {
    /** Compared when none is named. The last two are weak, to show what failing the statistical screen looks like. */
    static final List<String> DEFAULTS = List.of(
            "xoshiro256++",
            "xorshift128+",
            "pcg32",
            "philox4x32-10",
            "mt19937",
            "jdk:Xoshiro256PlusPlus",
            "jdk:L64X128MixRandom",
            "jdk:SplittableRandom",
            "jdk:Random",
            "commons:XO_SHI_RO_256_PP",
            "commons:PCG_XSH_RR_32",
            "commons:PHILOX_4X32",
            "commons:MT",
            "lcg:1664525,1013904223,2^32",
            "randu");

    private static final String JDK = "jdk:";
    private static final String COMMONS = "commons:";
    private static final long SEED = 1;

    private Contenders() {}

    /** Returns the name in the letter case that its library uses. */
    static String spelling(String name) {
        if (name.regionMatches(true, 0, JDK, 0, JDK.length())) {
            return choose(
                    name,
                    () -> RandomGeneratorFactory.all()
                            .filter(factory -> !factory.isStochastic())
                            .map(factory -> JDK + factory.name()));
        }
        if (name.regionMatches(true, 0, COMMONS, 0, COMMONS.length())) {
            return choose(
                    name,
                    () -> Arrays.stream(RandomSource.values())
                            .filter(source -> source != RandomSource.TWO_CMRES_SELECT) // It needs more than a seed.
                            .map(source -> COMMONS + source.name()));
        }
        return Algorithm.named(name).id();
    }

    private static String choose(String name, Supplier<Stream<String>> known) {
        return known.get()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("unknown generator '" + name + "': choose from "
                        + known.get().sorted().collect(joining(", "))));
    }

    static boolean isOurs(String name) {
        return !name.startsWith(JDK) && !name.startsWith(COMMONS);
    }

    /** Creates a generator with a fixed seed, so that the statistical screen gives the same result on every run. */
    static RandomGenerator create(String name) {
        if (name.startsWith(JDK)) {
            return RandomGeneratorFactory.of(name.substring(JDK.length())).create(SEED);
        }
        if (name.startsWith(COMMONS)) {
            return new Commons(
                    RandomSource.valueOf(name.substring(COMMONS.length())).create(SEED));
        }
        return Seed.of(SEED).rng(Algorithm.named(name));
    }

    private record Commons(UniformRandomProvider provider) implements RandomGenerator {
        @Override
        public long nextLong() {
            return provider.nextLong();
        }

        @Override
        public int nextInt() {
            return provider.nextInt();
        }

        @Override
        public double nextDouble() {
            return provider.nextDouble();
        }
    }
}
