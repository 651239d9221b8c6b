package dev.ransu.cli.lab;

import static dev.ransu.cli.option.Checks.require;

import dev.ransu.cli.option.Distribution;
import dev.ransu.lab.Histogram.Law;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.DiscreteDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.apache.commons.statistics.distribution.TriangularDistribution;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;

/** The exact distribution of each sampler's first value. None of it shares code with the samplers that it checks. */
final class Laws {
    /** Past these, the exact chances take too long to compute. */
    private static final double MAX_SIZE = 1e9;

    private static final int MAX_TERMS = 1000;
    private static final double MAX_EXACT_WHOLE = 0x1p53;

    private record Exact(
            double mean, double variance, boolean isInteger, DoubleUnaryOperator lower, DoubleUnaryOperator upper)
            implements Law {
        @Override
        public double standardDeviation() {
            return Math.sqrt(variance);
        }

        @Override
        public double atMost(double x) {
            return lower.applyAsDouble(isInteger ? Math.floor(x) : x);
        }

        @Override
        public double above(double x) {
            return upper.applyAsDouble(isInteger ? Math.floor(x) : x);
        }
    }

    private Laws() {}

    static Law of(Distribution distribution) {
        double[] p = distribution.parameters().stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        return switch (distribution.name()) {
            case "uniform" -> real(UniformContinuousDistribution.of(p[0], p[1]));
            case "normal", "normal-inverse-cdf", "box-muller" -> real(NormalDistribution.of(p[0], spread(p[1])));
            case "multivariate-normal" ->
                real(NormalDistribution.of(
                        p[0], spread(Math.sqrt(p[distribution.sampler().dimension()]))));
            case "lognormal" -> real(LogNormalDistribution.of(p[0], spread(p[1])));
            case "exponential" -> real(ExponentialDistribution.of(p[0]));
            case "gamma" -> real(GammaDistribution.of(size(p[0]), p[1]));
            case "beta" -> real(BetaDistribution.of(size(p[0]), size(p[1])));
            case "triangular" -> real(TriangularDistribution.of(p[0], p[1], p[2]));
            case "irwin-hall" -> irwinHall((int) p[0]);
            case "sphere" -> coordinate((p[0] - 1) / 2);
            case "disc" -> coordinate(1.5);
            case "ints", "longs" -> equalChances(p[0], p[1] - 1);
            case "ints-inclusive", "longs-inclusive" -> equalChances(p[0], p[1]);
            case "permutation", "shuffle", "without-replacement" -> equalChances(0, p[0] - 1);
            case "poisson" -> whole(PoissonDistribution.of(size(spread(p[0]))));
            case "binomial" -> whole(BinomialDistribution.of((int) size(p[0]), p[1]));
            case "bernoulli" -> whole(BinomialDistribution.of(1, p[0]));
            case "event" -> whole(BinomialDistribution.of(1, -Math.expm1(-(p[0] * p[1]))));
            case "weighted" -> weighted(p);
            default -> throw new IllegalArgumentException("the lab has no exact density for " + distribution.name());
        };
    }

    private static double spread(double parameter) {
        require(parameter > 0, "this distribution has only one value, so it has no histogram");
        return parameter;
    }

    private static double size(double parameter) {
        require(parameter <= MAX_SIZE, "a histogram takes shapes, means and trials up to 1e9, not " + parameter);
        return parameter;
    }

    private static Law real(ContinuousDistribution law) {
        return new Exact(law.getMean(), law.getVariance(), false, law::cumulativeProbability, law::survivalProbability);
    }

    private static Law whole(DiscreteDistribution law) {
        return new Exact(
                law.getMean(),
                law.getVariance(),
                true,
                k -> law.cumulativeProbability((int) k),
                k -> law.survivalProbability((int) k));
    }

    /** A coordinate of a point on a sphere or in a disc is a symmetric beta, stretched over [-1, 1]. */
    private static Law coordinate(double shape) {
        BetaDistribution beta = BetaDistribution.of(shape, shape);
        DoubleUnaryOperator lower = x -> beta.cumulativeProbability((x + 1) / 2);
        return new Exact(0, 4 * beta.getVariance(), false, lower, x -> lower.applyAsDouble(-x));
    }

    private static Law equalChances(double min, double max) {
        double n = max - min + 1;
        require(
                n > MAX_EXACT_WHOLE / 4 || Math.max(-min, max) < MAX_EXACT_WHOLE / 2,
                "a histogram counts doubles, which cannot tell these whole numbers apart");
        return new Exact(
                (min + max) / 2,
                (n * n - 1) / 12,
                true,
                k -> Math.clamp((k - min + 1) / n, 0, 1),
                k -> Math.clamp((max - k) / n, 0, 1));
    }

    private static Law weighted(double[] weights) {
        double total = Arrays.stream(weights).sum();
        double[] chances = Arrays.stream(weights).map(weight -> weight / total).toArray();
        int n = chances.length;
        double mean = IntStream.range(0, n).mapToDouble(i -> i * chances[i]).sum();
        double variance = IntStream.range(0, n)
                .mapToDouble(i -> (i - mean) * (i - mean) * chances[i])
                .sum();
        return new Exact(
                mean,
                variance,
                true,
                k -> Arrays.stream(chances, 0, Math.clamp((long) k + 1, 0, n)).sum(),
                k -> Arrays.stream(chances, Math.clamp((long) k + 1, 0, n), n).sum());
    }

    private static Law irwinHall(int terms) {
        require(terms <= MAX_TERMS, "a histogram takes a sum of up to " + MAX_TERMS + " terms, not " + terms);
        return new Exact(terms / 2.0, terms / 12.0, false, x -> sumAtMost(terms, x), x -> sumAtMost(terms, terms - x));
    }

    /** By F(n, x) = (x F(n - 1, x) + (n - x) F(n - 1, x - 1)) / n. The usual alternating sum cancels badly. */
    private static double sumAtMost(int terms, double x) {
        double[] shifted = new double[terms + 1];
        Arrays.setAll(shifted, j -> x >= j ? 1 : 0);
        for (int n = 1; n <= terms; n++) {
            for (int j = 0; j <= terms - n; j++) {
                double share = Math.clamp((x - j) / n, 0, 1);
                shifted[j] = share * shifted[j] + (1 - share) * shifted[j + 1];
            }
        }
        return shifted[0];
    }
}
