package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.SEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ransu.BulkMath;
import dev.ransu.sample.Sobol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a batch's coordinates come from, in pseudo-random, quasi and antithetic runs. */
class QuasiTest {
    private static final Kernel PRODUCT = batch -> {
        double[] other = batch.scratch();
        batch.uniforms(batch.output());
        batch.uniforms(other);
        Arrays.setAll(batch.output(), i -> batch.output()[i] * other[i]);
    };

    /** Each batch's first coordinate as a uniform, and its second as a normal. */
    private static Kernel noting(List<double[][]> batches) {
        return batch -> {
            batch.uniforms(batch.output(0));
            batch.normals(batch.output(1));
            batches.add(new double[][] {batch.output(0), batch.output(1)});
        };
    }

    @Test
    void replicatesTakeTurnsAtTheirOwnScrambledSequences() {
        List<double[][]> batches = new ArrayList<>();
        MonteCarlo.of(SEED, 3 * 32, noting(batches))
                .outputs(2)
                .quasi(2)
                .replicates(3)
                .batchSize(15)
                .run();
        assertThat(batches).hasSize(12);
        for (int index = 0; index < 12; index++) {
            double[] points = new double[2 * 8];
            Sobol.of(2).scrambled(SEED.child("replicate").child(index % 3)).fill(8L * (index / 3), points);
            for (int i = 0; i < 8; i++) {
                assertThat(batches.get(index)[0][i]).isEqualTo(points[2 * i]);
                assertThat(batches.get(index)[1][i]).isEqualTo(BulkMath.inverseNormalCdf(points[2 * i + 1]));
            }
        }
    }

    @Test
    void theErrorIsThatOfTheReplicatesMeans() {
        double[] means = new double[32];
        Result result = MonteCarlo.of(SEED, 1 << 18, batch -> {
                    PRODUCT.run(batch);
                    means[(int) (batch.index() % 32)] +=
                            Arrays.stream(batch.output()).sum() / 8192;
                })
                .quasi(2)
                .run();
        double squares = Arrays.stream(means)
                .map(m -> (m - result.mean()) * (m - result.mean()))
                .sum();
        assertThat(result.standardError()).isCloseTo(Math.sqrt(squares / 31 / 32), withinPercentage(1e-3));
        assertThat(result.mean()).isCloseTo(0.25, within(2e-6));
        assertThat(result.variance()).as("that of the samples").isCloseTo(7.0 / 144, withinPercentage(0.01));
    }

    @ParameterizedTest
    @CsvSource({"2, 32, 32", "1000, 1024, 512", "1024, 1024, 1024", "100000, 131072, 65536", "80000, 65536, 65536"})
    void samplesAreRoundedToAPowerOfTwoButNeverPastAnUpperLimit(long asked, long nearest, long within) {
        MonteCarlo quasi = MonteCarlo.of(SEED, asked, PRODUCT).quasi(2);
        assertThat(quasi.run().samples()).isEqualTo(nearest);
        assertThat(quasi.targetError(1e-300).run().samples()).isEqualTo(within);
    }

    @Test
    void aTargetIsTestedAtWholePowersOfTwo() {
        Result result = MonteCarlo.of(SEED, Long.MAX_VALUE, PRODUCT)
                .quasi(2)
                .batchSize(64)
                .targetError(1e-7)
                .run();
        assertThat(result.standardError()).isLessThanOrEqualTo(1e-7);
        assertThat(Long.bitCount(result.samples())).isOne();
        MonteCarlo half =
                MonteCarlo.of(SEED, result.samples() / 2, PRODUCT).quasi(2).batchSize(64);
        assertThat(half.run().standardError()).isGreaterThan(1e-7);
    }

    @Test
    void progressNeverTakesOneReplicatesVarianceForItsError() {
        List<Result> reports = new ArrayList<>();
        MonteCarlo.of(SEED, 1 << 13, PRODUCT)
                .quasi(2)
                .batchSize(128)
                .distribution(0)
                .onProgress(reports::add)
                .run(Kernels.roundsOf(1));
        Result first = reports.getFirst();
        for (Estimate estimate : List.of(
                first.estimate(0),
                first.estimate(m -> 2 * m[0]),
                first.quantile(0, 0.5),
                first.expectedShortfall(0, 0.5))) {
            assertThat(estimate.confidenceInterval(0.95).high()).isInfinite();
            assertThat(Double.isFinite(estimate.standardError())).isFalse();
        }
        assertThat(reports.get(40).standardError()).isLessThan(5e-4);
    }

    @Test
    void replicatesThatAllAgreeClaimNoCertainty() {
        double threshold = 0.5 + 1e-7;
        Result result = MonteCarlo.of(SEED, 1 << 15, batch -> {
                    batch.uniforms(batch.output());
                    Arrays.setAll(batch.output(), i -> batch.output()[i] < threshold ? 1 : 0);
                })
                .quasi(1)
                .run();
        assertThat(result.mean()).isEqualTo(0.5);
        for (Estimate estimate : List.of(result.estimate(0), result.probability(0))) {
            assertThat(estimate.confidenceInterval(0.95).high()).isBetween(threshold, 0.5002);
        }
    }

