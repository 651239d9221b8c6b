package dev.ransu.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Rng;
import org.apache.commons.statistics.distribution.LaplaceDistribution;
import org.junit.jupiter.api.Test;

class LaplaceTest {
    private static final RealSampler STANDARD = Samplers.laplace(0, 1);

    @Test
    void eachValueIsTheQuantileOfTheGeneratorsDouble() {
        LaplaceDistribution law = LaplaceDistribution.of(1.5, 3);
        double[] values = new double[5000];
        Samplers.laplace(1.5, 3).fill(Subject.rng(1), values);
        Rng rng = Subject.rng(1);
        for (double value : values) {
            assertThat(value).isCloseTo(law.inverseCumulativeProbability(rng.nextDouble()), within(1e-10));
        }
    }

    @Test
    void theExtremeWordsGiveFiniteValuesThatMirrorEachOther() {
        double lowest = STANDARD.next(Subject.startingWith(0));
        assertThat(lowest).isCloseTo(-53 * Math.log(2), within(1e-13));
        assertThat(STANDARD.next(Subject.startingWith(-1))).isEqualTo(-lowest);
        assertThat(STANDARD.next(Subject.startingWith(Long.MAX_VALUE)))
                .isNegative()
                .isEqualTo(-STANDARD.next(Subject.startingWith(Long.MIN_VALUE)));
    }

    @Test
    void aScaleOfZeroGivesTheLocationAndOneThatCouldOverflowIsRefused() {
        assertThat(Subject.of(Samplers.laplace(5, 0)).numbers(Subject.rng(1), 100))
                .containsOnly(5);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Samplers.laplace(0, Double.MAX_VALUE / 63))
                .withMessageContaining("64 * scale");
    }
}
