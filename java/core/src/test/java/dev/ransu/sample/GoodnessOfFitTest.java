package dev.ransu.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.DiscreteDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.LaplaceDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.apache.commons.statistics.distribution.TriangularDistribution;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;
import org.apache.commons.statistics.distribution.UniformDiscreteDistribution;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each sampler against its distribution in Commons Statistics. */
class GoodnessOfFitTest {
    private static final int MANY = 10_000_000;
    private static final int SOME = 500_000;

    static Stream<Arguments> withKernels() {
        return Stream.of(
                        arguments(Samplers.uniform(-1, 3), UniformContinuousDistribution.of(-1, 3)),
                        arguments(Samplers.normal(1.5, 3), NormalDistribution.of(1.5, 3)),
                        arguments(Samplers.normalInverseCdf(-2, 0.5), NormalDistribution.of(-2, 0.5)),
                        arguments(Samplers.boxMuller(1.5, 3), NormalDistribution.of(1.5, 3)),
                        arguments(Samplers.lognormal(0.25, 1.5), LogNormalDistribution.of(0.25, 1.5)),
                        arguments(Samplers.exponential(3), ExponentialDistribution.of(3)),
                        arguments(Samplers.laplace(1.5, 3), LaplaceDistribution.of(1.5, 3)),
                        arguments(Samplers.ints(-5, 995), UniformDiscreteDistribution.of(-5, 994)),
                        arguments(Samplers.longsInclusive(1, 6), UniformDiscreteDistribution.of(1, 6)),
                        arguments(Samplers.bernoulli(0.3), BinomialDistribution.of(1, 0.3)))
                .flatMap(pair -> Subject.everyType((Sampler) pair.get()[0]).stream()
                        .map(subject -> arguments(subject, pair.get()[1])));
    }

    /** The parameters lie on both sides of each change of method. */
    static Stream<Arguments> scalar() {
        Stream.Builder<Arguments> cases = Stream.builder();
        for (double shape : new double[] {0.05, 0.5, 0.999, 1, 2.5, 100, 1e6}) {
            cases.add(arguments(Samplers.gamma(shape, 3), GammaDistribution.of(shape, 3)));
        }
        for (double[] ab : new double[][] {{2, 3}, {0.5, 0.5}, {1, 1}, {0.1, 7}, {30, 0.6}, {1e4, 2e4}}) {
            cases.add(arguments(Samplers.beta(ab[0], ab[1]), BetaDistribution.of(ab[0], ab[1])));
        }
        for (double mode : new double[] {-1, 0.5, 4}) {
            cases.add(arguments(Samplers.triangular(-1, mode, 4), TriangularDistribution.of(-1, mode, 4)));
        }
        for (double mean : new double[] {0.01, 1, 4.5, 40, 1000, 1024, 1024.5, 1e6}) {
            cases.add(arguments(Samplers.poisson(mean), PoissonDistribution.of(mean)));
        }
        for (double[] np : new double[][] {
            {1, 0.5}, {20, 0.3}, {20, 0.9}, {4096, 0.5}, {4100, 0.5}, {1e5, 0.97}, {2e9, 1e-9}, {2e9, 1e-6}
        }) {
            cases.add(arguments(Samplers.binomial((long) np[0], np[1]), BinomialDistribution.of((int) np[0], np[1])));
        }
        for (Ends ends : Ends.values()) {
            cases.add(arguments(Samplers.uniform(2, 5, ends), UniformContinuousDistribution.of(2, 5)));
        }
        cases.add(arguments(Samplers.irwinHall(1), UniformContinuousDistribution.of(0, 1)));
        cases.add(arguments(Samplers.irwinHall(2), TriangularDistribution.of(0, 1, 2)));
        return cases.build();
    }

    @ParameterizedTest
    @MethodSource("withKernels")
    void aKernelFitsOverTenMillionDraws(Subject subject, Object law) {
        fit(subject, law, MANY).assertGood();
    }

    @ParameterizedTest
    @MethodSource("scalar")
    void aScalarSamplerFits(Sampler sampler, Object law) {
        fit(Subject.of(sampler), law, SOME).assertGood();
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @MethodSource("scalar")
    void aScalarSamplerFitsMoreClosely(Sampler sampler, Object law) {
        fit(Subject.of(sampler), law, 10 * SOME).assertGood();
    }

    /** A 32-bit engine's word is two outputs, so the ziggurat takes its layer from one and its value from both. */
    @ParameterizedTest
    @ValueSource(strings = {"mt19937", "pcg32", "xoshiro256++", "philox4x32-10"})
    void theNormalFitsOnOtherEngines(String engine) {
        Rng rng = Seed.of(1).rng(Algorithm.named(engine));
        Fit.to(NormalDistribution.of(0, 1), SOME)
                .addAll(Subject.of(Samplers.normal(0, 1)), rng, SOME)
                .assertGood();
    }

    @Test
    void irwinHallFitsItsOwnDistribution() {
        DoubleStream edges = DoubleStream.iterate(2.25, x -> x < 10, x -> x + 0.125);
        new Fit(edges, GoodnessOfFitTest::cdfOfTwelveUniforms)
                .addAll(Subject.of(Samplers.irwinHall(12)), Subject.rng(1), SOME)
                .assertGood();
    }

    /** Shows that the test has teeth: the mean and the variance are the normal's. */
    @Test
    void irwinHallIsRejectedAsANormal() {
        assertThat(fit(Subject.of(Samplers.irwinHall(12)), NormalDistribution.of(6, 1), MANY)
                        .pValue())
                .isLessThan(1e-100);
    }

    @Test
    void aDeviationThatIsOffByOneInTwoHundredIsRejected() {
        assertThat(fit(Subject.of(Samplers.normal(0, 1.005)), NormalDistribution.of(0, 1), MANY)
                        .pValue())
                .isLessThan(1e-20);
    }

    private static Fit fit(Subject subject, Object law, int draws) {
        Fit fit = law instanceof ContinuousDistribution real
                ? Fit.to(real, draws)
                : Fit.to((DiscreteDistribution) law, draws);
        return fit.addAll(subject, Seed.of(draws).child(subject.toString()).rng(Algorithm.XORSHIFT128_PLUS), draws);
    }

    /** The sum over k of (-1)^k (x - k)^12 / (k! (12 - k)!). */
    private static double cdfOfTwelveUniforms(double x) {
        double sum = 0;
        double coefficient = 1 / 479_001_600.0;
        for (int k = 0; k < x; k++) {
            sum += coefficient * Math.pow(x - k, 12);
            coefficient *= -(12.0 - k) / (k + 1);
        }
        return sum;
    }
}
