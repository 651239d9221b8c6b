package dev.ransu.internal.sample;

/** Correlated normals: the mean, plus a Cholesky factor of the covariance times normals. */
public final class MultivariateNormal extends FromNormals {
    private final double[] mean;

    /** Row i is the weights of the first normals in variable i; later ones have no weight. */
    private final double[][] factor;

    /**
     * Takes finite entries in the right shape.
     *
     * @throws IllegalArgumentException if the matrix is not symmetric and positive semidefinite, up to rounding
     */
    public MultivariateNormal(double[] mean, double[][] covariance) {
        super(mean.length);
        this.mean = mean;
        factor = CovarianceFactor.of(covariance);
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
}
