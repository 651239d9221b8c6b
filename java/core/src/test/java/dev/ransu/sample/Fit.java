package dev.ransu.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Rng;
import java.util.Arrays;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.DiscreteDistribution;
import org.apache.commons.statistics.inference.ChiSquareTest;

/** A chi-squared test of values against a distribution. Each bin holds its upper edge. */
public final class Fit {
    /** Seeds are fixed, so no test is flaky. This leaves room for some hundreds of them. */
    public static final double SIGNIFICANCE = 1e-4;

    private static final int BINS = 250;
    private static final int BLOCK = 12_000;

    private final double[] edges;
    private final DoubleUnaryOperator cdf;
    private final long[] counts;

    public Fit(DoubleStream edges, DoubleUnaryOperator cdf) {
        this.edges = edges.filter(edge -> cdf.applyAsDouble(edge) > 0 && cdf.applyAsDouble(edge) < 1)
                .map(edge -> edge + 0.0)
                .sorted()
                .distinct()
                .toArray();
        this.cdf = cdf;
        counts = new long[this.edges.length + 1];
    }

    static Fit to(ContinuousDistribution law, long draws) {
        return new Fit(levels(draws).map(law::inverseCumulativeProbability), law::cumulativeProbability);
    }

    static Fit to(DiscreteDistribution law, long draws) {
        return new Fit(levels(draws).map(law::inverseCumulativeProbability), k -> law.cumulativeProbability((int) k));
    }

    /** Even steps of probability, and then ever smaller ones into both tails, while a bin expects 20 draws. */
    static DoubleStream levels(long draws) {
        return DoubleStream.concat(
                IntStream.range(1, BINS).mapToDouble(i -> (double) i / BINS),
                DoubleStream.iterate(0.25 / BINS, p -> p * (double) draws >= 20, p -> p / 4)
                        .flatMap(p -> DoubleStream.of(p, 1 - p)));
    }

    public void add(double value) {
        if (!Double.isFinite(value)) {
            throw new AssertionError("a draw is " + value);
        }
        // Arrays.binarySearch, without the branches that random values mispredict.
        int first = 0;
        for (int span = counts.length; span > 1; span -= span / 2) {
            long above = Double.doubleToRawLongBits(edges[first + span / 2 - 1] - value) >> 63;
            first += (int) above & (span / 2);
        }
        counts[first]++;
    }

    Fit addAll(Subject subject, Rng rng, long draws) {
        for (long done = 0; done < draws; done += BLOCK) {
            for (double value : subject.numbers(rng, BLOCK)) {
                add(value);
            }
        }
        return this;
    }

    double pValue() {
        double[] expected = new double[counts.length];
        double below = 0;
        for (int i = 0; i < expected.length; i++) {
            double upTo = i < edges.length ? cdf.applyAsDouble(edges[i]) : 1;
            expected[i] = upTo - below;
            below = upTo;
        }
        return ChiSquareTest.withDefaults().test(expected, counts).getPValue();
    }

    public void assertGood() {
        assertThat(pValue()).as("the p-value over %d bins", counts.length).isGreaterThan(SIGNIFICANCE);
    }

    /** Asserts that all the counts are equally likely. */
    static void assertEven(long... counts) {
        assertThat(ChiSquareTest.withDefaults().test(counts).getPValue()).isGreaterThan(SIGNIFICANCE);
    }

    /** How many standard deviations a count of hits is from what their probability promises. */
    static double surprise(long hits, long trials, double probability) {
        double mean = (double) trials * probability;
        return Math.abs((double) hits - mean) / Math.sqrt(mean * (1 - probability));
    }

    static void assertShare(double[] values, DoublePredicate test, double probability) {
        assertThat(Arrays.stream(values).allMatch(Double::isFinite))
                .as("all are finite")
                .isTrue();
        assertThat(surprise(Arrays.stream(values).filter(test).count(), values.length, probability))
                .isLessThan(4);
    }
}