    /** Each replicate has 300 hits, except that one in a hundred would have 301. */
    @Test
    void aJumpThatEveryReplicateCountsAlikeIsInTheError() {
        double p = 300.01 / 1024;
        MonteCarlo simulation = MonteCarlo.of(SEED, 1 << 15, batch -> {
                    double[] u = batch.output(1);
                    batch.uniforms(u);
                    Arrays.setAll(batch.output(0), i -> u[i] < p ? 1 + u[i] : 0);
                    Arrays.setAll(batch.output(2), i -> u[i] < p ? 1 : 0);
                    Arrays.setAll(batch.output(3), i -> Math.max(u[i] - p, 0));
                })
                .outputs(4)
                .quasi(1);
        Result result = simulation.run();
        assertThat(result.mean(2)).isEqualTo(300.0 / 1024);
        assertThat(result.confidenceInterval(0, 0.95).contains(p + p * p / 2)).isTrue();
        assertThat(result.controlled(0, 3, (1 - p) * (1 - p) / 2)
                        .confidenceInterval(0.95)
                        .contains(p + p * p / 2))
                .isTrue();
        assertThat(result.estimate(m -> m[2] / m[1]).confidenceInterval(0.95).contains(2 * p))
                .isTrue();
        assertThat(result.standardError(2)).isGreaterThan(p - result.mean(2));
        assertThat(result.standardError(3)).as("a kink is no jump").isLessThan(1e-6);
    }

    @Test
    void antitheticHalvesMirrorEachOtherAndErrorsComeFromThePairs() {
        List<double[][]> batches = new ArrayList<>();
        MonteCarlo plain = MonteCarlo.of(SEED, 1001, noting(batches))
                .outputs(2)
                .batchSize(99)
                .antithetic();
        assertThat(plain.run().samples()).isEqualTo(1002);
        plain.quasi(2).run();
        for (double[][] batch : batches) {
            int half = batch[0].length / 2;
            for (int i = 0; i < half; i++) {
                assertThat(batch[0][half + i]).isEqualTo(1 - batch[0][i]).isStrictlyBetween(0.0, 1.0);
                assertThat(batch[1][half + i]).isEqualTo(-batch[1][i]);
            }
        }

        // A pair's mean of e^U has the variance (10e - 3e^2 - 5) / 4.
        Result exp = MonteCarlo.of(SEED, 200_000, batch -> {
                    batch.uniforms(batch.output());
                    BulkMath.exp(batch.output(), batch.output());
                })
                .antithetic()
                .run();
        double variance = (10 * Math.E - 3 * Math.E * Math.E - 5) / 4;
        assertThat(exp.standardError()).isCloseTo(Math.sqrt(variance / 100_000), withinPercentage(1));
        assertThat(exp.variance()).isCloseTo(0.24203, withinPercentage(1));
    }

    @Test
    void scratchArraysAreDistinctAndStartAtZeroInEveryBatch() {
        Result result = MonteCarlo.of(SEED, 10_000, batch -> {
                    for (double[][] block : batch.scratch(2, 3)) {
                        for (double[] row : block) {
                            assertThat(row).hasSize(batch.size());
                            Arrays.setAll(batch.output(), i -> batch.output()[i] + ++row[i]);
                        }
                    }
                })
                .run();
        assertThat(result.mean()).isEqualTo(6);
    }

    @Test
    void badRunsAreRefusedWithTheirCause() {
        MonteCarlo plain = MonteCarlo.of(SEED, 1000, PRODUCT);
        assertThatIllegalArgumentException()
                .isThrownBy(plain.quasi(1)::run)
                .withMessage("the kernel asks for at least 2 dimensions, but quasi(1) declared 1");
        assertThatIllegalArgumentException().isThrownBy(() -> plain.quasi(0)).withMessageContaining("not 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.quasi(21_202))
                .withMessageContaining("21201");
        assertThatIllegalArgumentException().isThrownBy(() -> plain.replicates(1));
        assertThatIllegalArgumentException()
                .isThrownBy(plain.replicates(8)::run)
                .withMessageContaining("quasi");
        assertThatIllegalArgumentException()
                .isThrownBy(MonteCarlo.of(SEED, 10, batch -> batch.normals(new double[11]))::run)
                .withMessageContaining("11 elements and the batch 10 samples");
        MonteCarlo each = MonteCarlo.ofEach(SEED, 100, rng -> rng.nextDouble());
        assertThatIllegalArgumentException().isThrownBy(each.quasi(1)::run).withMessageContaining("ofEach");
        assertThatIllegalArgumentException().isThrownBy(each.antithetic()::run).withMessageContaining("ofEach");
    }

    @Test
    void refusesAKernelThatTheSettingWouldNotChange() {
        MonteCarlo plain = MonteCarlo.of(SEED, 10_000, batch -> batch.rng().fill(batch.output()));
        assertThatIllegalArgumentException()
                .isThrownBy(plain.quasi(1)::run)
                .withMessageStartingWith("quasi changes only batch.uniforms and batch.normals");
        assertThatIllegalArgumentException()
                .isThrownBy(plain.antithetic()::run)
                .withMessageStartingWith("antithetic changes only");
    }
}
