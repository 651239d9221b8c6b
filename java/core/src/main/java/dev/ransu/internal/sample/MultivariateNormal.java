package dev.ransu.internal.sample;

import dev.ransu.internal.matrix.CovarianceFactor;

/** Correlated normals: the mean, plus a Cholesky factor of the covariance times normals. */
public final class MultivariateNormal extends RealComposition {
    private final double[] mean;

    /** Row i holds the weights of the normals in variable i, without its trailing zeros. */
    private final double[][] factor;

    /**
     * The entries are finite, and the matrix is square.
     *
     * @throws IllegalArgumentException if the matrix is not symmetric and positive semidefinite, up to rounding
     */
    public MultivariateNormal(double[] mean, double[][] covariance) {
        super(Normal.STANDARD, mean.length);
        this.mean = mean;
        factor = CovarianceFactor.of(covariance);
    }

    @Override
    public void compose(Leaves leaves, double[] normals, double[] out, int count) {
        for (int first = 0; first < count; first += mean.length) {
            for (int i = 0; i < mean.length; i++) {
                double[] weights = factor[i];
                double sum = 0;
                for (int k = 0; k < weights.length; k++) {
                    sum += weights[k] * normals[first + k];
                }
                out[first + i] = mean[i] + sum;
            }
        }
    }
}
