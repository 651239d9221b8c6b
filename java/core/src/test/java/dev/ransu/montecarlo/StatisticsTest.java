package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.SEED;
import static java.math.MathContext.DECIMAL128;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ransu.internal.statistics.Student;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsTest {
    private static final Result.Interval EVERYTHING =
            new Result.Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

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

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1, -1e300, 1e-300})
    void aConstantHasItselfAsMeanAndNoVarianceButClaimsNoCertainty(double constant) {
        Result result = MonteCarlo.of(SEED, 100_003, batch -> Arrays.fill(batch.output(), constant))
                .run();
        assertThat(result.mean()).isEqualTo(constant);
        assertThat(result.variance()).isZero();
        assertThat(result.confidenceInterval(0.99)).isEqualTo(EVERYTHING);
        assertThat(result).hasToString(constant + " (no variation seen, so its error is unknown) from 100003 samples");
    }

    @Test
    void roundOffIsNoVariation() {
        Result result = MonteCarlo.of(SEED, 1000, Kernels.ofUniform(u -> (u + 0.3) - u + (u < 1e-6 ? 1e6 : 0)))
                .run();
        assertThat(result.variance()).isPositive();
        assertThat(result.confidenceInterval(0.95)).isEqualTo(EVERYTHING);
        assertThat(result.toString()).doesNotContain("+/-");
    }

    @Test
    void anIntervalIsNeverAPoint() {
        Result result = MonteCarlo.of(SEED, 1 << 27, batch -> {
                    batch.output()[0] = 1 + 0x1p-36;
                    Arrays.fill(batch.output(), 1, batch.size(), 1);
                })
                .run();
        assertThat(result.standardError()).isLessThan(Math.ulp(1.0) / 10);
        Result.Interval interval = result.confidenceInterval(0.5);
        assertThat(interval.low()).isLessThan(result.mean());
        assertThat(interval.high()).isGreaterThan(result.mean()).isFinite();
    }

    /** Samples that alternate between two values have a standard error of half their gap over sqrt(n - 1). */
    @ParameterizedTest
    @CsvSource({"-1e152, 1e152", "-1e308, 1e308", "1e308, 1.7e308", "1e-170, 3e-170", "-1e-310, 3e-310", "1e-200, 1e200"
    })
    void samplesAtTheEndsOfTheRangeGiveTheRightFigures(double low, double high) {
        double halfGap = high / 2 - low / 2;
        for (int batchSize : new int[] {1, 3, 4096}) {
            Result result = MonteCarlo.of(
                            SEED,
                            100_000,
                            batch -> Arrays.setAll(
                                    batch.output(), i -> (batch.index() * batchSize + i) % 2 == 0 ? low : high))
                    .batchSize(batchSize)
                    .run();
            assertThat(result.mean()).isCloseTo(low + halfGap, within(halfGap * 1e-11));
            assertThat(result.standardError()).isCloseTo(halfGap / Math.sqrt(99_999), withinPercentage(1e-8));
            double variance = halfGap * halfGap * (100_000.0 / 99_999);
            if (variance > 0 && Double.isFinite(variance)) {
                assertThat(result.variance()).isCloseTo(variance, withinPercentage(1e-8));
            } else {
                assertThatExceptionOfType(ArithmeticException.class).isThrownBy(result::variance);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-950, -530, -450, -399, 399, 450, 505, 1015})
    void aPowerOfTwoScalesTheFiguresExactlyAndMovesNoStop(int exponent) {
        Result plain = MonteCarlo.of(SEED, 1_000_000, Kernels.call(120))
                .batchSize(7)
                .targetError(0.1)
                .run();
        Result scaled = MonteCarlo.of(SEED, 1_000_000, batch -> {
                    Kernels.call(120).run(batch);
                    Arrays.setAll(batch.output(), i -> Math.scalb(batch.output()[i], exponent));
                })
                .batchSize(7)
                .targetError(Math.scalb(0.1, exponent))
                .run();
        assertThat(scaled.samples()).isEqualTo(plain.samples()).isLessThan(1_000_000);
        assertThat(scaled.mean()).isEqualTo(Math.scalb(plain.mean(), exponent));
        assertThat(scaled.standardError()).isEqualTo(Math.scalb(plain.standardError(), exponent));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 300, 4096})
    void theShapeIsThatOfABernoulliLaw(int batchSize) {
        Kernel hits = batch -> Arrays.setAll(batch.output(), i -> batch.index() * batchSize + i < 100 ? 1 : 0);
        Settings settings = new Settings(hits, SEED, 10_000);
        settings.batchSize = batchSize;
        settings.target = Target.NONE.ofMeans(1);
        JobDefinition job = settings.job();
        Shape shape = new Batches(job, Stage.NONE, 0, job.batches())
                .run()
                .root()
                .samples()
                .keptShape();
        double pq = 0.01 * 0.99;
        assertThat(shape.skewness()[0]).isCloseTo(0.98 / Math.sqrt(pq), withinPercentage(1e-9));
        assertThat(shape.kurtosis()[0]).isCloseTo(1 / pq - 3, withinPercentage(1e-9));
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
