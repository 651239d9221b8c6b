package dev.ransu.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScreenTest {
    @ParameterizedTest
    @ValueSource(strings = {"xoshiro256++", "xorshift128+", "pcg32", "philox4x32-10", "mt19937"})
    void goodEnginesPass(String id) {
        assertThat(failures(Seed.of(1).rng(Algorithm.named(id)))).isEmpty();
    }

    @Test
    void takesAnyGenerator() {
        assertThat(Screen.of(RandomGeneratorFactory.of("L64X128MixRandom").create(1))
                        .passed())
                .isTrue();
        assertThat(Screen.of(() -> 42).passed()).isFalse();
    }

    @Test
    void randuFailsOnItsPlanesAndNotOnItsEmptyTopBit() {
        assertThat(failures(Rng.ofSeed(Algorithm.RANDU, 1))).contains("triples").doesNotContain("top bits");
    }

    @Test
    void theLowBitsOfAGoodLcgFail() {
        assertThat(failures(Lcgs.rng("6364136223846793005,1442695040888963407,18446744073709551616", 1)))
                .contains("low bits", "lowest bit")
                .doesNotContain("top bits", "pairs", "triples");
    }

    @Test
    void aGeneratorThatOutputsItsStateNeverRepeats() {
        assertThat(failures(Rng.ofSeed(Algorithm.XORSHIFT32, 1))).contains("repeats");
    }

    private static List<String> failures(RandomGenerator generator) {
        return Screen.of(generator).checks().stream()
                .filter(check -> check.verdict().isFault())
                .map(Screen.Check::name)
                .toList();
    }
}
