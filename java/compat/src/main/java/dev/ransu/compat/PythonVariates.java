package dev.ransu.compat;

/** The distributions of {@link PythonRandom}. */
abstract sealed class PythonVariates extends PythonIntegers permits PythonRandom {
    /** 4 exp(-1/2) / sqrt(2), of Kinderman and Monahan's ratio-of-uniforms method. */
    private static final double RATIO_SCALE = 1.7155277699214135;

    /** The second value of the last pair that {@code gauss} made; NaN when there is none. */
    double spareGauss;

    /**
     * Draws a fraction, as {@code random()} does.
     *
     * @return a uniform value in [0, 1), with 53 random bits
     */
    public double random() {
        return bits().nextDouble();
    }

    /**
     * Draws a value between two bounds, as {@code uniform(a, b)} does.
     *
     * @param a one bound, inclusive
     * @param b the other bound, which only rounding can reach; it may be the smaller
     * @return {@code a + (b - a) * random()}
     */
    public double uniform(double a, double b) {
        return a + (b - a) * random();
    }

    /**
     * {@return a value of {@code triangular(0, 1)}, as {@code triangular()} draws it}
     */
    public double triangular() {
        return triangular(0, 1);
    }

    /**
     * {@return a value of {@code triangular(low, 1)}, as {@code triangular(low)} draws it}
     *
     * @param low one bound
     */
    public double triangular(double low) {
        return triangular(low, 1);
    }

    /**
     * Draws from a symmetric triangle, as {@code triangular(low, high)} does.
     *
     * @param low one bound
     * @param high the other bound, which may be the smaller
     * @return a value between the bounds
     */
    public double triangular(double low, double high) {
        return invertTriangle(low, high, 0.5, random());
    }

    /**
     * Draws from a triangle, as {@code triangular(low, high, mode)} does.
     *
     * @param low one bound
     * @param high the other bound, which may be the smaller
     * @param mode the most likely value; as in Python, it is not checked
     * @return a value between the bounds, if the mode is
     */
    public double triangular(double low, double high, double mode) {
        double u = random();
        return high - low == 0 ? low : invertTriangle(low, high, (mode - low) / (high - low), u);
    }

    /**
     * {@return a value of {@code gauss(0, 1)}, as {@code gauss()} draws it}
     */
    public double gauss() {
        return gauss(0, 1);
    }

    /**
     * {@return a value of {@code gauss(mu, 1)}, as {@code gauss(mu)} draws it}
     *
     * @param mu the mean
     */
    public double gauss(double mu) {
        return gauss(mu, 1);
    }

    /**
     * Draws a normal value, as {@code gauss(mu, sigma)} does. Values are generated in pairs, so every second call uses
     * a spare value and draws nothing. The result is libm-dependent.
     *
     * <p>The method is from G. E. P. Box and M. E. Muller, "A Note on the Generation of Random Normal Deviates", Annals
     * of Mathematical Statistics 29(2), 1958.
     *
     * @param mu the mean
     * @param sigma the standard deviation; as in Python, it is not checked
     * @return a normal value
     */
    public double gauss(double mu, double sigma) {
        double z = spareGauss;
        spareGauss = Double.NaN;
        if (Double.isNaN(z)) {
            double angle = random() * Math.TAU;
            double radius = Math.sqrt(-2 * RoundedMath.log(1 - random()));
            z = RoundedMath.cos(angle) * radius;
            spareGauss = RoundedMath.sin(angle) * radius;
        }
        return mu + z * sigma;
    }

    /**
     * {@return a value of {@code normalvariate(0, 1)}, as {@code normalvariate()} draws it}
     */
    public double normalvariate() {
        return normalvariate(0, 1);
    }

    /**
     * {@return a value of {@code normalvariate(mu, 1)}, as {@code normalvariate(mu)} draws it}
     *
     * @param mu the mean
     */
    public double normalvariate(double mu) {
        return normalvariate(mu, 1);
    }

    /**
     * Draws a normal value, as {@code normalvariate(mu, sigma)} does. Its values differ from those of {@link #gauss(double, double)},
     * and no spare value is kept.
     *
     * <p>The method is from A. J. Kinderman and J. F. Monahan, "Computer Generation of Random Variables Using the Ratio
     * of Uniform Deviates", ACM Transactions on Mathematical Software 3(3), 1977.
     *
     * @param mu the mean
     * @param sigma the standard deviation; as in Python, it is not checked
     * @return a normal value
     */
    public double normalvariate(double mu, double sigma) {
        while (true) {
            double u = random();
            double v = 1 - random();
            double z = RATIO_SCALE * (u - 0.5) / v;
            if (z * z / 4 <= -RoundedMath.log(v)) {
                return mu + z * sigma;
            }
        }
    }

    /**
     * Draws a log-normal value, as {@code lognormvariate(mu, sigma)} does. The result is libm-dependent.
     *
     * @param mu the mean of the logarithm
     * @param sigma the standard deviation of the logarithm; as in Python, it is not checked
     * @return the exponential of {@code normalvariate(mu, sigma)}
     * @throws IllegalArgumentException if the value overflows; as in Python, it has been drawn by then
     */
    public double lognormvariate(double mu, double sigma) {
        return PythonMath.exp(normalvariate(mu, sigma));
    }

    /**
     * {@return a value of {@code expovariate(1)}, as {@code expovariate()} draws it}
     */
    public double expovariate() {
        return expovariate(1);
    }

