package dev.ransu.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.lab.FirstRepeat.Repeat;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FirstRepeatTest {
    @ParameterizedTest
    @CsvSource({"5489, 101995, 60301, 1078631303", "5490, 79829, 29100, 4119152947", "5491, 14609, 7155, 1958629677"})
    void findsTheMersenneTwistersFirstRepeat(long seed, int index, int earlier, long value) {
        FirstRepeat search = FirstRepeat.of(Rng.ofSeed(Algorithm.MT19937, seed), 32, 300_000);

        assertThat(search.repeat()).contains(new Repeat(index, earlier, value));
        assertThat(search.median()).isEqualTo(77_164);
        assertThat(search.verdict()).isEqualTo(Verdict.PLAUSIBLE);
    }

    @Test
    void takesTheTopBitsOfAWideWordAndOfAnyOtherGeneratorsInt() {
        SplittableRandom longs = new SplittableRandom(9);
        assertThat(index(FirstRepeat.of(Rng.ofSeed(Algorithm.SPLITMIX64, 9), 20, 20_000)))
                .isEqualTo(indexOfRepeat(() -> longs.nextLong() >>> 44));

        SplittableRandom ints = new SplittableRandom(9);
        assertThat(index(FirstRepeat.of(new SplittableRandom(9), 20, 20_000)))
                .isEqualTo(indexOfRepeat(() -> ints.nextInt() >>> 12));
    }

    @Test
    void flagsAGeneratorThatCannotRepeat() {
        FirstRepeat never = FirstRepeat.of(Rng.ofSeed(Algorithm.XORSHIFT32, 1), 32, 400_000);
        assertThat(never.repeat()).isEmpty();
        assertThat(never.verdict()).isEqualTo(Verdict.TOO_EVEN);

        FirstRepeat late = FirstRepeat.of(Lcgs.rng("37,1,256", 0), 32, 1000);
        assertThat(late.repeat()).contains(new Repeat(257, 1, 1));
        assertThat(late.bits()).isEqualTo(8);
        assertThat(late.verdict()).isEqualTo(Verdict.TOO_EVEN);
    }

    @Test
    void flagsAShortCycleAndAdmitsAShortSearch() {
        assertThat(FirstRepeat.of(Rng.ofSeed(Algorithm.RANDU, 1 << 27), 32, 1000)
                        .verdict())
                .isEqualTo(Verdict.TOO_UNEVEN);
        assertThat(FirstRepeat.of(Rng.ofSeed(Algorithm.MT19937, 5489), 32, 1000).verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    private static int index(FirstRepeat search) {
        return search.repeat().orElseThrow().index();
    }

    private static int indexOfRepeat(LongSupplier values) {
        Set<Long> seen = new HashSet<>();
        int index = 1;
        while (seen.add(values.getAsLong())) {
            index++;
        }
        return index;
    }
}
