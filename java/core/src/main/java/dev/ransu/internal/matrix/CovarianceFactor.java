package dev.ransu.internal.matrix;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The lower triangular L for which L L' is a covariance, up to the rounding error in its entries.
 *
 * <p>The variables keep their order, since pivoting would make L discontinuous in the covariance. A tiny pivot
 * can then magnify rounding without limit. So a matrix that cannot be factored is repaired as a whole, and factored
 * again. All this is done on correlations, which lets one tolerance serve variables of any scale.
 */
public final class CovarianceFactor {
    /** The most that printing a covariance to six significant digits moves a correlation. */
    private static final double SIX_DIGITS = 1e-5;

    /** Up to this trace of its inverse, a matrix's factor has about four correct digits. */
    private static final double WELL_CONDITIONED = 1e12;

    /** Added to the diagonal of a worse-conditioned matrix, so that round-off does not decide the factor. */
    private static final double JITTER = 1e-10;

    // Bounds on a residue, which is the round-off left by a sum that should be 0, as shares of the largest variance.
    private static final double MOST_RESIDUE = 0x1p-40;
    private static final double LEAST_RESIDUE = 0x1p-60;

    private CovarianceFactor() {}

    /**
     * Returns the rows of L, without the zeros at their ends. Takes a square matrix of finite entries.
     *
     * @throws IllegalArgumentException if rounding cannot explain why it is not symmetric and positive semidefinite
     */
    public static double[][] of(double[][] covariance) {
        double[] trusting = deviations(covariance, false);
        try {
            return of(covariance, trusting);
        } catch (IllegalArgumentException refusal) {
            // A tiny positive variance may be a variable on a small scale. It is a residue only if it cannot be that.
            double[] doubting = deviations(covariance, true);
            if (Arrays.equals(doubting, trusting)) {
                throw refusal;
            }
            return of(covariance, doubting);
        }
    }

    private static double[][] of(double[][] covariance, double[] deviations) {
        Cholesky factor = factor(correlations(covariance, deviations));
        double[][] rows = new double[deviations.length][];
        Arrays.setAll(rows, i -> factor.row(i, deviations[i]));
        return rows;
    }

    /** A variable whose whole row and column are residues is a constant, with a deviation of 0. */
    private static double[] deviations(double[][] covariance, boolean doubtsPositive) {
        double largest = 0;
        for (int i = 0; i < covariance.length; i++) {
            largest = Math.max(largest, covariance[i][i]);
        }
        double[] deviations = new double[covariance.length];
        for (int i = 0; i < covariance.length; i++) {
            double variance = covariance[i][i];
            int beyond = firstBeyond(covariance, i, MOST_RESIDUE * largest);
            if (variance > 0) {
                boolean isResidue = doubtsPositive && beyond < 0 && variance >= LEAST_RESIDUE * largest;
                deviations[i] = isResidue ? 0 : Math.sqrt(variance);
            } else if (beyond >= 0) {
                String beside = beyond == i ? "" : " and its covariance with variable " + beyond + " is not 0";
                throw impossible("the variance [%d][%d] is %s%s".formatted(i, i, variance, beside));
            }
        }
        return deviations;
    }

    /** The first variable whose covariance with this one exceeds the limit in magnitude, or -1. */
    private static int firstBeyond(double[][] covariance, int i, double limit) {
        for (int j = 0; j < covariance.length; j++) {
            if (Math.max(Math.abs(covariance[i][j]), Math.abs(covariance[j][i])) > limit) {
                return j;
            }
        }
        return -1;
    }

