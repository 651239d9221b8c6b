package dev.ransu.lab;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TEN;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BirthdayTest {
    @ParameterizedTest
    @CsvSource({
        "4294967296, 10000, 0.011572881057, 0.011572889986",
        "4294967296, 15000, 0.025851673677, 0.025851703379",
        "4294967296, 77000, 0.498533001401, 0.498535069818",
        "4294967296, 77163, 0.499997815017, 0.499999890517",
        "4294967296, 77164, 0.500006797931, 0.500008873475",
        "4294967296, 100000, 0.687809461339, 0.687812281964",
        "3600, 71, 0.498563238271, 0.500839904377",
        "3600, 72, 0.508355802539, 0.510684450707"
    })
    void givesTheKnownChances(BigInteger space, BigInteger draws, double approximate, double exact) {
        assertThat(Birthday.of(space).approximateProbability(draws)).isCloseTo(approximate, within(6e-13));
        assertThat(Birthday.of(space).probability(draws)).isCloseTo(exact, within(6e-13));
    }

    @Test
    void findsTheDrawsForEvenOdds() {
        assertThat(Birthday.ofBits(32).drawsFor(0.5)).isEqualTo(77_164);
        assertThat(Birthday.ofBits(32).approximateDrawsFor(0.5)).isEqualTo(77_164);
        assertThat(Birthday.of(BigInteger.valueOf(3600)).drawsFor(0.5)).isEqualTo(71);
        assertThat(Birthday.of(BigInteger.valueOf(3600)).approximateDrawsFor(0.5))
                .isEqualTo(72);
        assertThat(Birthday.ofBits(64).approximateDrawsFor(0.5)).isEqualTo(5_056_937_542L);
        assertThat(Birthday.ofBits(128).drawsFor(0.5).doubleValue() / 0x1p64).isCloseTo(1.1774100225, within(1e-10));
    }

    /** From Stirling's series for N! / (N - n)!, in 120-digit decimals. */
    @Test
    void losesNothingInAHugeSpace() {
        Birthday birthday = Birthday.ofBits(128);

        assertThat(birthday.probability(TWO)).isEqualTo(0x1p-128);
        assertThat(birthday.probability(TEN.pow(12))).isEqualTo(1.469367938526389e-15);
        assertThat(birthday.probability(ONE.shiftLeft(64))).isEqualTo(0.3934693402873666);
        assertThat(birthday.drawsFor(0.5)).isEqualTo("21719381355163562492");
        assertThat(birthday.probability(ONE.shiftLeft(128))).isOne();
    }

    @Test
    void countsPairs() {
        assertThat(Birthday.ofBits(32).expectedPairs(TEN.pow(6))).isEqualTo(116.41520541161299);
        assertThat(Birthday.equalPairs(new int[] {7, -1, 7, 3, -1, 7})).isEqualTo(4);
    }

    @Test
    void isRightAtTheEnds() {
        Birthday single = Birthday.of(ONE);

        assertThat(single.probability(ZERO)).isZero();
        assertThat(single.approximateProbability(ONE)).isZero();
        assertThat(single.probability(TWO)).isOne();
        assertThat(single.drawsFor(Math.nextDown(1.0))).isEqualTo(2);
        assertThat(Birthday.ofBits(256).drawsFor(Double.MIN_VALUE)).isEqualTo(2);
    }

    @Property(tries = 100, seed = "3")
    void agreesWithThePlainProduct(
            @ForAll @IntRange(min = 1, max = 3_000_000) int space, @ForAll @IntRange(max = 4000) int draws) {
        double allDiffer = 1;
        for (int i = 0; i < draws; i++) {
            allDiffer *= 1 - (double) i / space;
        }
        assertThat(Birthday.of(BigInteger.valueOf(space)).probability(BigInteger.valueOf(draws)))
                .isCloseTo(1 - allDiffer, within(1e-12));
    }

    @Test
    void refusesWhatHasNoAnswer() {
        assertThatIllegalArgumentException().isThrownBy(() -> Birthday.of(ZERO));
        assertThatIllegalArgumentException().isThrownBy(() -> Birthday.ofBits(257));
        assertThatIllegalArgumentException().isThrownBy(() -> Birthday.ofBits(8).probability(ONE.negate()));
        assertThatIllegalArgumentException().isThrownBy(() -> Birthday.ofBits(8).drawsFor(Double.NaN));
    }
}
