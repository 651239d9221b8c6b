package dev.ransu.noise;

import dev.ransu.internal.noise.PointLayout;

/**
 * Points anywhere, with an array of coordinates for each axis. The arrays are not copied: each fill reads them afresh, so
 * they may change between fills but not during one.
 */
public final class Points extends Domain {
    private Points(double[]... axes) {
        super(new PointLayout(axes));
    }

    /** Returns the points whose element {@code i} is {@code at(x[i])}. */
    public static Points of(double[] x) {
        return new Points(x);
    }

    /**
     * Returns the points whose element {@code i} is {@code at(x[i], y[i])}.
     *
     * @throws IllegalArgumentException if the arrays differ in length
     */
    public static Points of(double[] x, double[] y) {
        return new Points(x, y);
    }

    /**
     * Returns the points whose element {@code i} is {@code at(x[i], y[i], z[i])}.
     *
     * @throws IllegalArgumentException if the arrays differ in length
     */
    public static Points of(double[] x, double[] y, double[] z) {
        return new Points(x, y, z);
    }
}
