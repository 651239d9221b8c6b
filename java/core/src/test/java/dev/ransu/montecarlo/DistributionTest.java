package dev.ransu.montecarlo;

import static dev.ransu.BulkMath.inverseNormalCdf;
import static dev.ransu.montecarlo.Kernels.SEED;
import static dev.ransu.montecarlo.Kernels.ofUniform;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ransu.montecarlo.Result.Bin;
import dev.ransu.montecarlo.Result.Interval;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Compares what a summary gives with the same samples, sorted. */
class DistributionTest {
    /** Three stages. */
    private static final int SAMPLES = 600_000;

    @SuppressWarnings("ImmutableEnumChecker") // the functions have no state
    enum Law {
        UNIFORM(u -> u),
        FAR_FROM_ZERO(u -> 1e9 + inverseNormalCdf(u)),
        FAR_WITH_HEAVY_TAILS(u -> 1e9 + Math.tan(Math.PI * (u - 0.5))),
        MANY_ORDERS_OF_MAGNITUDE(u -> Math.pow(u, 100)),
        TWO_CLUSTERS(u -> u < 0.9 ? u : 1e9 + u),
        FLOOR(u -> Math.max(inverseNormalCdf(u), 0.1)),
        CAP(u -> Math.min(inverseNormalCdf(u), 3)),
        ATOM_WITHIN(u -> u < 0.45 ? u : Math.max(u - 0.1, 0.45)),
        SIGNED_ZEROS(u -> u < 0.3 ? -0.0 : u < 0.6 ? 0.0 : u),
        INTEGERS(u -> Math.floor(Math.exp(5 + 0.6 * inverseNormalCdf(u)))),
        FINE_LATTICE(u -> Math.rint(3000 * inverseNormalCdf(u)) / 100),
        RARE(u -> u < 0.9999 ? 0 : -1e6 * Math.log((1 - u) / 1e-4)),
        TINY(u -> 1e-300 * inverseNormalCdf(u)),
        HUGE(u -> Double.MAX_VALUE * (2 * u - 1)),
        CONSTANT(_ -> 3);

        final DoubleUnaryOperator quantile;

        Law(DoubleUnaryOperator quantile) {
            this.quantile = quantile;
        }
    }

    /** Leaves the samples in the array, sorted. */
    private static Result run(Law law, double[] samples) {
        Kernel kernel = ofUniform(law.quantile);
        Result result = MonteCarlo.of(SEED, samples.length, batch -> {
                    kernel.run(batch);
                    System.arraycopy(batch.output(), 0, samples, (int) batch.index() * 4096, batch.size());
                })
                .distribution(0)
                .run();
        Arrays.setAll(samples, i -> samples[i] + 0.0);
        Arrays.sort(samples);
        return result;
    }

    @ParameterizedTest
    @EnumSource
    void theSummarysErrorIsFarBelowTheSamplingErrorAndAtomsAreExact(Law law) {
        double[] sorted = new double[SAMPLES];
        Result result = run(law, sorted);
        for (int rank : new int[] {30, 6000, 300_000, 570_000, 599_400, 599_970}) {
            double level = (double) rank / SAMPLES;
            double exact = sorted[rank - 1];
            Estimate quantile = result.quantile(0, level);
            int reach = (int) (1.9 * Math.sqrt(rank * (1 - level)));
            double low = sorted[rank - 1 - reach];
            double high = sorted[rank - 1 + reach];
            // The interval spans nearly four standard errors.
            assertThat(quantile.value()).isCloseTo(exact, within(law == Law.INTEGERS ? 0 : high / 10 - low / 10));
            Interval interval = quantile.confidenceInterval(0.95);
            assertThat(interval.low()).isBetween(sorted[Math.max(0, rank - 6 - 2 * reach)], low);
            assertThat(interval.high()).isBetween(high, sorted[rank + 4 + 2 * reach]);

            double shortfall = exact
                    + Arrays.stream(sorted, rank, SAMPLES)
                                    .map(x -> x / (SAMPLES - rank) - exact / (SAMPLES - rank))
                                    .map(x -> x / 2)
                                    .sum()
                            * 2;
            Estimate estimate = result.expectedShortfall(0, level);
            if (Double.isFinite(shortfall)) {
                assertThat(estimate.value())
                        .isCloseTo(shortfall, within(estimate.standardError() / 10 + 64 * Math.ulp(shortfall)));
            }
            assertThat(estimate.value()).isBetween(quantile.value(), sorted[SAMPLES - 1]);
        }
    }

    /** The ranks are quantiles of the binomial distribution, from SciPy 1.17. */
    @ParameterizedTest
    @CsvSource({
        "1000, 0.5, 500, 469, 532",
        "1000, 0.99, 990, 983, 997",
        "10000, 0.001, 10, 4, 18",
        "10000, 0.999, 9990, 9983, 9997",
        "100, 0.07, 7, 2, 13"
    })
    void aShortRunGivesOrderStatistics(int samples, double level, int rank, int low, int high) {
        double[] sorted = new double[samples];
        Estimate quantile = run(Law.UNIFORM, sorted).quantile(0, level);
        assertThat(quantile.value()).isEqualTo(sorted[rank - 1]);
        assertThat(quantile.confidenceInterval(0.95)).isEqualTo(new Interval(sorted[low - 1], sorted[high - 1]));
    }

