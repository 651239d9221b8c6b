package dev.ransu.internal.matrix;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** Cholesky's factorization of a matrix of correlations, without pivoting. It stops at the first pivot that is too small. */
final class Cholesky {
    /** A variable with less than this share of its variance left is a linear combination of those before it. */
    static final double LEAST_PIVOT = 1e-13;

    private static final double[] ZERO_COLUMN = {};

    private final double[][] columns;
    private int done;

    /**
     * Factors {@code matrix + jitter * I}.
     *
     * @param negligible given the smallest pivot so far, the magnitude up to which a column is treated as zero
     */
    Cholesky(double[][] matrix, double jitter, DoubleUnaryOperator negligible) {
        columns = new double[matrix.length][];
        for (double smallestPivot = 1; done < matrix.length; done++) {
            double[] column = remainder(matrix[done], jitter);
            double pivot = column[done];
            double noise = negligible.applyAsDouble(smallestPivot);
            if (Arrays.stream(column).allMatch(entry -> Math.abs(entry) <= noise)) {
                columns[done] = ZERO_COLUMN;
            } else if (pivot > LEAST_PIVOT) {
                double root = Math.sqrt(pivot);
                Arrays.setAll(column, i -> column[i] / root);
                columns[done] = column;
                smallestPivot = Math.min(smallestPivot, pivot);
            } else {
                break;
            }
        }
    }

    /** Treats no column as zero. */
    Cholesky(double[][] matrix, double jitter) {
        this(matrix, jitter, _ -> 0);
    }

    boolean isComplete() {
        return done == columns.length;
    }

    /** The variable whose pivot could not be taken. */
    int stoppedAt() {
        return done;
    }

    /**
     * The trace of the inverse of the matrix, leaving out the variables whose columns are zero. It is at least 1 over the smallest
     * eigenvalue, which may be far below every pivot. Infinite if the factor is not complete.
     */
    double inverseTrace() {
        if (!isComplete()) {
            return Double.POSITIVE_INFINITY;
        }
        double sum = 0;
        for (int j = 0; j < columns.length; j++) {
            double[] rest = new double[columns.length];
            rest[j] = 1;
            for (int k = j; k < columns.length && sum < Double.POSITIVE_INFINITY; k++) {
                if (rest[k] != 0 && entry(k, k) != 0) {
                    double solved = rest[k] / entry(k, k);
                    sum += solved * solved;
                    RowOperations.addMultiple(rest, -solved, columns[k], k + 1);
                }
            }
        }
        return sum;
    }

    /** A row of the complete factor, times a scale, and without the zeros at its end. */
    double[] row(int i, double scale) {
        int length = i + 1;
        while (length > 0 && entry(i, length - 1) == 0) {
            length--;
        }
        double[] row = new double[length];
        Arrays.setAll(row, k -> entry(i, k) * scale);
        return row;
    }

    private double entry(int row, int column) {
        return columns[column].length == 0 ? 0 : columns[column][row];
    }

    /** The next column of the matrix, from the diagonal down, less what the earlier columns account for. */
    private double[] remainder(double[] given, double jitter) {
        double[] column = given.clone();
        Arrays.fill(column, 0, done, 0);
        column[done] += jitter;
        for (int k = 0; k < done; k++) {
            double weight = entry(done, k);
            if (weight != 0) {
                RowOperations.addMultiple(column, -weight, columns[k], done);
            }
        }
        return column;
    }
}
