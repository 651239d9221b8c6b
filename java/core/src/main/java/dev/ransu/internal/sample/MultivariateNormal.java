package dev.ransu.internal.sample;

import java.util.Arrays;

/** Correlated normals: the mean, plus a Cholesky factor of the covariance times normals. */
public final class MultivariateNormal extends FromNormals {
    /** How far a correlation may be from symmetric or from possible, as rounding leaves it. */
    private static final double TOLERANCE = 1e-9;

    /** A variable with less than this share of its variance left is fixed by the others. */
    private static final double NEGLIGIBLE = 1e-13;

    private final double[] mean;

    /** Row i is the weights of the first normals in variable i; later ones have no weight. */
    private final double[][] factor;

    /**
     * Takes finite entries in the right shape, with no negative variance.
     *
     * @throws IllegalArgumentException if the matrix is not symmetric and positive semidefinite
     */
    public MultivariateNormal(double[] mean, double[][] covariance) {
        super(mean.length);
        this.mean = mean;
        double[] deviations = new double[mean.length];
        for (int i = 0; i < mean.length; i++) {
            deviations[i] = Math.sqrt(covariance[i][i]);
        }
        factor = cholesky(correlations(covariance, deviations));
        for (int i = 0; i < mean.length; i++) {
            for (int k = 0; k < factor[i].length; k++) {
                factor[i][k] *= deviations[i];
            }
        }
    }

    @Override
    void transform(double[] normals, double[] out, int offset, int length) {
        for (int first = 0; first < length; first += mean.length) {
            for (int i = 0; i < mean.length; i++) {
                double[] weights = factor[i];
                double sum = 0;
                for (int k = 0; k < weights.length; k++) {
                    sum += weights[k] * normals[first + k];
                }
                out[offset + first + i] = mean[i] + sum;
            }
        }
    }

    /** Working on correlations lets one tolerance serve variables of any scale. */
    private static double[][] correlations(double[][] covariance, double[] deviations) {
        int size = deviations.length;
        double[][] matrix = new double[size][size];
        for (int i = 0; i < size; i++) {
            matrix[i][i] = deviations[i] > 0 ? 1 : 0;
            for (int j = 0; j < i; j++) {
                double scale = deviations[i] * deviations[j];
                if (Math.abs(covariance[i][j] - covariance[j][i]) > TOLERANCE * scale) {
                    throw new IllegalArgumentException(
                            "covariance must be symmetric, but [%d][%d] is %s and [%d][%d] is %s"
                                    .formatted(i, j, covariance[i][j], j, i, covariance[j][i]));
                }
                matrix[i][j] = covariance[i][j] == 0 ? 0 : covariance[i][j] / scale;
                matrix[j][i] = matrix[i][j];
            }
        }
        return matrix;
    }

    /** Takes the largest variance that is left first, which is stable on singular matrices too. */
    private static double[][] cholesky(double[][] left) {
        int size = left.length;
        double[][] rows = new double[size][size];
        boolean[] finished = new boolean[size];
        double[] column = new double[size];
        for (int k = 0; k < size; k++) {
            int pivot = largestDiagonal(left);
            if (!(left[pivot][pivot] > NEGLIGIBLE)) {
                break;
            }
            double root = Math.sqrt(left[pivot][pivot]);
            for (int i = 0; i < size; i++) {
                column[i] = finished[i] ? 0 : left[pivot][i] / root;
            }
            for (int i = 0; i < size; i++) {
                if (column[i] != 0) {
                    rows[i][k] = column[i];
                    subtract(left[i], column[i], column);
                }
            }
            finished[pivot] = true;
            Arrays.fill(left[pivot], 0);
        }
        for (int i = 0; i < size; i++) {
            if (!Arrays.stream(left[i]).allMatch(entry -> Math.abs(entry) <= TOLERANCE)) {
                throw new IllegalArgumentException(
                        "covariance must be positive semidefinite, but row %d contradicts the others".formatted(i));
            }
            rows[i] = withoutTrailingZeros(rows[i]);
        }
        return rows;
    }

    private static int largestDiagonal(double[][] matrix) {
        int largest = 0;
        for (int i = 1; i < matrix.length; i++) {
            if (matrix[i][i] > matrix[largest][largest]) {
                largest = i;
            }
        }
        return largest;
    }

    private static void subtract(double[] row, double multiple, double[] column) {
        for (int j = 0; j < row.length; j++) {
            row[j] -= multiple * column[j];
        }
    }

    private static double[] withoutTrailingZeros(double[] row) {
        int length = row.length;
        while (length > 0 && row[length - 1] == 0) {
            length--;
        }
        return Arrays.copyOf(row, length);
    }
}