    @Test
    void errorsAreThoseOfTheory() {
        Result result = MonteCarlo.of(SEED, SAMPLES, ofUniform(u -> -Math.log(1 - u)))
                .distribution(0)
                .run();
        // For an exponential law, the density at the quantile is 1 - p, and the excess is exponential again.
        assertThat(result.quantile(0, 0.9).standardError()).isCloseTo(Math.sqrt(9.0 / SAMPLES), withinPercentage(10));
        assertThat(result.expectedShortfall(0, 0.9).standardError())
                .isCloseTo(Math.sqrt(19.0 / SAMPLES), withinPercentage(3));
    }

    @Test
    void shortfallAtAnAtomTakesOnlyTheShareThatIsBeyondTheLevel() {
        Kernel tenIn100 = batch -> Arrays.setAll(batch.output(), i -> i < 10 ? 1 : 0);
        Result result = MonteCarlo.of(SEED, 100, tenIn100).distribution(0).run();
        assertThat(result.quantile(0, 0.8).value()).isZero();
        assertThat(result.expectedShortfall(0, 0.8).value()).isCloseTo(0.5, within(1e-15));
    }

    @Test
    void aCappedTailMeetsItsTargetAndALowLevelIsNearlyTheMean() {
        Result capped = MonteCarlo.of(SEED, Long.MAX_VALUE, ofUniform(u -> Math.min(u, 0.98)))
                .distribution(0)
                .targetError(0.1, result -> result.expectedShortfall(0, 0.99))
                .run();
        assertThat(capped.expectedShortfall(0, 0.99).confidenceInterval(0.95)).isEqualTo(new Interval(0.98, 0.98));
        Result result = run(Law.UNIFORM, new double[1000]);
        assertThat(result.expectedShortfall(0, 0.001).standardError())
                .isCloseTo(result.standardError(), withinPercentage(1));
    }

    @Test
    void aQuantileNearAnAtomsEdgeHasAnError() {
        // The count of losses is three deviations short of moving the quantile.
        Kernel losses = batch -> Arrays.setAll(batch.output(), i -> i < 70 ? 100 : 0);
        Result result = MonteCarlo.of(SEED, 10_000, losses)
                .batchSize(10_000)
                .distribution(0)
                .run();
        assertThat(result.quantile(0, 0.99).value()).isZero();
        assertThat(result.quantile(0, 0.99).standardError()).isGreaterThan(10);
    }

    @Test
    void aLevelBeyondTheSamplesHasNoUpperBound() {
        double[] sorted = new double[1000];
        Result result = run(Law.UNIFORM, sorted);
        for (Estimate estimate : List.of(result.quantile(0, 0.9999), result.expectedShortfall(0, 0.9999))) {
            assertThat(estimate.value()).isEqualTo(sorted[999]);
            assertThat(estimate.standardError()).isInfinite();
            assertThat(estimate.confidenceInterval(0.95).low()).isEqualTo(sorted[998]);
            assertThat(estimate.confidenceInterval(0.95).high()).isInfinite();
            assertThat(estimate.toString()).contains("too few samples");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FAR_FROM_ZERO", "INTEGERS", "FLOOR", "HUGE", "CONSTANT"})
    void aHistogramCountsEverySample(Law law) {
        double[] sorted = new double[100_000];
        List<Bin> bins = run(law, sorted).histogram(0, 20);
        assertThat(bins).hasSize(law == Law.CONSTANT ? 1 : 20);
        assertThat(bins.getFirst().low()).isEqualTo(sorted[0]);
        assertThat(bins.getLast().high()).isEqualTo(sorted[99_999]);
        assertThat(bins.stream().mapToLong(Bin::count).sum()).isEqualTo(100_000);
        for (Bin bin : bins.subList(0, bins.size() - 1)) {
            long exact = Arrays.stream(sorted)
                    .filter(x -> bin.low() <= x && x < bin.high())
                    .count();
            assertThat((double) bin.count())
                    .isCloseTo((double) exact, within(law == Law.INTEGERS ? 0 : 1 + Math.sqrt((double) exact) / 3));
        }
    }

    @Test
    void badRequestsAreRefusedWithTheirCause() {
        MonteCarlo simulation = Kernels.uniformAndSquare(100);
        Result result = simulation.distribution(1).run();
        for (double level : new double[] {0, 1, 99.9, Double.NaN}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> result.quantile(1, level))
                    .withMessageContaining("not " + level);
            assertThatIllegalArgumentException().isThrownBy(() -> result.expectedShortfall(1, level));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> result.quantile(1, 0.5).confidenceInterval(level));
        }
        assertThatIllegalStateException()
                .isThrownBy(() -> result.quantile(0, 0.5))
                .withMessageContaining("distribution(0)");
        assertThatIndexOutOfBoundsException().isThrownBy(() -> result.quantile(2, 0.5));
        assertThatIllegalArgumentException().isThrownBy(() -> result.histogram(1, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> result.histogram(1, new double[] {0, 1, 1}))
                .withMessageContaining("must increase");
        assertThatIllegalArgumentException().isThrownBy(() -> simulation.distribution(-1));
        assertThatIllegalArgumentException().isThrownBy(simulation::distribution);
        assertThatIllegalArgumentException()
                .isThrownBy(simulation.distribution(2)::run)
                .withMessageContaining("output 2");
    }
}
