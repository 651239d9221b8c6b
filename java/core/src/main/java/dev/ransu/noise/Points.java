package dev.ransu.noise;

import dev.ransu.internal.noise.fill.ListedPoints;

/**
 * Points anywhere, with an array of coordinates for each axis. The arrays are not copied: each fill reads them afresh,
 * so they may change between fills but not during one.
 */
public final class Points extends Domain {
    private final double[][] axes;

    private Points(double[]... axes) {
        super(new ListedPoints(axes));
        this.axes = axes;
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

    /**
     * Returns points in four dimensions.
     *
     * @param x each point's x
     * @param y each point's y
     * @param z each point's z
     * @param w each point's w
     * @return the points whose element {@code i} is {@code at(x[i], y[i], z[i], w[i])}
     * @throws IllegalArgumentException if the arrays differ in length
     */
    public static Points of(double[] x, double[] y, double[] z, double[] w) {
        return new Points(x, y, z, w);
    }

    /**
     * Returns points in two dimensions, from a copy of coordinates that are floats.
     *
     * @param x each point's x
     * @param y each point's y
     * @return the points whose element {@code i} is {@code at(x[i], y[i])}
     * @throws IllegalArgumentException if the arrays differ in length
     */
    public static Points copyOf(float[] x, float[] y) {
        return new Points(widen(x), widen(y));
    }

    /**
     * Returns points in three dimensions, from a copy of coordinates that are floats.
     *
     * @param x each point's x
     * @param y each point's y
     * @param z each point's z
     * @return the points whose element {@code i} is {@code at(x[i], y[i], z[i])}
     * @throws IllegalArgumentException if the arrays differ in length
     */
    public static Points copyOf(float[] x, float[] y, float[] z) {
        return new Points(widen(x), widen(y), widen(z));
    }

    /**
     * Returns the points' coordinates along an axis.
     *
     * @param axis which coordinates
     * @return the array itself, not a copy
     * @throws IllegalArgumentException if the points lack that axis
     */
    public double[] coordinates(Axis axis) {
        if (axis.index >= axes.length) {
            throw new IllegalArgumentException("points in " + axes.length + " dimensions have no axis " + axis);
        }
        return axes[axis.index];
    }

    /**
     * Returns one point's x.
     *
     * @param index the point's index
     * @return the coordinate
     * @throws IndexOutOfBoundsException if there is no such point
     */
    public double x(int index) {
        return coordinates(Axis.X)[index];
    }

    /**
     * Returns one point's y.
     *
     * @param index the point's index
     * @return the coordinate
     * @throws IndexOutOfBoundsException if there is no such point
     * @throws IllegalArgumentException if the points have no y
     */
    public double y(int index) {
        return coordinates(Axis.Y)[index];
    }

    /**
     * Returns one point's z.
     *
     * @param index the point's index
     * @return the coordinate
     * @throws IndexOutOfBoundsException if there is no such point
     * @throws IllegalArgumentException if the points have no z
     */
    public double z(int index) {
        return coordinates(Axis.Z)[index];
    }

    /** Gives the number of points and of dimensions, for people to read. */
    @Override
    public String toString() {
        return size() + " points in " + dimension() + "D";
    }

    static double[] widen(float[] floats) {
        double[] doubles = new double[floats.length];
        for (int i = 0; i < floats.length; i++) {
            doubles[i] = floats[i];
        }
        return doubles;
    }
}
