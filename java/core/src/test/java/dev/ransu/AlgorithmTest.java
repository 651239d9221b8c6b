package dev.ransu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.BigRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Names, the seeds that each engine takes, and the congruential family. */
class AlgorithmTest {
    private static final String TWO_TO_64 = "18446744073709551616";

    @ParameterizedTest
    @MethodSource("dev.ransu.TestEngines#all")
    void eachDescribesItselfAndIsFoundByItsId(Algorithm algorithm) {
        assertThat(Algorithm.named(algorithm.id().toUpperCase(Locale.ROOT))).isEqualTo(algorithm);
        assertThat(algorithm.wordBits()).isIn(32, 64);
        assertThat(algorithm.period()).containsPattern("\\d");
        assertThat(algorithm.weaknesses()).endsWith(".");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lcg:2^64-1,1,2^64 | lcg:18446744073709551615,1,18446744073709551616
            LCG:0x5DEECE66D, 0xB, 2^48 | lcg:25214903917,11,281474976710656
            lcg:7^5,0,2^31-1 | lcg:16807,0,2147483647
            lcg:1_001,+2.5e1,1e9 | lcg:1001,25,1000000000
            """)
    void anLcgHasOneIdHoweverItIsSpelled(String name, String id) {
        assertThat(Algorithm.named(name).id()).isEqualTo(id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mt | choose from
            lcg | three numbers
            lcg:1,2 | three numbers
            lcg:1,664,525,1,2^32 | three numbers
            lcg:3,,8 | increment, '', is not a whole number
            lcg:2.5,1,8 | multiplier, '2.5', is not a whole number
            lcg:3,1,1.25e1 | modulus, '1.25e1', is not a whole number
            lcg:3,1,2**32 | modulus, '2**32', is not a whole number
            lcg:3,1,9^999999999 | modulus, '9^999999999', is too large
            lcg:1e99,1,8 | multiplier, '1e99', is too large
            lcg:3,-1,8 | 0 <= C < M
            lcg:3,1,1 | a modulus from 2
            lcg:3,1,2^65 | a modulus from 2
            lcg:0,1,8 | 0 < A < M
            lcg:3,8,8 | 0 <= C < M
            """)
    void badIdsAreRefused(String id, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Algorithm.named(id))
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mt19937 | seed | 4294967296 | 0 to 4294967295
            mt19937 | seed | -1 | 0 to 4294967295
            mt19937 | key | 1 4294967296 | 0 to 4294967295
            sfmt19937 | seed | 4294967296 | 0 to 4294967295
            xorshift32 | seed | 0 | all zeros
            xorshift64 | seed | 0 | all zeros
            xorshift128 | state | 0 0 0 0 | all zeros
            xorshift128+ | state | 0 0 | all zeros
            xorshift128+ | key | 1 2 | takes no key
            xoshiro256++ | state | 0 0 0 0 | all zeros
            xoshiro256** | state | 1 2 3 | 4 words, not 3
            pcg32 | state | 1 2 | odd increment
            pcg64 | state | 1 1 1 2 | odd increment
            randu | seed | 2147483648 | below 2147483648
            """)
    void badSeedsAreRefused(String id, String kind, String numbers, String cause) {
        Algorithm algorithm = Algorithm.named(id);
        long[] words =
                Arrays.stream(numbers.split(" ")).mapToLong(Long::parseLong).toArray();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> {
                    switch (kind) {
                        case "seed" -> Rng.ofSeed(algorithm, words[0]);
                        case "key" -> Rng.ofKey(algorithm, words);
                        default -> Rng.ofState(algorithm, words);
                    }
                })
                .withMessageContainingAll(id, cause);
    }

    @ParameterizedTest
    @CsvSource({"mt19937, 624", "mt19937-64, 312", "sfmt19937, 624"})
    void aTwisterOfZerosIsRefused(String id, int words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rng.ofState(Algorithm.named(id), new long[words]))
                .withMessageContaining("all zeros");
    }

    @Test
    void theCallersArrayIsNotKept() {
        long[] state = {1, 2};
        Rng.ofState(Algorithm.XORSHIFT128_PLUS, state).nextLong();
        assertThat(state).containsExactly(1, 2);
    }

    @Property(tries = 500, seed = "2")
    void anyCongruentialGeneratorFollowsItsFormula(
            @ForAll @BigRange(min = "0", max = TWO_TO_64) BigInteger below,
            @ForAll @IntRange(min = 1, max = 64) int bits,
            @ForAll long multiplier,
            @ForAll long increment) {
        BigInteger top = BigInteger.ONE.shiftLeft(bits);
        BigInteger m = top.subtract(below.mod(top.subtract(BigInteger.ONE)));
        BigInteger a =
                BigInteger.valueOf(multiplier).mod(m.subtract(BigInteger.ONE)).add(BigInteger.ONE);
        BigInteger c = BigInteger.valueOf(increment).mod(m);
        BigInteger x = m.subtract(BigInteger.ONE);
        Rng rng = Rng.ofSeed(Algorithm.lcg(a, c, m), x.longValue());
        for (int i = 0; i < 20; i++) {
            x = a.multiply(x).add(c).mod(m);
            assertThat(rng.nextWord()).isEqualTo(x.longValue());
        }
    }

    @Test
    void withoutFullWordsADoubleIsAWordOverTheModulus() {
        double[] values = new double[3];
        Rng.ofSeed(Algorithm.MINSTD_RAND0, 1).fill(values);
        // Park and Miller's first three words.
        assertThat(values).containsExactly(16807 / 2147483647.0, 282475249 / 2147483647.0, 1622650073 / 2147483647.0);
        assertThat(Rng.ofSeed(Algorithm.named("lcg:1,1,18446744073709551615"), -3)
                        .nextDouble())
                .isLessThan(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"minstd-rand", "randu", "lcg:37,1,256", "lcg:25214903917,11,2^48"})
    void withoutFullWordsOtherDrawsAreRefused(String id) {
        Rng rng = Rng.ofSeed(Algorithm.named(id), 1);
        byte[] before = rng.save();
        List<Runnable> draws = List.of(
                rng::nextInt,
                rng::nextLong,
                rng::nextFloat,
                rng::nextGaussian,
                () -> rng.nextInt(6),
                () -> rng.nextBytes(new byte[3]),
                () -> rng.fill(new int[5000]),
                () -> rng.fill(new long[5], Threads.of(2)),
                () -> rng.fill(MemorySegment.ofArray(new float[5]), ValueLayout.JAVA_FLOAT));
        for (Runnable draw : draws) {
            assertThatThrownBy(draw::run)
                    .isInstanceOf(UnsupportedOperationException.class)
                    .hasMessageContaining("raw words");
        }
        assertThat(rng.save()).isEqualTo(before);
    }
}
