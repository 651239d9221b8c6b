package dev.ransu.montecarlo;

import static dev.ransu.montecarlo.Kernels.SEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Covariances, and the estimates that rest on them. */
class CovarianceTest {
    /** The first of F. J. Anscombe's four data sets, "Graphs in Statistical Analysis", 1973. */
    private static final double[] X = {10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5};

    private static final double[] Y = {8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68};

    private static Result of(int batchSize, double[]... outputs) {
        return MonteCarlo.of(SEED, outputs[0].length, batch -> {
                    for (int i = 0; i < outputs.length; i++) {
                        System.arraycopy(outputs[i], (int) batch.index() * batchSize, batch.output(i), 0, batch.size());
                    }
                })
                .outputs(outputs.length)
                .batchSize(batchSize)
                .run();
    }

    private static double[] map(double[] values, DoubleUnaryOperator function) {
        return Arrays.stream(values).map(function).toArray();
    }

    /** Output i is a shared uniform plus one of its own, so any two have a covariance of 1/12. */
    private static MonteCarlo wide(int outputs, int samples) {
        return MonteCarlo.of(SEED, samples, batch -> {
                    double[] shared = batch.scratch();
                    batch.uniforms(shared);
                    for (int output = 0; output < outputs; output++) {
                        double[] values = batch.output(output);
                        Arrays.setAll(values, i -> shared[i] + batch.rng().nextDouble());
                    }
                })
                .outputs(outputs);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 1", "3, 0, 1", "11, 0, 1", "4, 1e9, 1", "4, 0, 1e-150", "4, 0, 1e150"})
    void theCovarianceIsAnscombes(int batchSize, double offset, double scale) {
        Result result = of(batchSize, map(X, x -> x * scale + offset), map(Y, y -> y * scale + offset));
        assertThat(result.covariance(0, 1)).isCloseTo(5.501 * scale * scale, withinPercentage(1e-4));
        assertThat(result.covariance(1, 0)).isEqualTo(result.covariance(0, 1));
        assertThat(result.covariance(0, 0)).isEqualTo(result.variance(0));
        assertThat(result.correlation(0, 1)).isCloseTo(0.81642051634484, within(1e-6));
    }

    @Test
    void aCorrelationSurvivesWhereACovarianceCannot() {
        Result result = of(4, map(X, x -> x * 1e300), map(Y, y -> y * 1e300), map(X, _ -> 7));
        assertThat(result.correlation(0, 1)).isCloseTo(0.81642051634484, within(1e-12));
        assertThatExceptionOfType(ArithmeticException.class).isThrownBy(() -> result.covariance(0, 1));
        assertThat(result.covariance(0, 2)).isZero();
    }

    /** The figures are the intercepts and their errors from least squares in NumPy, on the controls less their means. */
    @Test
    void aControlledEstimateIsTheRegressionAtTheKnownMeans() {
        Result result = of(4, Y, X, map(X, x -> x * x), map(X, x -> 3 * x + 1), map(X, _ -> 2));
        assertEstimate(result.controlled(0, 1, 8), 7.0008181818181825, 0.39104830619474334);
        assertEstimate(
                result.controlled(0, new int[] {1, 2}, new double[] {8, 75}), 6.93757808857809, 0.4108902269871667);
        assertEstimate(
                result.controlled(0, new int[] {4, 1, 3, 2, 1}, new double[] {2, 8, 25, 75, 8}),
                6.93757808857809,
                0.4108902269871667);
        // Student's t for 9 degrees of freedom.
        Estimate one = result.controlled(0, 1, 8);
        assertThat(one.confidenceInterval(0.95).high())
                .isCloseTo(one.value() + 2.2621571628 * one.standardError(), within(1e-9));
    }

    private static void assertEstimate(Estimate estimate, double value, double standardError) {
        assertThat(estimate.value()).isCloseTo(value, withinPercentage(1e-7));
        assertThat(estimate.standardError()).isCloseTo(standardError, withinPercentage(1e-7));
    }

    @Test
    void whatCancelsEntirelyIsNotTakenForCertain() {
        Result result = of(4, X, map(X, x -> 3 * x + 1));
        assertThat(result.controlled(0, 1, 25).value()).isCloseTo(8, within(1e-12));
        for (Estimate estimate : new Estimate[] {
            result.controlled(0, 1, 25), result.estimate(m -> m[1] - 3 * m[0]), result.estimate(_ -> 1)
        }) {
            assertThat(estimate.standardError()).isLessThan(1e-5);
            assertThat(estimate.confidenceInterval(0.95).high()).isInfinite();
        }
    }

    @Test
    void aFunctionOfTheMeansHasTheErrorOfItsLinearPart() {
        Result result = of(4, X, Y);
        double ratio = result.mean(1) / 9;
        double[] linear = new double[X.length];
        Arrays.setAll(linear, i -> (Y[i] - ratio * X[i]) / 9);
        Estimate estimate = result.estimate(m -> {
            m[1] /= m[0]; // which must not spoil the result
            return m[1];
        });
        assertThat(estimate.value()).isEqualTo(ratio);
        assertThat(estimate.standardError()).isCloseTo(of(4, linear).standardError(), withinPercentage(0.1));
        assertThatExceptionOfType(ArithmeticException.class).isThrownBy(() -> result.estimate(m -> 1 / (m[0] - 9)));
    }

    @Test
    void aFunctionsErrorIncludesTheRoundingOfTheMeans() {
        Result result = MonteCarlo.of(SEED, 1 << 20, batch -> {
                    double[] x = batch.output(0);
                    batch.normals(x);
                    Arrays.setAll(x, i -> 1e7 + x[i]);
                    Arrays.setAll(batch.output(1), i -> x[i] * x[i]);
                })
                .outputs(2)
                .quasi(1)
                .run();
        // The squares are near 1e14, where doubles are 1/64 apart.
        assertThat(result.estimate(m -> m[1] - m[0] * m[0]).standardError()).isGreaterThan(1.0 / 64);
    }

    /** The residual is a put that pays once in 10,000 samples. */
    @Test
    void aControlledTargetWaitsForARareResidual() {
        Kernel nearlyLinear = batch -> {
            batch.uniforms(batch.output(1));
            Arrays.setAll(batch.output(0), i -> Math.max(batch.output(1)[i], 1e-4));
        };
        MonteCarlo simulation =
                MonteCarlo.of(SEED, Long.MAX_VALUE, nearlyLinear).outputs(2);
        assertThat(simulation
                        .targetError(1, result -> result.controlled(0, 1, 0.5))
                        .run()
                        .samples())
                .isGreaterThan(300_000);
        assertThat(wide(2, Integer.MAX_VALUE)
                        .targetError(1, result -> result.controlled(0, 1, 1))
                        .run()
                        .samples())
                .isEqualTo(18 * 4096);
    }

    @Test
    void manyOutputsKeepOnlyTheFirstOrTheNamedCovariances() {
        MonteCarlo widest = wide(65_536, 64).batchSize(32);
        Result result = widest.run();
        assertThat(result.correlation(31, 0)).isBetween(0.1, 0.9);
        assertThat(result.estimate(m -> 2 * m[65_535]).standardError())
                .isCloseTo(2 * result.standardError(65_535), withinPercentage(1e-6));
        assertThatIllegalStateException()
                .isThrownBy(() -> result.controlled(32, 0, 1))
                .withMessageContainingAll("32 and 0", "first 32 outputs", "MonteCarlo.covariances");
        assertThatIllegalArgumentException()
                .isThrownBy(widest.covariances(IntStream.range(0, 17).toArray())::run)
                .withMessageContaining("at most 1048576");

        Result named = wide(40, 20_000).covariances(39, 5).run();
        for (int output = 0; output < 39; output++) {
            assertThat(named.covariance(output, 39)).isCloseTo(1.0 / 12, within(0.006));
        }
        assertThat(named.covariance(5, 7)).isEqualTo(wide(40, 20_000).run().covariance(7, 5), within(1e-15));
        assertThatIllegalStateException().isThrownBy(() -> named.covariance(0, 1));
    }

    @Test
    void aQuasiRunControlsAnyOutputByItsReplicates() {
        Result result = wide(40, 1 << 12).quasi(1).run();
        Estimate estimate = result.controlled(39, 38, 1);
        assertThat(estimate.value()).isCloseTo(1, within(4 * estimate.standardError()));
        // The shared part is integrated almost exactly, so the samples' coefficient of 1/2 would add to the error.
        assertThat(estimate.standardError()).isCloseTo(result.standardError(39), withinPercentage(10));
    }

    @Test
    void badControlsAreRefusedWithTheirCause() {
        Result result = of(4, Y, X);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> result.controlled(0, 0, 1))
                .withMessageContaining("own");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> result.controlled(0, 1, Double.NaN))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> result.controlled(0, new int[] {1}, new double[2]))
                .withMessage("there are 1 controls and 2 known means");
        Result twoReplicates = wide(2, 100).quasi(1).replicates(2).run();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> twoReplicates.controlled(0, 1, 1))
                .withMessageContaining("at least 3 replicates");
        assertThatIndexOutOfBoundsException()
                .isThrownBy(() -> result.controlled(0, 2, 1))
                .withMessageContaining("no output 2");
        assertThatIndexOutOfBoundsException().isThrownBy(() -> result.covariance(-1, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(wide(2, 10).covariances(2)::run)
                .withMessageContaining("output 2");
    }
}
