package dev.ransu.internal.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** L is the textbook's factor, L L' is the covariance up to rounding, and L does not jump. */
class CovarianceFactorTest {
    private static final double ROOT_HALF = 0.707107;

    private final SplittableRandom random = new SplittableRandom(1);

    private interface Entries {
        double at(int row, int column);
    }

    /** Small integers multiply exactly, and a positive definite matrix has only one such factor. */
    @Test
    void aPositiveDefiniteMatrixGetsTheTextbookFactor() {
        double[][] lower = matrix(12, 12, (i, j) -> j > i ? 0 : j == i ? random.nextInt(5, 10) : random.nextInt(-4, 5));
        assertThat(distance(factor(gram(lower)), lower)).isLessThan(1e-13);
    }

    @Test
    void aTinyPivotEarlyInTheOrderIsTakenAsItIs() {
        double[][] lower = {{1, 0, 0}, {1, 0x1p-16, 0}, {0.5, 0.5, 1}};
        assertThat(distance(factor(gram(lower)), lower)).isLessThan(1e-5);
    }

    @Test
    void aVariableThatTheEarlierOnesFixLeavesItsNormalUnused() {
        double[][] lower = {{0, 0, 0, 0}, {0, 2, 0, 0}, {0, -3, 0, 0}, {0, 1, 0, 4}};
        assertThat(distance(factor(gram(lower)), lower)).isLessThan(1e-15);
    }

    @ParameterizedTest
    @CsvSource({"3, 2, 100", "8, 3, 50", "30, 29, 10", "120, 40, 1"})
    void aSampleCovarianceOfLowRankSurvivesEachKindOfRounding(int size, int rank, int trials) {
        for (int trial = 0; trial < trials; trial++) {
            double[] scales = random.doubles(size, -12, 12).map(Math::exp).toArray();
            double[][] exact = gram(matrix(size, rank, (i, _) -> scales[i] * random.nextGaussian()));
            assertThat(error(exact)).isLessThan(1e-8);
            assertThat(error(rounded(exact, x -> (float) x))).isLessThan(1e-6);
            assertThat(error(rounded(exact, CovarianceFactorTest::sixDigits))).isLessThan(2e-5);
            // The two triangles are rounded apart.
            assertThat(error(rounded(exact, x -> sixDigits(x * random.nextDouble(1, 1 + 1e-7)))))
                    .isLessThan(3e-5);
        }
    }

    @Test
    void aSampleCovarianceKeepsItsRank() {
        double[][] factor = factor(gram(matrix(60, 20, (_, _) -> random.nextGaussian())));
        assertThat(IntStream.range(0, 60).filter(k -> factor[k][k] != 0)).hasSize(20);
    }

    /** The errors of the copies add up, and give an eigenvalue of -3e-7 times their number. */
    @ParameterizedTest
    @ValueSource(ints = {1, 50})
    void copiesOfARoundedMatrixMoveNoFurtherThanItDoes(int copies) {
        double[][] one = {{1, 0, ROOT_HALF}, {0, 1, ROOT_HALF}, {ROOT_HALF, ROOT_HALF, 1}};
        assertThat(error(matrix(3 * copies, 3 * copies, (i, j) -> one[i / copies][j / copies])))
                .isLessThan(5e-7);
    }

    @Test
    void roundingIsNotMagnifiedByANearCopy() {
        for (double apart = 1e-12; apart < 0.1; apart *= 2) {
            double[][] weights = matrix(6, 9, (_, _) -> random.nextGaussian());
            for (int k = 0; k < 9; k++) {
                weights[1][k] = weights[0][k] + apart * weights[1][k];
            }
            assertThat(error(gram(weights))).isLessThan(1e-9);
            assertThat(error(rounded(gram(weights), CovarianceFactorTest::sixDigits)))
                    .isLessThan(2e-5);
        }
    }

