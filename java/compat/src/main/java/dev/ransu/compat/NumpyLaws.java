package dev.ransu.compat;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/** The continuous laws that {@link NumpyGenerator} and {@link NumpyRandomState} share, on their own normals and exponentials. */
abstract sealed class NumpyLaws extends NumpyDiscreteLaws permits NumpyGenerator, NumpyRandomState {
    /** How many normals are made before they are scaled. They stay in the L2 cache. */
    private static final int CHUNK = 32_768;

    /** Fills a range with successive values of {@link #standardNormal()}. */
    abstract void fillNormals(double[] out, int from, int to);

    /** {@return a value of {@code uniform(0, 1)}, as {@code uniform()} draws it} */
    public double uniform() {
        return uniform(0, 1);
    }

    /**
     * Draws a value between two bounds, as {@code uniform(low, high)} does.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, which only rounding can reach; for {@code RandomState} it may be the smaller
     * @return {@code low + (high - low) * u}, for a uniform u in [0, 1)
     * @throws IllegalArgumentException if {@code high - low} is not finite, or for {@code Generator} is negative
     */
    public double uniform(double low, double high) {
        return low + width(low, high) * bits().nextDouble();
    }

    /**
     * Fills an array with the values of {@code uniform(low, high, out.length)}.
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, which only rounding can reach; for {@code RandomState} it may be the smaller
     * @param out the array to fill
     * @throws IllegalArgumentException if {@code high - low} is not finite, or for {@code Generator} is negative
     */
    public void uniform(double low, double high, double[] out) {
        double width = width(low, high);
        bits().rng.fill(out);
        shiftAndScale(out, 0, out.length, low, width);
    }

    /**
     * {@return a new array with the values of {@code uniform(low, high, size)}}
     *
     * @param low the lower bound, inclusive
     * @param high the upper bound, which only rounding can reach; for {@code RandomState} it may be the smaller
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or {@code high - low} is not finite, or for {@code Generator} is negative
     */
    public double[] uniform(double low, double high, int size) {
        return doubles(size, out -> uniform(low, high, out));
    }

    /**
     * Draws a normal value, as {@code standard_normal()} does.
     *
     * @return a normal value with mean 0 and standard deviation 1
     */
    public abstract double standardNormal();

    /**
     * Fills an array with the values of {@code standard_normal(out.length)}.
     *
     * @param out the array to fill
     */
    public void standardNormal(double[] out) {
        standardNormal(out, 0, out.length);
    }

    /**
     * Fills part of an array with the values of {@code standard_normal(length)}.
     *
     * @param out the array to write to
     * @param offset the index of the first element to write
     * @param length the number of elements to write
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    public void standardNormal(double[] out, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, out.length);
        fillNormals(out, offset, offset + length);
    }

    /**
     * {@return a new array with the values of {@code standard_normal(size)}}
     *
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative
     */
    public double[] standardNormal(int size) {
        return doubles(size, out -> standardNormal(out));
    }

    /** {@return a value of {@code normal(0, 1)}, as {@code normal()} draws it} */
    public double normal() {
        return normal(0, 1);
    }

    /**
     * Draws a normal value, as {@code normal(loc, scale)} does. It is libm-dependent where {@link #standardNormal()} is.
     *
     * @param loc the mean
     * @param scale the standard deviation, 0 or more
     * @return {@code loc + scale * standardNormal()}
     * @throws IllegalArgumentException if {@code scale} is negative or -0.0
     */
    public double normal(double loc, double scale) {
        NumpyBits.checkNotNegative("scale", scale);
        return loc + scale * standardNormal();
    }

    /**
     * Fills an array with the values of {@code normal(loc, scale, out.length)}.
     *
     * @param loc the mean
     * @param scale the standard deviation, 0 or more
     * @param out the array to fill
     * @throws IllegalArgumentException if {@code scale} is negative or -0.0
     */
    public void normal(double loc, double scale, double[] out) {
        normal(loc, scale, out, 0, out.length);
    }

