package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.SEED;
import static dev.ransu.montecarlo.Kernels.ofUniform;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ransu.montecarlo.Result.Interval;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProbabilityTest {
    /** The ends are quantiles of the beta distribution, from SciPy 1.17. */
    @ParameterizedTest
    @CsvSource({
        "0, 1000, 0, 0.003682083896865671",
        "1, 1000, 2.531748749129404e-05, 0.005558924279826672",
        "3, 1000000, 6.186725501906401e-07, 8.767247788067677e-06",
        "500, 1000, 0.46854917297179194, 0.531450827028208",
        "997, 1000, 0.9912579767615217, 0.9993809000683505",
        "1000, 1000, 0.9963179161031344, 1",
        "300000, 1000000, 0.2991019119335821, 0.30089924664225376"
    })
    void theIntervalIsClopperAndPearsons(long hits, long samples, double low, double high) {
        Kernel first = batch -> Arrays.setAll(batch.output(), i -> batch.index() * 4096 + i < hits ? 1 : 0);
        Estimate estimate = MonteCarlo.of(SEED, samples, first).run().probability(0);
        assertThat(estimate.value()).isEqualTo((double) hits / (double) samples);
        assertThat(estimate.confidenceInterval(0.95).low()).isCloseTo(low, withinPercentage(1e-4));
        assertThat(estimate.confidenceInterval(0.95).high()).isCloseTo(high, withinPercentage(1e-4));
    }

    @Test
    void aLoneHitAtTheStartOfALongBatchIsCounted() {
        Kernel first = batch -> batch.output()[0] = batch.index() == 0 ? 1 : 0;
        assertThat(MonteCarlo.of(SEED, 1_000_000, first)
                        .batchSize(100_000)
                        .run()
                        .probability(0)
                        .value())
                .isEqualTo(1e-6);
    }

    @Test
    void noHitsInATrillionSamplesBoundTheProbability() {
        Interval interval = CountError.ofIndependent(1e12, 0).interval(0, 0.95);
        assertThat(interval.high()).isCloseTo(-Math.log(0.025) / 1e12, withinPercentage(1e-6));
    }

    @Test
    void pairsCountOnceWhereTheyMayHitTogether() {
        MonteCarlo never = MonteCarlo.of(SEED, 2048, batch -> batch.uniforms(batch.scratch()));
        double plain = never.run().probability(0).confidenceInterval(0.95).high();
        assertThat(never.quasi(1).run().probability(0).confidenceInterval(0.95).high())
                .isEqualTo(plain);
        for (MonteCarlo paired : List.of(never.antithetic(), never.antithetic().quasi(1))) {
            assertThat(paired.run().probability(0).confidenceInterval(0.95).high())
                    .isCloseTo(2 * plain, withinPercentage(1));
        }
    }

    @Test
    void otherValuesThanZeroAndOneAreRefused() {
        for (Kernel kernel : List.of(
                ofUniform(u -> u),
                ofUniform(_ -> 0.5),
                ofUniform(u -> u < 0.1 ? 2 : 0),
                ofUniform(u -> u < 0.01 ? -1 : 0),
                ofUniform(u -> u < 0.01 ? 1e-9 : 0))) {
            Result result = MonteCarlo.of(SEED, 1000, kernel).run();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> result.probability(0))
                    .withMessageContaining("other than 0 and 1");
        }
    }
}
