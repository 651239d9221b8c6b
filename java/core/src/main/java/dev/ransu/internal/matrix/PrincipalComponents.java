package dev.ransu.internal.matrix;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A covariance as a sum of uncorrelated components, the largest first.
 *
 * @param weights row i holds the weight of each standard component in variable i
 * @param variances each component's variance, up to a common factor
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built
public record PrincipalComponents(double[][] weights, double[] variances) {

    /**
     * Takes the rows of a {@link CovarianceFactor} L, and rotates them by the eigenvectors of L' L. A rotation keeps
     * every variance to its last digits, where the covariance's own eigenvalues would lose one on a small scale.
     */
    public static PrincipalComponents of(double[][] factor) {
        int size = factor.length;
        double largest = Arrays.stream(factor)
                .flatMapToDouble(Arrays::stream)
                .map(Math::abs)
                .reduce(Double.MIN_NORMAL, Math::max);
        double[][] products = new double[size][size];
        for (double[] row : factor) {
            double[] scaled = Arrays.stream(Arrays.copyOf(row, size))
                    .map(x -> x / largest)
                    .toArray();
            for (int k = 0; k < row.length; k++) {
                RowOperations.addMultiple(products[k], scaled[k], scaled, 0);
            }
        }
        SymmetricEigen eigen = new SymmetricEigen(products);
        int[] order = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(k -> -eigen.value(k)))
                .mapToInt(Integer::intValue)
                .toArray();

        double[][] weights = new double[size][size];
        double[] variances = new double[size];
        for (int k = 0; k < size; k++) {
            double[] vector = eigen.vector(order[k]);
            double lean = 0;
            for (int i = 0; i < size; i++) {
                weights[i][k] = RowOperations.dot(factor[i], vector, 0);
                lean += weights[i][k] / Math.sqrt(i + 1);
            }
            // A rule for the sign keeps nearby covariances' paths near each other, for common random numbers.
            for (double[] row : weights) {
                row[k] *= Math.copySign(1, lean);
            }
            variances[k] = Math.max(eigen.value(order[k]), 0);
        }
        return new PrincipalComponents(weights, variances);
    }
}
