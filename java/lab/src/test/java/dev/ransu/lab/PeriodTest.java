package dev.ransu.lab;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodTest {
    @Test
    void aFullPeriodGivesEachValueOnce() {
        Rng rng = Lcgs.rng("37,1,256", 0);

        assertThat(Period.of(rng).length()).isEqualTo(256);
        assertThat(outputs(rng, 256))
                .startsWith(1, 38, 127, 92, 77, 34, 235, 248, 217, 94)
                .doesNotHaveDuplicates();
    }

    @Test
    void aMultiplierOfThreeHalvesThePeriodFromEveryStart() {
        for (int seed = 0; seed < 256; seed++) {
            Period period = Period.of(Lcgs.rng("3,1,256", seed));
            assertThat(period.length()).isEqualTo(128);
            assertThat(period.conditions()).extracting(Period.Condition::holds).containsExactly(true, true, false);
        }
    }

    @Test
    void coversAdditiveGenerators() {
        assertThat(Period.of(Lcgs.rng("1,3,8", 0)).length()).isEqualTo(8);
        assertThat(outputs(Lcgs.rng("1,3,8", 0), 8)).containsExactly(3, 6, 1, 4, 7, 2, 5, 0);
        assertThat(Period.of(Lcgs.rng("1,35,50", 0)).length()).isEqualTo(10);

        long[] outputs = outputs(Lcgs.rng("1,37,50", 0), 15);
        assertThat(outputs).containsExactly(37, 24, 11, 48, 35, 22, 9, 46, 33, 20, 7, 44, 31, 18, 5);
        assertThat(LongStream.of(outputs).map(x -> x % 6).toArray())
                .containsExactly(1, 0, 5, 0, 5, 4, 3, 4, 3, 2, 1, 2, 1, 0, 5);
    }

    @Test
    void oddAndEvenAlternateUnderAPowerOfTwo() {
        Rng rng = Lcgs.rng("1103515245,12345,4294967296", 0);

        assertThat(Period.of(rng).lowBitPeriods())
                .isEqualTo(IntStream.rangeClosed(1, 32).mapToObj(ONE::shiftLeft).toList());
        assertThat(outputs(rng, 6))
                .containsExactly(12345, 3554416254L, 2802067423L, 3596950572L, 229283573, 3256818826L);
    }

    @Test
    void randuReturnsToOneAfterTwoToTheTwentyNine() {
        Period period = Period.of(Rng.ofSeed(Algorithm.RANDU, 1));

        assertThat(period.length()).isEqualTo(536_870_912);
        assertThat(period.lowBitPeriods().getFirst()).isOne();
    }

    /** The orders of 2 modulo 2^61 - 1 and of 3 modulo 2^64 are textbook; 2 is a primitive root of 2^64 - 59. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "16807,0,2147483647 2147483646",
                "2,0,2305843009213693951 61",
                "3,0,18446744073709551616 4611686018427387904",
                "2,0,18446744073709551557 18446744073709551556",
                "6364136223846793005,1,18446744073709551616 18446744073709551616",
                "1,4294967291,18446743979220271189 4294967279",
                "4294967292,0,18446744030759878681 4294967291"
            })
    void handlesModuliOfSixtyFourBits(String parameters, BigInteger length) {
        assertThat(Period.of(Lcgs.rng(parameters, 1)).length()).isEqualTo(length);
    }

    @Provide
    Arbitrary<Lcgs.Small> small() {
        return Lcgs.small(600);
    }

    @Property(tries = 500, seed = "11")
    void agreesWithWalkingTheCycle(@ForAll("small") Lcgs.Small lcg) {
        Period period = Period.of(lcg.rng());
        List<Integer> cycle = lcg.cycle();

        assertThat(period.length()).isEqualTo(cycle.size());
        assertThat(period.tail()).isEqualTo(lcg.distinctOutputs().size() - cycle.size());
        assertThat(period.conditions().stream().allMatch(Period.Condition::holds))
                .isEqualTo(cycle.size() == lcg.m())
                .isEqualTo(period.isFull());
        assertThat(period.lowBitPeriods()).hasSize(Integer.numberOfTrailingZeros(lcg.m()));
        for (int bits = 1; bits <= period.lowBitPeriods().size(); bits++) {
            int mask = (1 << bits) - 1;
            assertThat(period.lowBitPeriods().get(bits - 1))
                    .isEqualTo(cycle.stream().map(x -> x & mask).distinct().count());
        }
    }

    @Test
    void twoShiftTriplesHaveFullPeriod() {
        for (int last : new int[] {5, 15}) {
            Period period = Period.ofXorshift32(13, 17, last, 1);
            assertThat(period.length()).isEqualTo(0xffff_ffffL);
            assertThat(period.isFull()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"1,1,1", "16,16,16", "8,8,8", "31,31,31", "2,6,4"})
    void aShortXorshiftCycleHasTheLengthThatWalkingFinds(int a, int b, int c) {
        long steps = 0;
        int x = 12345;
        do {
            x ^= x << a;
            x ^= x >>> b;
            x ^= x << c;
            steps++;
        } while (x != 12345);

        Period period = Period.ofXorshift32(a, b, c, 12345);
        assertThat(period.length()).isEqualTo(steps);
        assertThat(period.isFull()).isFalse();
    }

    @Test
    void refusesBadShiftsAndTheZeroState() {
        assertThatIllegalArgumentException().isThrownBy(() -> Period.ofXorshift32(13, 32, 5, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Period.ofXorshift32(13, 17, 5, 0));
    }

    private static long[] outputs(Rng rng, int count) {
        return LongStream.generate(rng::nextWord).limit(count).toArray();
    }
}
