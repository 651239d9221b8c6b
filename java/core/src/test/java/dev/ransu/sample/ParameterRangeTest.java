package dev.ransu.sample;

import static java.lang.Double.MAX_VALUE;
import static java.lang.Double.MIN_VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.Rng;
import java.math.BigInteger;
import java.util.Arrays;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.apache.commons.statistics.distribution.TriangularDistribution;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Outside its documented range a sampler is refused, and at the edges it ends and has the right shape. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ParameterRangeTest {
    private static final int DRAWS = 120_000;
    private static final long HUGE = 1_000_000_000_000_000L;

    /** SamplerFamilyTest holds each single number to its range. */
    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void elementsOfArraysAndTheGeneratorsOwnParametersMustBeFinite(double bad) {
        refused("mean", () -> Subject.rng(1).nextGaussian(bad, 1));
        refused("deviation", () -> Subject.rng(1).nextGaussian(0, bad));
        refused("weights[1]", () -> Samplers.weighted(1, bad));
        refused("mean[0]", () -> Samplers.multivariateNormal(new double[] {bad}, new double[][] {{1}}));
        refused("covariance[0][1]", () -> correlated(1, bad, bad, 1));
    }

    @Test
    void emptyAndReversedRangesAreRefused() {
        refused("low", () -> Samplers.uniform(1, 1), () -> Samplers.uniform(2, 1), () -> Samplers.triangular(2, 1, 1));
        refused("strictly between", () -> Samplers.uniform(1, Math.nextUp(1.0), Ends.OPEN));
        refused(
                "origin",
                () -> Samplers.ints(3, 3),
                () -> Samplers.ints(0, Integer.MIN_VALUE),
                () -> Samplers.longs(4, 3));
        refused("min", () -> Samplers.intsInclusive(1, 0), () -> Samplers.longsInclusive(1, 0));
        refused("mode", () -> Samplers.triangular(0, 1.5, 1));
    }

    @Test
    void valuesJustOutsideEachRangeAreRefused() {
        refused("deviation", () -> Samplers.normal(0, -MIN_VALUE), () -> Samplers.normal(0, MAX_VALUE / 15));
        refused("sigma", () -> Samplers.lognormal(0, -1), () -> Samplers.lognormal(-685, 1));
        refused("mean", () -> Samplers.exponential(-MIN_VALUE), () -> Samplers.exponential(MAX_VALUE / 63));
        refused(
                "mean",
                () -> Samplers.poisson(-MIN_VALUE),
                () -> Samplers.poisson(1.1e15),
                () -> Samplers.poisson(1e306));
        refused("shape", () -> Samplers.gamma(-MIN_VALUE, 1), () -> Samplers.gamma(1.1e15, 1));
        refused("scale", () -> Samplers.gamma(1, -MIN_VALUE), () -> Samplers.gamma(1, MAX_VALUE / 200));
        refused(
                "alpha",
                () -> Samplers.beta(-MIN_VALUE, 1),
                () -> Samplers.beta(0, 0),
                () -> Samplers.beta(1e-301, 1e-301),
                () -> Samplers.beta(1.1e15, 1));
        refused("trials", () -> Samplers.binomial(-1, 0.5), () -> Samplers.binomial(HUGE + 1, 0.5));
        refused("probability", () -> Samplers.bernoulli(-MIN_VALUE), () -> Samplers.binomial(1, Math.nextUp(1.0)));
        refused(
                "not negative",
                () -> Samplers.event(-1, 1),
                () -> Samplers.event(1, -1),
                () -> Samplers.weighted(1, -1));
        refused("weight", Samplers::weighted, () -> Samplers.weighted(0, 0));
        refused("terms", () -> Samplers.irwinHall(-1), () -> Samplers.irwinHall(65_537));
        refused("dimension", () -> Samplers.sphere(0), () -> Samplers.sphere(65_537));
        refused("size", () -> Samplers.permutation(-1), () -> Samplers.permutation((1 << 28) + 1));
        refused(
                "count",
                () -> Samplers.withoutReplacement(5, -1),
                () -> Samplers.withoutReplacement(-1, 0),
                () -> Samplers.withoutReplacement(5, 6));
        refused("2^36", () -> Samplers.ints(0, 6).skip(Subject.rng(1), BigInteger.TWO.pow(37)));
    }

    @Test
    void anImpossibleCovarianceIsRefused() {
        refused("symmetric", () -> correlated(1, 0.5, 0.4, 1));
        refused("semidefinite", () -> correlated(1, 1.001, 1.001, 1), () -> correlated(0, 0.1, 0.1, 1));
        refused("variance", () -> correlated(-1, 0, 0, 1));
        refused("rows", () -> Samplers.multivariateNormal(new double[2], new double[1][2]));
        refused("covariance[0]", () -> Samplers.multivariateNormal(new double[2], new double[2][3]));
        refused("length of mean", () -> Samplers.multivariateNormal(new double[4097], new double[0][]));
        double[][] eachPairIsPossible = {{1, 0.9, -0.9}, {0.9, 1, 0.9}, {-0.9, 0.9, 1}};
        refused("semidefinite", () -> Samplers.multivariateNormal(new double[3], eachPairIsPossible));
    }

    @Test
    void floatsAreRefusedWhereOnlyDoublesFit() {
        Rng rng = Subject.rng(1);
        for (RealSampler sampler : new RealSampler[] {
            Samplers.uniform(0, 1e39), Samplers.uniform(1 + 1e-12, 1 + 2e-12), Samplers.normal(0, 1e38),
            Samplers.lognormal(90, 0), Samplers.exponential(1e38), Samplers.gamma(1, 1e38)
        }) {
            refused("floats", () -> sampler.nextFloat(rng), () -> sampler.fill(rng, new float[4]));
        }
        assertThat(rng.save()).isEqualTo(Subject.rng(1).save());
    }

    @Test
    void theLargestAndSmallestScalesKeepTheShape() {
        for (double scale : new double[] {1e-300, MAX_VALUE / 256}) {
            assertFits(Samplers.normal(0, scale), 0, scale, NormalDistribution.of(0, 1));
            assertFits(Samplers.normalInverseCdf(0, scale), 0, scale, NormalDistribution.of(0, 1));
            assertFits(Samplers.boxMuller(0, scale), 0, scale, NormalDistribution.of(0, 1));
            assertFits(Samplers.exponential(scale), 0, scale, ExponentialDistribution.of(1));
            assertFits(Samplers.gamma(2, scale), 0, scale, GammaDistribution.of(2, 1));
            assertFits(Samplers.triangular(0, scale, 256 * scale), 0, scale, TriangularDistribution.of(0, 1, 256));
        }
        assertFits(Samplers.lognormal(0, 43.75), 0, 1, LogNormalDistribution.of(0, 43.75));
    }

    /** At these sizes each distribution is its limit, to far better than the test can see. */
    @Test
    void theLargestShapesAndCountsTendToTheirLimits() {
        ContinuousDistribution normal = NormalDistribution.of(0, 1);
        assertFits(Samplers.gamma(1e15, 1), 1e15, Math.sqrt(1e15), normal);
        assertFits(Samplers.beta(1e15, 1e15), 0.5, Math.sqrt(0.125e-15), normal);
        assertFits(Samplers.beta(2, 1e15), 0, 1e-15, GammaDistribution.of(2, 1));
        assertFits(Samplers.poisson(1e15), 1e15, Math.sqrt(1e15), normal);
        assertFits(Samplers.binomial(HUGE, 0.75), 0.75e15, Math.sqrt(0.1875e15), normal);
        Fit.to(PoissonDistribution.of(3), DRAWS)
                .addAll(Subject.of(Samplers.binomial(HUGE, 3e-15)), Subject.rng(1), DRAWS)
                .assertGood();
        Fit.assertShare(numbers(Samplers.poisson(1e15)), k -> k % 2 == 0, 0.5);
    }

    @Test
    void theLongestDrawsHaveTheRightSize() {
        double[] sums = Subject.of(Samplers.irwinHall(65_536)).numbers(Subject.rng(1), 100);
        double deviation = Math.sqrt(65_536 / 12.0);
        Fit.assertShare(sums, sum -> Math.abs(sum - 32_768) < deviation, 0.6827);
        double[] point = Subject.of(Samplers.sphere(65_536)).numbers(Subject.rng(1), 65_536);
        assertThat(Arrays.stream(point).map(x -> x * x).sum()).isCloseTo(1, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 1e-300})
    void aBetaOfTinyShapesIsSharedBetweenItsEnds(double shape) {
        double[] even = numbers(Samplers.beta(shape, shape));
        Fit.assertShare(even, x -> x >= 0 && x < 0.01, 0.5);
        Fit.assertShare(even, x -> x > 0.99 && x <= 1, 0.5);
        Fit.assertShare(numbers(Samplers.beta(3 * shape, shape)), x -> x > 0.5, 0.75);
    }

    /** Near 0, the CDF of a gamma of tiny shape is (x / scale)^shape / Gamma(1 + shape). */
    @ParameterizedTest
    @ValueSource(doubles = {1, 1e300})
    void aGammaOfTinyShapeUnderflowsOnlyWhereItMust(double scale) {
        double below = Math.exp(1e-3 * (Math.log(1e-300) - Math.log(scale))) / 0.99942377;
        Fit.assertShare(numbers(Samplers.gamma(1e-3, scale)), x -> x < 1e-300, below);
        assertThat(numbers(Samplers.gamma(1e-300, scale))).containsOnly(0);
    }

    @Test
    void poissonOfAThousandHasThatMeanAndVariance() {
        double[] counts = numbers(Samplers.poisson(1000));
        assertThat(Arrays.stream(counts).sum() / DRAWS).isCloseTo(1000, within(0.4));
        assertThat(Arrays.stream(counts).map(k -> (k - 1000) * (k - 1000)).sum() / DRAWS)
                .isCloseTo(1000, within(16.0));
    }

    private static double[] numbers(Sampler sampler) {
        return Subject.of(sampler).numbers(Subject.rng(11), DRAWS);
    }

    private static void assertFits(Sampler sampler, double location, double scale, ContinuousDistribution standard) {
        Fit fit = Fit.to(standard, DRAWS);
        Arrays.stream(numbers(sampler)).forEach(value -> fit.add((value - location) / scale));
        assertThat(fit.pValue()).as("%s", sampler).isGreaterThan(Fit.SIGNIFICANCE);
    }

    private static Sampler correlated(double a, double b, double c, double d) {
        return Samplers.multivariateNormal(new double[2], new double[][] {{a, b}, {c, d}});
    }

    private static void refused(String cause, ThrowingCallable... calls) {
        for (ThrowingCallable call : calls) {
            assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause);
        }
    }
}
