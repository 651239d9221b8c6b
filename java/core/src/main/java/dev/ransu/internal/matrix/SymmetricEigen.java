package dev.ransu.internal.matrix;

import java.util.Arrays;

/**
 * The eigenvalues and eigenvectors of a matrix of correlations, by the symmetric QR algorithm (Golub and Van Loan,
 * Matrix Computations, section 8.3): Householder reflections make it tridiagonal, and Givens rotations diagonal.
 */
final class SymmetricEigen {
    /** The largest entries are about 1, so this is below their rounding. */
    private static final double NEGLIGIBLE = 0x1p-53;

    private final double[] diagonal;

    /** Entry k joins rows k and k + 1. */
    private final double[] offDiagonal;

    /** Right of the diagonal, row k holds the Householder vector v of the reflection {@code I - v v'} that cleared it. */
    private final double[][] reflections;

    /** Row k is an eigenvector of the tridiagonal matrix. */
    private final double[][] rotations;

    SymmetricEigen(double[][] matrix) {
        int size = matrix.length;
        diagonal = new double[size];
        offDiagonal = new double[size];
        reflections = Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
        rotations = new double[size][size];
        for (int k = 0; k < size; k++) {
            reflect(k);
            rotations[k][k] = 1;
        }
        for (int last = size - 1; last > 0; ) {
            int first = last;
            while (first > 0 && isCoupled(first - 1)) {
                first--;
            }
            if (first == last) {
                last--;
            } else {
                sweep(first, last);
            }
        }
    }

    double value(int index) {
        return diagonal[index];
    }

    /** Has length 1. */
    double[] vector(int index) {
        double[] vector = rotations[index].clone();
        for (int k = vector.length - 2; k >= 0; k--) {
            RowOperations.addMultiple(vector, -RowOperations.dot(vector, reflections[k], k + 1), reflections[k], k + 1);
        }
        return vector;
    }

    /** Clears row and column k beyond the three diagonals, and updates the rows below. */
    private void reflect(int k) {
        double[] v = reflections[k];
        int next = k + 1;
        diagonal[k] = v[k];
        double norm = Math.sqrt(RowOperations.dot(v, v, next));
        if (norm <= NEGLIGIBLE) {
            Arrays.fill(v, 0);
            return;
        }
        offDiagonal[k] = -Math.copySign(norm, v[next]);
        v[next] -= offDiagonal[k];
        double scale = Math.sqrt(norm * Math.abs(v[next]));
        double[] w = new double[v.length];
        for (int i = next; i < v.length; i++) {
            v[i] /= scale;
            RowOperations.addMultiple(w, v[i], reflections[i], next);
        }
        RowOperations.addMultiple(w, -0.5 * RowOperations.dot(v, w, next), v, next);
        for (int i = next; i < v.length; i++) {
            RowOperations.addMultiple(reflections[i], -v[i], w, next);
            RowOperations.addMultiple(reflections[i], -w[i], v, next);
        }
    }

    private boolean isCoupled(int k) {
        return Math.abs(offDiagonal[k]) > NEGLIGIBLE * (1 + Math.abs(diagonal[k]) + Math.abs(diagonal[k + 1]));
    }

    /** One implicit QR step with Wilkinson's shift, which always converges. Each rotation chases the last one's bulge. */
    private void sweep(int first, int last) {
        double half = (diagonal[last - 1] - diagonal[last]) / 2;
        double square = offDiagonal[last - 1] * offDiagonal[last - 1];
        double shift = diagonal[last] - square / (half + Math.copySign(Math.sqrt(half * half + square), half));
        double kept = diagonal[first] - shift;
        double bulge = offDiagonal[first];
        for (int k = first; k < last; k++) {
            double length = Math.sqrt(kept * kept + bulge * bulge);
            double cosine = kept / length;
            double sine = bulge / length;
            if (k > first) {
                offDiagonal[k - 1] = length;
            }
            double mixed = sine * (diagonal[k + 1] - diagonal[k]) + 2 * cosine * offDiagonal[k];
            diagonal[k] += sine * mixed;
            diagonal[k + 1] -= sine * mixed;
            offDiagonal[k] = cosine * mixed - offDiagonal[k];
            kept = offDiagonal[k];
            bulge = sine * offDiagonal[k + 1];
            offDiagonal[k + 1] *= cosine;
            RowOperations.rotate(rotations[k], rotations[k + 1], cosine, sine);
        }
    }
}