    /** From the lower triangle. A constant counts as independent of the others. */
    private static double[][] correlations(double[][] covariance, double[] deviations) {
        int size = deviations.length;
        double[][] matrix = new double[size][size];
        for (int i = 0; i < size; i++) {
            matrix[i][i] = 1;
            for (int j = 0; j < i; j++) {
                double scale = deviations[i] * deviations[j];
                if (scale == 0) {
                    continue;
                }
                if (Math.abs(covariance[i][j] - covariance[j][i]) > 2 * SIX_DIGITS * scale) {
                    throw new IllegalArgumentException(
                            "covariance must be symmetric, but [%d][%d] is %s and [%d][%d] is %s"
                                    .formatted(i, j, covariance[i][j], j, i, covariance[j][i]));
                }
                matrix[i][j] = covariance[i][j] / scale;
                matrix[j][i] = matrix[i][j];
                if (Math.abs(matrix[i][j]) > 1 + tolerance(size)) {
                    throw impossible("variables %d and %d have a correlation of %s".formatted(j, i, matrix[i][j]));
                }
            }
        }
        return matrix;
    }

    /** Tries several repairs, starting with those that change the matrix least. */
    private static Cholesky factor(double[][] matrix) {
        Cholesky plain = new Cholesky(matrix, 0, _ -> Cholesky.LEAST_PIVOT);
        double condition = plain.inverseTrace();
        if (condition <= WELL_CONDITIONED) {
            return plain;
        }
        // Beyond a singular matrix's rank, columns hold only round-off. Small pivots magnify it, but it stays far below
        // them.
        Cholesky singular = new Cholesky(matrix, 0, pivot -> Math.min(1e-11 / pivot, 0.01 * pivot));
        if (singular.inverseTrace() <= WELL_CONDITIONED) {
            return singular;
        }
        // The jitter grows from 0, so that the factor does not jump where it starts.
        Cholesky jittered =
                new Cholesky(matrix, Math.min(JITTER, (condition / WELL_CONDITIONED - 1) / WELL_CONDITIONED));
        if (jittered.isComplete()) {
            return jittered;
        }
        // Rounding to six digits cannot lower an eigenvalue this far, so such a matrix is refused before the slow
        // repair.
        complete(new Cholesky(matrix, tolerance(matrix.length) + matrix.length * SIX_DIGITS));
        return complete(new Cholesky(repaired(matrix), JITTER));
    }

    private static Cholesky complete(Cholesky factor) {
        if (!factor.isComplete()) {
            throw impossible("row %d contradicts the rows above it".formatted(factor.stoppedAt()));
        }
        return factor;
    }

    /**
     * Changes the sign of each negative eigenvalue, and scales the variances back to 1. Making them 0 would move the
     * matrix half as far, but onto the singular matrices, where the factor jumps.
     */
    private static double[][] repaired(double[][] matrix) {
        int size = matrix.length;
        SymmetricEigen eigen = new SymmetricEigen(matrix);
        double[][] repaired = Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
        for (int k = 0; k < size; k++) {
            if (eigen.value(k) < 0) {
                double[] vector = eigen.vector(k);
                for (int i = 0; i < size; i++) {
                    RowOperations.addMultiple(repaired[i], -2 * eigen.value(k) * vector[i], vector, i);
                }
            }
        }
        double[] deviations = new double[size];
        Arrays.setAll(deviations, i -> Math.sqrt(repaired[i][i]));
        for (int i = 0; i < size; i++) {
            for (int j = i; j < size; j++) {
                repaired[i][j] /= deviations[i] * deviations[j];
                repaired[j][i] = repaired[i][j];
                if (Math.abs(repaired[i][j] - matrix[i][j]) > tolerance(size)) {
                    throw impossible("the correlations of variable %d contradict the others"
                            .formatted(indexOfLargest(deviations)));
                }
            }
        }
        return repaired;
    }

    private static int indexOfLargest(double[] values) {
        return IntStream.range(0, values.length).reduce(0, (best, i) -> values[i] > values[best] ? i : best);
    }

    /** How far a repair may move a correlation. In a large matrix, the errors of a row add up as a random walk. */
    private static double tolerance(int size) {
        return SIX_DIGITS * Math.max(10, 0.5 * Math.sqrt(size));
    }

    private static IllegalArgumentException impossible(String cause) {
        return new IllegalArgumentException("covariance must be positive semidefinite, but " + cause);
    }
}
