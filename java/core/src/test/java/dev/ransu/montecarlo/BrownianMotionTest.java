package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.SEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ransu.BulkMath;
import dev.ransu.sample.Sobol;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrownianMotionTest {
    private static final double[][] ONE = {{1}};
    private static final double[][] THREE = {{1, 0.6, -0.3}, {0.6, 1, 0.2}, {-0.3, 0.2, 1}};
    private static final double[][] SINGULAR = {{1, 1, 0}, {1, 1, 0}, {0, 0, 0}};
    private static final double[][] FAR_APART = {{4e20, 1}, {1, 1e-20}};

    /** An output for each asset and step. */
    private static MonteCarlo paths(BrownianMotion motion, long samples) {
        return MonteCarlo.of(SEED, samples, batch -> motion.fill(batch, outputsAsPaths(motion, batch)))
                .outputs(motion.assets() * motion.steps());
    }

    private static double[][][] outputsAsPaths(BrownianMotion motion, Batch batch) {
        double[][][] paths = new double[motion.assets()][motion.steps()][];
        for (int output = 0; output < motion.assets() * motion.steps(); output++) {
            paths[output / motion.steps()][output % motion.steps()] = batch.output(output);
        }
        return paths;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theCovarianceIsTheEarlierTimeTimesThatOfTheAssets(boolean quasi) {
        for (double[] times : List.of(
                new double[] {2}, new double[] {0, 1e-9, 0.1, 0.11, 3, 7, 1000}, new double[] {1, 2, 3, 4, 5})) {
            for (double[][] assets : List.of(ONE, new double[][] {{0.04}}, THREE, SINGULAR, FAR_APART)) {
                BrownianMotion motion = BrownianMotion.at(times).correlated(assets);
                MonteCarlo run = paths(motion, 1 << 15);
                Result result = (quasi ? run.quasi(motion.dimension()) : run).run();
                int steps = times.length;
                for (int i = 0; i < result.outputs(); i++) {
                    for (int j = 0; j <= i; j++) {
                        double expected = assets[i / steps][j / steps] * Math.min(times[i % steps], times[j % steps]);
                        double scale = Math.sqrt(assets[i / steps][i / steps] * times[i % steps])
                                * Math.sqrt(assets[j / steps][j / steps] * times[j % steps]);
                        assertThat(result.covariance(i, j)).isCloseTo(expected, within(0.035 * scale));
                    }
                }
            }
        }
    }

    /** With a correlation of 0.98, the assets' sum has 99 times the variance of their difference. */
    @Test
    void theBestCoordinatesGoToTheLargestEffects() {
        BrownianMotion motion = BrownianMotion.evenly(2, 2).correlated(new double[][] {{1, 0.98}, {0.98, 1}});
        double[] z = new double[4];
        Sobol.of(4).scrambled(SEED.child("replicate").child(0)).fill(0, z);
        BulkMath.inverseNormalCdf(z, z);
        double[][] w = new double[2][];
        MonteCarlo.of(SEED, 32, batch -> {
                    double[][][] paths = batch.scratch(2, 2);
                    motion.fill(batch, paths);
                    if (batch.index() == 0) {
                        Arrays.setAll(w, asset -> new double[] {paths[asset][0][0], paths[asset][1][0]});
                    }
                })
                .quasi(4)
                .run();
        double sum = 2 * Math.sqrt(0.99);
        double difference = 2 * Math.sqrt(0.01);
        assertThat(w[0][1] + w[1][1]).isCloseTo(sum * Math.sqrt(2) * z[0], within(1e-12));
        assertThat(w[0][0] + w[1][0]).isCloseTo(sum * Math.sqrt(0.5) * (z[0] + z[1]), within(1e-12));
        assertThat(w[0][1] - w[1][1]).isCloseTo(difference * Math.sqrt(2) * z[2], within(1e-12));
        assertThat(w[0][0] - w[1][0]).isCloseTo(difference * Math.sqrt(0.5) * (z[2] + z[3]), within(1e-12));
    }

    @Test
    void theWidestBridgeRunsOnAGeometricGrid() {
        BrownianMotion motion = BrownianMotion.at(IntStream.range(0, 21_201)
                .mapToDouble(i -> Math.pow(1.01, i - 21_200))
                .toArray());
        Result result = MonteCarlo.of(SEED, 16, batch -> {
                    double[][] w = batch.scratch(motion.steps());
                    motion.fill(batch, w);
                    Arrays.setAll(batch.output(), i -> w[21_200][i] > 0 ? 1 : 0);
                })
                .quasi(21_201)
                .replicates(2)
                .run();
        assertThat(result.mean()).as("the end has the first coordinate").isEqualTo(0.5);
    }

    @Test
    void badGridsAndMatricesAreRefusedWithTheirCause() {
        assertThatIllegalArgumentException().isThrownBy(BrownianMotion::at).withMessageContaining("number of times");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BrownianMotion.at(1, 2, 2))
                .withMessage("the times must increase, but times[2] is 2.0, after 2.0");
        for (double time : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> BrownianMotion.at(time))
                    .withMessageContaining("times[0] is " + time);
            assertThatIllegalArgumentException().isThrownBy(() -> BrownianMotion.evenly(4, time));
        }
        BrownianMotion motion = BrownianMotion.evenly(4, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> motion.correlated(new double[][] {{1, 2}, {2, 1}}))
                .withMessageContaining("positive semidefinite");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> motion.correlated(new double[][] {{1, 0}, {0}}))
                .withMessageContaining("square");
    }

    @Test
    void badFillsAreRefusedBeforeAnythingIsWritten() {
        BrownianMotion motion = BrownianMotion.evenly(4, 1);
        Kernel kernel = batch -> {
            double[][] w = batch.scratch(4);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> motion.fill(batch, w))
                    .withMessage("the kernel asks for at least 4 dimensions, but quasi(3) declared 3");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> motion.fill(batch, Arrays.copyOf(w, 3)))
                    .withMessageContaining("4 times and the array 3");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> motion.fill(batch, new double[][] {w[0], w[1], w[2], w[0]}))
                    .withMessageContaining("twice");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> motion.correlated(THREE).fill(batch, w))
                    .withMessageContaining("3 assets");
            assertThat(Arrays.stream(w).flatMapToDouble(Arrays::stream)).containsOnly(0.0);
        };
        assertThat(MonteCarlo.of(SEED, 4, kernel).quasi(3).replicates(2).run().samples())
                .isEqualTo(4);
    }
}