    @Test
    void whatCancellationLeavesOfAVarianceIsAConstant() {
        assertThat(factor(new double[][] {{-1.4e-17, 0}, {0, 1}})).isDeepEqualTo(new double[][] {{0, 0}, {0, 1}});
        assertThat(factor(new double[][] {{0, 1e-16}, {-2e-17, 4}})).isDeepEqualTo(new double[][] {{0, 0}, {0, 2}});
        // As at two observed points of a Gaussian process.
        assertThat(factor(new double[][] {{1e-16, 3e-16, 0}, {3e-16, 2e-16, 1e-16}, {0, 0, 1}}))
                .isDeepEqualTo(new double[][] {{0, 0, 0}, {0, 0, 0}, {0, 0, 1}});
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 1e-8, 1e-100})
    void aVariableOnATinyScaleKeepsItsVariance(double scale) {
        assertThat(factor(new double[][] {{1, 0}, {0, scale * scale}})[1][1]).isCloseTo(scale, within(1e-15 * scale));
        assertThat(error(new double[][] {{scale * scale, 0.6}, {0.6, 1 / (scale * scale)}}))
                .isLessThan(1e-15);
    }

    /** From well conditioned to singular many times over, through every way of factoring but the repair. */
    @ParameterizedTest
    @ValueSource(ints = {8, 30})
    void theFactorOfASmoothKernelFollowsItsLengthScale(int size) {
        DoubleFunction<double[][]> kernel =
                t -> matrix(size, size, (i, j) -> Math.exp(-Math.pow((i - j) / Math.exp(t), 2)));
        assertThat(largestStep(kernel, 0, 4, 2000)).isLessThan(0.005);
        assertThat(error(kernel.apply(4))).isLessThan(2e-10);
    }

    /** A square root is as steep as it gets: here that of 3e-8, the most that a step changes the last pivot. */
    @Test
    void theFactorDoesNotJumpWhereAMatrixStopsBeingSemidefinite() {
        DoubleFunction<double[][]> family = c -> new double[][] {
            {1, 0, c, 0.3}, {0, 1, c, -0.3}, {c, c, 1, 0}, {0.3, -0.3, 0, 1},
        };
        assertThat(largestStep(family, Math.sqrt(0.5) - 1e-5, Math.sqrt(0.5) + 1e-5, 2000))
                .isLessThan(2e-4);
    }

    @Test
    void aBumpedDeviationOnlyScalesItsRowOfARoundedSingularMatrix() {
        double[][] given =
                rounded(gram(matrix(10, 3, (_, _) -> random.nextGaussian())), CovarianceFactorTest::sixDigits);
        double[] bumps = random.doubles(10, 1, 1.001).toArray();
        double[][] before = factor(given);
        double[][] after = factor(matrix(10, 10, (i, j) -> given[i][j] * bumps[i] * bumps[j]));
        assertThat(distance(after, matrix(10, 10, (i, j) -> before[i][j] * bumps[i])))
                .isLessThan(1e-8);
    }

    @Test
    void anImpossibleMatrixIsRefusedWithTheCause() {
        refused("[1][0] is 0.4 and [0][1] is 0.5", new double[][] {{1, 0.5}, {0.4, 1}});
        refused("the variance [0][0] is -1.0E-6", new double[][] {{-1e-6, 0}, {0, 1}});
        refused("covariance with variable 1", new double[][] {{0, 0.1}, {0.1, 1}});
        refused("correlation of 1.001", new double[][] {{1, 1.001}, {1.001, 1}});
        refused("correlation of 1.5", new double[][] {{0x1p-80, 1.5}, {1.5, 0x1p80}});
        refused("correlation of 2.0", new double[][] {{1, 0, 0}, {0, 0x1p-80, 0x1p-79}, {0, 0x1p-79, 0x1p-80}});
        refused("row 2 contradicts", new double[][] {{1, 0.9, -0.9}, {0.9, 1, 0.9}, {-0.9, 0.9, 1}});
        // A slight fault does not hide among many variables.
        refused("variable 2 contradict", matrix(100, 100, (i, j) -> i == j ? 1 : Math.max(i, j) == 2 ? 0.7073 : 0));
    }

    private static void refused(String cause, double[][] covariance) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CovarianceFactor.of(covariance))
                .withMessageContaining(cause);
    }

    private static double largestStep(DoubleFunction<double[][]> family, double from, double to, int steps) {
        double largest = 0;
        double[][] last = factor(family.apply(from));
        for (int step = 1; step <= steps; step++) {
            double[][] next = factor(family.apply(from + (to - from) * step / steps));
            largest = Math.max(largest, distance(last, next));
            last = next;
        }
        return largest;
    }

    /** How far L L' is from the covariance, as a correlation. */
    private static double error(double[][] covariance) {
        int size = covariance.length;
        double[][] drawn = gram(factor(covariance));
        Entries errors =
                (i, j) -> (drawn[i][j] - covariance[i][j]) / Math.sqrt(covariance[i][i]) / Math.sqrt(covariance[j][j]);
        return distance(matrix(size, size, errors), new double[size][size]);
    }

    private static double[][] factor(double[][] covariance) {
        return Arrays.stream(CovarianceFactor.of(covariance))
                .map(row -> Arrays.copyOf(row, covariance.length))
                .toArray(double[][]::new);
    }

    private static double distance(double[][] a, double[][] b) {
        double largest = 0;
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < a.length; j++) {
                largest = Math.max(largest, Math.abs(a[i][j] - b[i][j]));
            }
        }
        return largest;
    }

    private static double[][] gram(double[][] rows) {
        return matrix(
                rows.length,
                rows.length,
                (i, j) -> IntStream.range(0, rows[i].length)
                        .mapToDouble(k -> rows[i][k] * rows[j][k])
                        .sum());
    }

    private static double sixDigits(double value) {
        return new BigDecimal(value, new MathContext(6)).doubleValue();
    }

    private static double[][] rounded(double[][] exact, DoubleUnaryOperator rounding) {
        return matrix(exact.length, exact.length, (i, j) -> rounding.applyAsDouble(exact[i][j]));
    }

    private static double[][] matrix(int rows, int columns, Entries entries) {
        return IntStream.range(0, rows)
                .mapToObj(i -> IntStream.range(0, columns)
                        .mapToDouble(j -> entries.at(i, j))
                        .toArray())
                .toArray(double[][]::new);
    }
}