    /**
     * Fills part of an array with the values of {@code normal(loc, scale, length)}.
     *
     * @param loc the mean
     * @param scale the standard deviation, 0 or more
     * @param out the array to write to
     * @param offset the index of the first element to write
     * @param length the number of elements to write
     * @throws IllegalArgumentException if {@code scale} is negative or -0.0
     * @throws IndexOutOfBoundsException if the range is not inside the array
     */
    public void normal(double loc, double scale, double[] out, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, out.length);
        NumpyBits.checkNotNegative("scale", scale);
        for (int at = offset, count; at < offset + length; at += count) {
            count = Math.min(offset + length - at, CHUNK);
            fillNormals(out, at, at + count);
            shiftAndScale(out, at, at + count, loc, scale);
        }
    }

    /**
     * {@return a new array with the values of {@code normal(loc, scale, size)}}
     *
     * @param loc the mean
     * @param scale the standard deviation, 0 or more
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or {@code scale} is negative or -0.0
     */
    public double[] normal(double loc, double scale, int size) {
        return doubles(size, out -> normal(loc, scale, out));
    }

    /** {@return a value of {@code lognormal(0, 1)}, as {@code lognormal()} draws it} */
    public double lognormal() {
        return lognormal(0, 1);
    }

    /**
     * Draws a log-normal value, as {@code lognormal(mean, sigma)} does. The result is libm-dependent.
     *
     * @param mean the mean of the logarithm
     * @param sigma the standard deviation of the logarithm, 0 or more
     * @return the exponential of {@code normal(mean, sigma)}
     * @throws IllegalArgumentException if {@code sigma} is negative or -0.0
     */
    public double lognormal(double mean, double sigma) {
        NumpyBits.checkNotNegative("sigma", sigma);
        return RoundedMath.exp(normal(mean, sigma));
    }

    /**
     * Fills an array with the values of {@code lognormal(mean, sigma, out.length)}.
     *
     * @param mean the mean of the logarithm
     * @param sigma the standard deviation of the logarithm, 0 or more
     * @param out the array to fill
     * @throws IllegalArgumentException if {@code sigma} is negative or -0.0
     */
    public void lognormal(double mean, double sigma, double[] out) {
        NumpyBits.checkNotNegative("sigma", sigma);
        normal(mean, sigma, out);
        for (int i = 0; i < out.length; i++) {
            out[i] = RoundedMath.exp(out[i]);
        }
    }

    /**
     * {@return a new array with the values of {@code lognormal(mean, sigma, size)}}
     *
     * @param mean the mean of the logarithm
     * @param sigma the standard deviation of the logarithm, 0 or more
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or {@code sigma} is negative or -0.0
     */
    public double[] lognormal(double mean, double sigma, int size) {
        return doubles(size, out -> lognormal(mean, sigma, out));
    }

    /**
     * Draws an exponential value, as {@code standard_exponential()} does.
     *
     * @return an exponential value with mean 1
     */
    public abstract double standardExponential();

    /**
     * Fills an array with the values of {@code standard_exponential(out.length)}.
     *
     * @param out the array to fill
     */
    public void standardExponential(double[] out) {
        exponential(1, out);
    }

    /**
     * {@return a new array with the values of {@code standard_exponential(size)}}
     *
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative
     */
    public double[] standardExponential(int size) {
        return doubles(size, out -> standardExponential(out));
    }

    /** {@return a value of {@code exponential(1)}, as {@code exponential()} draws it} */
    public double exponential() {
        return exponential(1);
    }

    /**
     * Draws an exponential value, as {@code exponential(scale)} does. It is libm-dependent where {@link #standardExponential()} is.
     *
     * @param scale the mean, 0 or more
     * @return {@code scale * standardExponential()}
     * @throws IllegalArgumentException if {@code scale} is negative or -0.0
     */
    public double exponential(double scale) {
        NumpyBits.checkNotNegative("scale", scale);
        return scale * standardExponential();
    }

    /**
     * Fills an array with the values of {@code exponential(scale, out.length)}.
     *
     * @param scale the mean, 0 or more
     * @param out the array to fill
     * @throws IllegalArgumentException if {@code scale} is negative or -0.0
     */
    public void exponential(double scale, double[] out) {
        NumpyBits.checkNotNegative("scale", scale);
        for (int i = 0; i < out.length; i++) {
            out[i] = scale * standardExponential();
        }
    }

    /**
     * {@return a new array with the values of {@code exponential(scale, size)}}
     *
     * @param scale the mean, 0 or more
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or {@code scale} is negative or -0.0
     */
    public double[] exponential(double scale, int size) {
        return doubles(size, out -> exponential(scale, out));
    }

    /**
     * Draws a gamma value, as {@code standard_gamma(shape)} does. A shape of 0 draws nothing. The result is libm-dependent.
     *
     * <p>Shapes above 1 use G. Marsaglia and W. W. Tsang, "A Simple Method for Generating Gamma Variables", ACM Transactions on Mathematical Software 26(3), 2000.
     *
     * @param shape the shape, 0 or more
     * @return a gamma value with scale 1
     * @throws IllegalArgumentException if {@code shape} is negative or -0.0
     */
    public double standardGamma(double shape) {
        return new NumpyGamma(this, shape).getAsDouble();
    }

    /**
     * Fills an array with the values of {@code standard_gamma(shape, out.length)}.
     *
     * @param shape the shape, 0 or more
     * @param out the array to fill
     * @throws IllegalArgumentException if {@code shape} is negative or -0.0
     */
    public void standardGamma(double shape, double[] out) {
        gamma(shape, 1, out);
    }

    /**
     * {@return a new array with the values of {@code standard_gamma(shape, size)}}
     *
     * @param shape the shape, 0 or more
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or {@code shape} is negative or -0.0
     */
    public double[] standardGamma(double shape, int size) {
        return doubles(size, out -> standardGamma(shape, out));
    }

    /**
     * {@return a value of {@code gamma(shape, 1)}, as {@code gamma(shape)} draws it}
     *
     * @param shape the shape, 0 or more
     * @throws IllegalArgumentException if {@code shape} is negative or -0.0
     */
    public double gamma(double shape) {
        return standardGamma(shape);
    }

    /**
     * Draws a gamma value, as {@code gamma(shape, scale)} does. The result is libm-dependent.
     *
     * @param shape the shape, 0 or more
     * @param scale the scale, 0 or more
     * @return {@code scale * standardGamma(shape)}
     * @throws IllegalArgumentException if a parameter is negative or -0.0
     */
    public double gamma(double shape, double scale) {
        NumpyBits.checkNotNegative("scale", scale);
        return scale * standardGamma(shape);
    }

    /**
     * Fills an array with the values of {@code gamma(shape, scale, out.length)}.
     *
     * @param shape the shape, 0 or more
     * @param scale the scale, 0 or more
     * @param out the array to fill
     * @throws IllegalArgumentException if a parameter is negative or -0.0
     */
    public void gamma(double shape, double scale, double[] out) {
        NumpyBits.checkNotNegative("scale", scale);
        NumpyGamma law = new NumpyGamma(this, shape);
        for (int i = 0; i < out.length; i++) {
            out[i] = scale * law.getAsDouble();
        }
    }

    /**
     * {@return a new array with the values of {@code gamma(shape, scale, size)}}
     *
     * @param shape the shape, 0 or more
     * @param scale the scale, 0 or more
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or a parameter is negative or -0.0
     */
    public double[] gamma(double shape, double scale, int size) {
        return doubles(size, out -> gamma(shape, scale, out));
    }

    /**
     * Draws a beta value, as {@code beta(a, b)} does. The result is libm-dependent.
     *
     * <p>If neither shape is above 1, NumPy uses M. D. Jöhnk, "Erzeugung von betaverteilten und gammaverteilten Zufallszahlen", Metrika 8, 1964.
     *
     * @param a the first shape, above 0
     * @param b the second shape, above 0
     * @return a value from 0 to 1, with mean {@code a / (a + b)}
     * @throws IllegalArgumentException if a shape is 0 or less
     */
    public double beta(double a, double b) {
        return NumpyBeta.of(this, a, b).getAsDouble();
    }

    /**
     * Fills an array with the values of {@code beta(a, b, out.length)}.
     *
     * @param a the first shape, above 0
     * @param b the second shape, above 0
     * @param out the array to fill
     * @throws IllegalArgumentException if a shape is 0 or less
     */
    public void beta(double a, double b, double[] out) {
        DoubleSupplier law = NumpyBeta.of(this, a, b);
        Arrays.setAll(out, _ -> law.getAsDouble());
    }

    /**
     * {@return a new array with the values of {@code beta(a, b, size)}}
     *
     * @param a the first shape, above 0
     * @param b the second shape, above 0
     * @param size the number of values, 0 or more
     * @throws IllegalArgumentException if {@code size} is negative, or a shape is 0 or less
     */
    public double[] beta(double a, double b, int size) {
        return doubles(size, out -> beta(a, b, out));
    }

    static double[] doubles(int size, Consumer<double[]> fill) {
        double[] values = new double[HostChecks.notNegative("size", size)];
        fill.accept(values);
        return values;
    }

    private double width(double low, double high) {
        double width = high - low;
        if (!isLegacy()) {
            NumpyBits.checkNotNegative("high - low", width);
        }
        if (!Double.isFinite(width)) {
            throw new IllegalArgumentException("the range from " + low + " to " + high + " has no finite width");
        }
        return width;
    }

    private static void shiftAndScale(double[] values, int from, int to, double shift, double scale) {
        for (int i = from; i < to; i++) {
            values[i] = shift + scale * values[i];
        }
    }
}
