package dev.ransu.noise;

import dev.ransu.internal.noise.fill.PointBlocks;

/**
 * Points anywhere, with an array of coordinates for each axis. The arrays are not copied: each fill reads them afresh,
 * so they may change between fills but not during one.
 */
public final class Points extends Domain {
    private Points(double[]... axes) {
        super(new PointBlocks(axes));
    }

    /**
     * Returns points in one dimension.
     *
     * @param x each point's x
     * @return the points whose element {@code i} is {@code at(x[i])}
     */
    public static Points of(double[] x) {
        return new Points(x);
    }

    /**
     * Returns points in two dimensions.
     *
     * @param x each point's x
     * @param y each point's y
     * @return the points whose element {@code i} is {@code at(x[i], y[i])}
     * @throws IllegalArgumentException if the arrays differ in length
     */
    public static Points of(double[] x, double[] y) {
        return new Points(x, y);
    }

    /**
     * Returns points in three dimensions.
     *
     * @param x each point's x
     * @param y each point's y
     * @param z each point's z
     * @return the points whose element {@code i} is {@code at(x[i], y[i], z[i])}
     * @throws IllegalArgumentException if the arrays differ in length
     */
    public static Points of(double[] x, double[] y, double[] z) {
        return new Points(x, y, z);
    }
}