    /**
     * Draws an exponential value by inversion, as {@code expovariate(lambd)} does. The result is libm-dependent.
     *
     * @param lambd the rate; a negative rate gives negative values
     * @return an exponential value with mean {@code 1 / lambd}
     * @throws IllegalArgumentException if {@code lambd} is 0; as in Python, the failed call consumes one
     *     {@link #random()}
     */
    public double expovariate(double lambd) {
        return PythonMath.divide(-RoundedMath.log(1 - random()), "the rate", lambd);
    }

    /**
     * Draws an angle, as {@code vonmisesvariate(mu, kappa)} does. The result is libm-dependent.
     *
     * <p>The method is from D. J. Best and N. I. Fisher, "Efficient Simulation of the von Mises Distribution", Applied Statistics 28(2), 1979.
     *
     * @param mu the mean angle, in radians
     * @param kappa the concentration; up to 1e-6, the angle is uniform
     * @return an angle from 0 to 2 pi
     * @throws IllegalArgumentException if {@code kappa} is NaN, for which Python never returns
     */
    public double vonmisesvariate(double mu, double kappa) {
        return PythonVonMises.next(bits(), mu, kappa);
    }

    /**
     * Draws a gamma value, as {@code gammavariate(alpha, beta)} does. The result is libm-dependent.
     *
     * <p>Shapes above 1 use R. C. H. Cheng, "The Generation of Gamma Variables with Non-Integral Shape Parameter", Applied Statistics 26(1), 1977. Those below 1 use algorithm GS of J. H. Ahrens and U. Dieter, "Computer Methods for Sampling from Gamma, Beta, Poisson and Binomial Distributions", Computing 12(3), 1974.
     *
     * @param alpha the shape, above 0
     * @param beta the scale, above 0
     * @return a gamma value with mean {@code alpha * beta}
     * @throws IllegalArgumentException if a parameter is 0 or less; or if {@code alpha} is NaN or at least 2<sup>1023</sup>, for which Python never returns
     */
    public double gammavariate(double alpha, double beta) {
        if (beta <= 0) { // Python accepts NaN
            throw new IllegalArgumentException("the scale must be positive, not " + beta);
        }
        return PythonGamma.next(bits(), alpha) * beta;
    }

    /**
     * Draws a beta value from two gamma values, as {@code betavariate(alpha, beta)} does. The result is libm-dependent.
     *
     * @param alpha the first shape, above 0
     * @param beta the second shape, above 0
     * @return a value from 0 to 1, with mean {@code alpha / (alpha + beta)}
     * @throws IllegalArgumentException if {@link #gammavariate} refuses a shape; as in Python, {@code beta} is checked only after the first gamma value has been drawn, and not if that is 0
     */
    public double betavariate(double alpha, double beta) {
        double first = gammavariate(alpha, 1);
        return first == 0 ? 0 : first / (first + gammavariate(beta, 1));
    }

    /**
     * Draws a Pareto value by inversion, as {@code paretovariate(alpha)} does since Python 3.10. The result is libm-dependent.
     *
     * @param alpha the shape
     * @return a value of 1 or more, if {@code alpha} is positive
     * @throws IllegalArgumentException if {@code alpha} is 0 or the value overflows; as in Python, the failed call consumes one {@link #random()}
     */
    public double paretovariate(double alpha) {
        return PythonMath.pow(1 - random(), PythonMath.divide(-1, "alpha", alpha));
    }

    /**
     * Draws a Weibull value by inversion, as {@code weibullvariate(alpha, beta)} does. The result is libm-dependent.
     *
     * @param alpha the scale
     * @param beta the shape
     * @return a Weibull value
     * @throws IllegalArgumentException if {@code beta} is 0 or the power overflows; as in Python, the failed call consumes one {@link #random()}
     */
    public double weibullvariate(double alpha, double beta) {
        return alpha * PythonMath.pow(expovariate(), PythonMath.divide(1, "beta", beta));
    }

    /**
     * {@return a value of {@code binomialvariate(1, 0.5)}, as {@code binomialvariate()} draws it}
     */
    public long binomialvariate() {
        return binomialvariate(1, 0.5);
    }

    /**
     * {@return a value of {@code binomialvariate(n, 0.5)}, as {@code binomialvariate(n)} draws it}
     *
     * @param n the number of trials, 0 or more
     * @throws IllegalArgumentException if {@code n} is negative
     */
    public long binomialvariate(long n) {
        return binomialvariate(n, 0.5);
    }

    /**
     * Draws a binomial count, as {@code binomialvariate(n, p)} does since Python 3.12. A probability of 0 or 1 draws nothing.
     *
     * <p>If fewer than 10 of an outcome are expected, the method is the first waiting time algorithm of L. Devroye, "Non-Uniform Random Variate Generation", Springer, 1986. Otherwise it is BTRS, from W. Hörmann, "The Generation of Binomial Random Variates", Journal of Statistical Computation and Simulation 46(1), 1993.
     *
     * @param n the number of trials, 0 or more
     * @param p the probability of success, from 0 to 1
     * @return the number of successes, from 0 to {@code n}
     * @throws IllegalArgumentException if a parameter is out of range, or {@code p} is NaN and {@code n} is not 1
     */
    public long binomialvariate(long n, double p) {
        return PythonBinomial.next(bits(), n, p);
    }

    /** Inverts u for a triangle that has the share {@code rising} of its area before the mode. */
    private static double invertTriangle(double low, double high, double rising, double u) {
        return u > rising
                ? high + (low - high) * Math.sqrt((1 - u) * (1 - rising))
                : low + (high - low) * Math.sqrt(u * rising);
    }
}
