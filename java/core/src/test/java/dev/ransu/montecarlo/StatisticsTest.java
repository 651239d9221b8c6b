package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.SEED;
import static java.math.MathContext.DECIMAL128;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsTest {
    @Test
    void theIntegersFromOneToNHaveTheirTextbookMoments() {
        int n = 1003;
        Result result = MonteCarlo.of(SEED, n, batch -> Arrays.setAll(batch.output(), i -> batch.index() * 10 + i + 1))
                .batchSize(10)
                .run();
        assertThat(result.samples()).isEqualTo(n);
        assertThat(result.mean()).isCloseTo((n + 1) / 2.0, within(1e-12));
        assertThat(result.variance()).isCloseTo(n * (n + 1) / 12.0, within(1e-9));
        assertThat(result.standardError()).isCloseTo(Math.sqrt((n + 1) / 12.0), within(1e-12));
    }

    @Test
    void eachOutputHasItsOwnEstimate() {
        Result result = Kernels.uniformAndSquare(1_000_000).run();
        assertThat(result.outputs()).isEqualTo(2);
        assertThat(result.mean(0)).isCloseTo(1 / 2.0, within(4 * result.standardError(0)));
        assertThat(result.mean(1)).isCloseTo(1 / 3.0, within(4 * result.standardError(1)));
        assertThat(result.variance(0)).isCloseTo(1 / 12.0, withinPercentage(0.5));
        assertThat(result.variance(1)).isCloseTo(4 / 45.0, withinPercentage(0.5));
    }

    @Test
    void aMeanThatDwarfsTheSpreadLeavesTheVarianceRight() {
        List<BigDecimal> values = new ArrayList<>();
        Result result = MonteCarlo.of(SEED, 20_001, batch -> {
                    Arrays.setAll(batch.output(), _ -> 1e9 + batch.rng().nextDouble());
                    Arrays.stream(batch.output()).mapToObj(BigDecimal::new).forEach(values::add);
                })
                .batchSize(127)
                .run();
        BigDecimal mean =
                values.stream().reduce(BigDecimal.ZERO, BigDecimal::add).divide(BigDecimal.valueOf(20_001), DECIMAL128);
        double variance = values.stream()
                        .mapToDouble(x -> x.subtract(mean).pow(2).doubleValue())
                        .sum()
                / 20_000;
        assertThat(result.mean()).isCloseTo(mean.doubleValue(), within(2 * Math.ulp(1e9)));
        assertThat(result.variance()).isCloseTo(variance, withinPercentage(1e-5));
    }

    @Test
    void aConstantHasItselfAsMeanAndNoVariance() {
        Result result = MonteCarlo.of(SEED, 100_003, batch -> Arrays.fill(batch.output(), 0.1))
                .run();
        assertThat(result.confidenceInterval(0.99)).isEqualTo(new Result.Interval(0.1, 0.1));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 9, 30, 1999, 2000, 2001, 1_000_000})
    void criticalValuesAreThoseOfCommonsStatistics(long degrees) {
        for (double level : new double[] {0.01, 0.5, 0.95, 0.99, 0.999999}) {
            double expected = TDistribution.of((double) degrees).inverseSurvivalProbability((1 - level) / 2);
            assertThat(Student.criticalValue(level, degrees)).isCloseTo(expected, withinPercentage(1e-5));
        }
    }

    @Test
    void intervalsFromFewSamplesCoverTheMeanAsOftenAsTheySay() {
        // Nearly normal samples, four to a run: the normal's 1.96 would cover 85.5% of the time.
        Kernel kernel = batch ->
                Arrays.setAll(batch.output(), _ -> batch.rng().doubles(12).sum());
        long covered = IntStream.range(0, 4000)
                .filter(i -> MonteCarlo.of(SEED.child(i), 4, kernel)
                        .run()
                        .confidenceInterval(0.95)
                        .contains(6))
                .count();
        assertThat(covered).isBetween(3745L, 3855L);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1, 95, -0.5, Double.NaN})
    void aLevelThatIsNoProbabilityIsRefused(double level) {
        Result result = Kernels.uniformAndSquare(10).run();
        assertThatIllegalArgumentException().isThrownBy(() -> result.confidenceInterval(level));
    }
}
