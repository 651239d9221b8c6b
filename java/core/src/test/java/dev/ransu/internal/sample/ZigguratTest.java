package dev.ransu.internal.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ransu.sample.Fit;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.FoldedNormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The slow path has too little of the mass for a test of the whole to see a fault in it, so it is tested alone. */
public class ZigguratTest {
    private static final int DRAWS = 4_000_000;

    static Stream<Arguments> curves() {
        return Stream.of(
                arguments(NormalZiggurat.INSTANCE, FoldedNormalDistribution.of(0, 1)),
                arguments(ExponentialZiggurat.INSTANCE, ExponentialDistribution.of(1)));
    }

    @ParameterizedTest
    @MethodSource("curves")
    void eachRectangleTouchesTheCurveAndHasOneLayersMass(Ziggurat curve, ContinuousDistribution law) {
        for (int i = 0; i < curve.rectangles; i++) {
            double floor = i == 0 ? 0 : law.density(curve.x[i - 1]);
            assertThat(curve.x[i] * (law.density(curve.x[i]) - floor))
                    .isCloseTo(1.0 / Ziggurat.LAYERS, withinPercentage(1e-8));
        }
    }

    @ParameterizedTest
    @MethodSource("curves")
    void theTableOfRegionsHasWhatTheRectanglesMiss(Ziggurat curve, ContinuousDistribution law) {
        long[] shares = AliasTableTest.shares(curve.regions);
        double beyond = 0;
        for (int i = 0; i <= curve.rectangles; i++) {
            beyond += (double) shares[i] * 0x1p-62;
            assertThat(beyond).isCloseTo(1 - missedCdf(curve, law, curve.x[i]), withinPercentage(1e-6));
        }
    }

    @ParameterizedTest
    @MethodSource("curves")
    void theSlowPathFitsWhatTheRectanglesMiss(Ziggurat curve, ContinuousDistribution law) {
        DoubleStream quarters =
                IntStream.range(0, 4 * curve.rectangles).mapToDouble(i -> within(curve, 1 + i / 4, i % 4 / 4.0));
        DoubleStream tail = IntStream.range(0, 8).mapToDouble(i -> curve.x[0] + 0.125 * i);
        Fit fit = new Fit(DoubleStream.concat(quarters, tail), x -> missedCdf(curve, law, x));
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < DRAWS; i++) {
            fit.add(Math.abs(curve.valueOf(slowWord(curve, random))));
        }
        fit.assertGood();
    }

    /** Pooling the overhangs shows an error of shape that they share, however thin each is. */
    @ParameterizedTest
    @MethodSource("curves")
    void placesWithinTheOverhangsFit(Ziggurat curve, ContinuousDistribution law) {
        DoubleUnaryOperator cdf = share -> IntStream.rangeClosed(1, curve.rectangles)
                        .mapToDouble(
                                i -> missedCdf(curve, law, within(curve, i, share)) - missedCdf(curve, law, curve.x[i]))
                        .sum()
                / missedCdf(curve, law, curve.x[0]);
        Fit fit = new Fit(IntStream.range(1, 16).mapToDouble(i -> i / 16.0), cdf);
        double[] rising =
                Arrays.stream(curve.x, 0, curve.rectangles + 1).sorted().toArray();
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < DRAWS; i++) {
            double value = Math.abs(curve.valueOf(slowWord(curve, random)));
            int above = ~Arrays.binarySearch(rising, value);
            if (above < rising.length) {
                fit.add((value - rising[above - 1]) / (rising[above] - rising[above - 1]));
            }
        }
        fit.assertGood();
    }

    @ParameterizedTest
    @MethodSource("curves")
    void theTailFits(Ziggurat curve, ContinuousDistribution law) {
        double mass = law.survivalProbability(curve.x[0]);
        DoubleStream edges = DoubleStream.iterate(0.9, left -> left > 1e-4, left -> 0.9 * left);
        Fit fit = new Fit(
                edges.map(left -> law.inverseSurvivalProbability(left * mass)),
                x -> 1 - law.survivalProbability(x) / mass);
        new SplittableRandom(3).longs(DRAWS / 4).mapToDouble(curve::tail).forEach(fit::add);
        fit.assertGood();
    }

    @Test
    void theSlowPathsSignIsTheWordsTopBit() {
        SplittableRandom random = new SplittableRandom(4);
        assertThat(Stream.generate(() -> slowWord(NormalZiggurat.INSTANCE, random))
                        .limit(10_000))
                .allMatch(word -> (NormalZiggurat.draw(word) > 0) == (word < 0));
    }

    @Test
    void theTablesInCAreCurrent() {
        assertThat(Path.of(System.getProperty("ransu.root"), "native/src/ziggurat_tables.c"))
                .hasContent(ZigguratTablesSource.text());
    }

    /** A random word whose layer is not a rectangle. */
    public static long slowWord(Ziggurat curve, SplittableRandom random) {
        long layer = random.nextInt(curve.rectangles, Ziggurat.LAYERS);
        return (random.nextLong() & ~((Ziggurat.LAYERS - 1L) << Ziggurat.LAYER_SHIFT))
                | (layer << Ziggurat.LAYER_SHIFT);
    }

    private static double within(Ziggurat curve, int overhang, double share) {
        return curve.x[overhang] + share * (curve.x[overhang - 1] - curve.x[overhang]);
    }

    /** The CDF of the whole distribution less that of the rectangles, scaled to end at 1. */
    private static double missedCdf(Ziggurat curve, ContinuousDistribution law, double x) {
        double layers = Ziggurat.LAYERS * law.cumulativeProbability(x);
        for (int i = 0; i < curve.rectangles; i++) {
            layers -= x < curve.x[i] ? x / curve.x[i] : 1;
        }
        return layers / (Ziggurat.LAYERS - curve.rectangles);
    }
}
