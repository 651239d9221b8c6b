package dev.ransu.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistogramTest {
    private record Given(double mean, double standardDeviation, boolean isInteger, DoubleUnaryOperator cumulative)
            implements Histogram.Law {
        @Override
        public double atMost(double x) {
            return cumulative.applyAsDouble(x);
        }
    }

    private static final Histogram.Law EXPONENTIAL = new Given(1, 1, false, x -> x < 0 ? 0 : -Math.expm1(-x));

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void aTrueSampleFitsInTheMiddleAndInTheTails() {
        Histogram histogram = Histogram.of(random::nextExponential, 200_000, 50, EXPONENTIAL);

        assertThat(histogram.fit().verdict()).isEqualTo(Verdict.PLAUSIBLE);
        assertThat(histogram.tails()).hasSize(6).allSatisfy(tail -> {
            assertThat(tail.probability()).isCloseTo(Math.exp(-1 - tail.sigmas()), within(1e-15));
            assertThat(tail.verdict()).isEqualTo(Verdict.PLAUSIBLE);
        });
    }

    @Test
    void aCutTailShowsThoughThePictureHidesIt() {
        Histogram histogram = Histogram.of(() -> Math.min(random.nextExponential(), 6.9), 200_000, 50, EXPONENTIAL);

        assertThat(histogram.fit().verdict()).isEqualTo(Verdict.PLAUSIBLE);
        assertThat(histogram.tails().getLast().count()).isZero();
        assertThat(histogram.tails().getLast().verdict()).isEqualTo(Verdict.TOO_EVEN);
    }

    @Test
    void aWrongScaleDoesNotFit() {
        assertThat(Histogram.of(() -> 1.05 * random.nextExponential(), 200_000, 50, EXPONENTIAL)
                        .fit()
                        .verdict())
                .isEqualTo(Verdict.TOO_UNEVEN);
    }

    @Test
    void wholeNumbersGetABinEach() {
        Histogram.Law die = new Given(3.5, Math.sqrt(35 / 12.0), true, x -> Math.clamp(Math.floor(x) / 6, 0, 1));
        int[] rolls = {0};
        Histogram histogram = Histogram.of(() -> 1 + rolls[0]++ % 6, 602, 50, die);

        assertThat(histogram.edges()).containsExactly(0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5);
        assertThat(histogram.counts()).containsExactly(101, 101, 100, 100, 100, 100);
        assertThat(histogram.tails().getFirst().count()).isEqualTo(201);
        assertThat(histogram.tails().getFirst().probability()).isCloseTo(1 / 3.0, within(1e-15));
    }

    @Test
    void aTinySampleIsInconclusive() {
        assertThat(Histogram.of(random::nextExponential, 3, 50, EXPONENTIAL)
                        .fit()
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @ParameterizedTest
    @CsvSource({"1e15, false", "1125899906842624, false", "-1e14, false", "1e6, true"})
    void roundingIsNoMisfitButAWrongSpreadIs(double mean, boolean asFloats) {
        Histogram.Law law = law(NormalDistribution.of(mean, 1));
        DoubleUnaryOperator round = x -> asFloats ? (float) x : x;

        assertThat(verdicts(() -> round.applyAsDouble(mean + random.nextGaussian()), law))
                .containsOnly(Verdict.PLAUSIBLE);
        assertThat(verdicts(() -> round.applyAsDouble(mean + 1.3 * random.nextGaussian()), law))
                .contains(Verdict.TOO_UNEVEN);
    }

    @Test
    void aMisfitInsideACrowdedBinShows() {
        Histogram.Law law = law(LogNormalDistribution.of(0, 10));
        DoubleSupplier sound = () -> Math.exp(10 * random.nextGaussian());

        assertThat(verdicts(sound, law)).containsOnly(Verdict.PLAUSIBLE);
        assertThat(verdicts(() -> Math.max(1e-6, sound.getAsDouble()), law)).contains(Verdict.TOO_UNEVEN);
    }

    @Test
    void aSinglePointFitsItselfAndNothingElse() {
        Histogram.Law three = new Given(3, 0, false, x -> x < 3 ? 0 : 1);
        int[] drawn = {0};

        assertThat(Histogram.of(() -> 3, 10, 60, three).counts()).containsExactly(10);
        assertThat(verdicts(() -> 3, three)).containsOnly(Verdict.PLAUSIBLE);
        assertThat(verdicts(() -> drawn[0]++ == 7 ? 3.000001 : 3, three)).containsOnly(Verdict.TOO_UNEVEN);
    }

    @Test
    void refusesNaNAndALawThatContradictsItself() {
        assertThatIllegalArgumentException().isThrownBy(() -> Histogram.of(() -> Double.NaN, 10, 10, EXPONENTIAL));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Histogram.of(() -> 0, 10, 10, new Given(1, 0, false, EXPONENTIAL::atMost)));
    }

    private static Histogram.Law law(ContinuousDistribution law) {
        return new Given(law.getMean(), Math.sqrt(law.getVariance()), false, law::cumulativeProbability);
    }

    /** The verdicts on the fit and on each tail. */
    private static Stream<Verdict> verdicts(DoubleSupplier sample, Histogram.Law law) {
        Histogram histogram = Histogram.of(sample, 100_000, 60, law);
        return Stream.concat(
                Stream.of(histogram.fit().verdict()), histogram.tails().stream().map(Histogram.Tail::verdict));
    }
}
