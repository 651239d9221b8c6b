package dev.ransu.noise;

import dev.ransu.internal.noise.fill.GridPoints;
import dev.ransu.internal.seed.SplitMix;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A line, rectangle or box of evenly spaced points with whole coordinates. Each value depends on its own point alone, so
 * grids that meet or overlap agree to the bit. Immutable.
 *
 * <p>The factories describe a grid whose {@linkplain #step(long) step} is 1, and whose {@linkplain #order order} has x
 * fastest.
 */
public final class Grid extends Domain {
    private static final long[] UNIT_STEPS = {1, 1, 1, 1};
    private static final int[] X_FASTEST = {0, 1, 2, 3};

    // Each has an element for all four axes.
    private final long[] origin;
    private final int[] sizes;
    private final long[] steps;
    private final int[] order;

    private Grid(int dimension, long[] origin, int[] sizes, long[] steps, int[] order) {
        super(new GridPoints(dimension, origin, sizes, steps, order));
        this.origin = origin;
        this.sizes = sizes;
        this.steps = steps;
        this.order = order;
    }

    private Grid(int dimension, long[] origin, int... sizes) {
        this(dimension, origin, sizes, UNIT_STEPS, X_FASTEST);
    }

    /**
     * Returns a line. For a picture of a given size, write {@code of(0, 0, width, height)}.
     *
     * @param x the first point's x
     * @param width the number of points along x
     * @return the grid whose element {@code i} is {@code at(x + i)}
     * @throws IllegalArgumentException if the width is negative
     */
    public static Grid of(long x, int width) {
        return new Grid(1, new long[] {x, 0, 0, 0}, width, 1, 1, 1);
    }

    /**
     * Returns a rectangle.
     *
     * @param x the first point's x
     * @param y the first point's y
     * @param width the number of points along x
     * @param height the number of points along y
     * @return the grid whose element {@code j * width + i} is {@code at(x + i, y + j)}
     * @throws IllegalArgumentException if a side is negative, or there are more than 2^60 points
     */
    public static Grid of(long x, long y, int width, int height) {
        return new Grid(2, new long[] {x, y, 0, 0}, width, height, 1, 1);
    }

    /**
     * Returns a box.
     *
     * @param x the first point's x
     * @param y the first point's y
     * @param z the first point's z
     * @param width the number of points along x
     * @param height the number of points along y
     * @param depth the number of points along z
     * @return the grid whose element {@code (k * height + j) * width + i} is {@code at(x + i, y + j, z + k)}
     * @throws IllegalArgumentException if a side is negative, or there are more than 2^60 points
     */
    public static Grid of(long x, long y, long z, int width, int height, int depth) {
        return new Grid(3, new long[] {x, y, z, 0}, width, height, depth, 1);
    }

    /**
     * Returns a series of boxes in four dimensions.
     *
     * @param x the first point's x
     * @param y the first point's y
     * @param z the first point's z
     * @param w the first point's w
     * @param width the number of points along x
     * @param height the number of points along y
     * @param depth the number of points along z
     * @param boxes the number of points along w
     * @return the grid whose element {@code ((l * depth + k) * height + j) * width + i} is {@code at(x + i, y + j, z + k,
     *     w + l)}
     * @throws IllegalArgumentException if a side is negative, or there are more than 2^60 points
     */
    public static Grid of(long x, long y, long z, long w, int width, int height, int depth, int boxes) {
        return new Grid(4, new long[] {x, y, z, w}, width, height, depth, boxes);
    }

    /**
     * Sets the distance between neighbouring points, for a coarser level of detail. The first point and the number of
     * points stay as they are, so the values are among those of the fine grid.
     *
     * @param step the distance along every axis, at least 1
     * @return the grid whose element (i, j) is {@code at(x + step * i, y + step * j)}, and likewise in other dimensions
     * @throws IllegalArgumentException if the step is less than 1
     */
    public Grid step(long step) {
        long[] all = new long[dimension()];
        Arrays.fill(all, step);
        return steps(all);
    }

    /**
     * Like {@link #step(long)}, with a distance for each axis.
     *
     * @param steps one for each of the grid's axes, from x on
     * @return the changed grid
     * @throws IllegalArgumentException if a step is less than 1, or their number is not the grid's dimension
     */
    public Grid steps(long... steps) {
        if (steps.length != dimension()) {
            throw new IllegalArgumentException(
                    "a grid needs a step for each of its " + dimension() + " axes, not " + steps.length + " steps");
        }
        long[] all = UNIT_STEPS.clone();
        System.arraycopy(steps, 0, all, 0, steps.length);
        return new Grid(dimension(), origin, sizes, all, order);
    }

    /**
     * Sets the order of the points in the output. With {@code order(Y, X, Z)}, each column along y is contiguous, and the
     * point (i, j, k) is element {@code (k * width + i) * height + j}.
     *
     * @param fastestFirst each of the grid's axes once, starting with the one along which neighbours are adjacent
     * @return a grid of the same points
     * @throws IllegalArgumentException if an axis is missing, repeated or not the grid's
     */
    public Grid order(Axis... fastestFirst) {
        int[] all = X_FASTEST.clone();
        int seen = 0;
        for (int i = 0; i < Math.min(fastestFirst.length, all.length); i++) {
            all[i] = fastestFirst[i].index;
            seen |= 1 << all[i];
        }
        if (fastestFirst.length != dimension() || seen != (1 << dimension()) - 1) {
            throw new IllegalArgumentException("this grid's order must name each of "
                    + List.of(Axis.values()).subList(0, dimension()) + " once, and is " + List.of(fastestFirst));
        }
        return new Grid(dimension(), origin, sizes, steps, all);
    }

    /** {@return the first point's x} */
    public long x() {
        return origin[0];
    }

    /** {@return the first point's y, or 0 for a line} */
    public long y() {
        return origin[1];
    }

    /** {@return the first point's z, or 0 for a line or a rectangle} */
    public long z() {
        return origin[2];
    }

    /** {@return the number of points along x} */
    public int width() {
        return sizes[0];
    }

    /** {@return the number of points along y, or 1 for a line} */
    public int height() {
        return sizes[1];
    }

    /** {@return the number of points along z, or 1 for a line or a rectangle} */
    public int depth() {
        return sizes[2];
    }

    /**
     * Returns a coordinate of the first point.
     *
     * @param axis any axis
     * @return the coordinate, or 0 if the grid lacks that axis
     */
    public long origin(Axis axis) {
        return origin[axis.index];
    }

    /**
     * Returns the number of points along an axis.
     *
     * @param axis any axis
     * @return that number, or 1 if the grid lacks the axis
     */
    public int size(Axis axis) {
        return sizes[axis.index];
    }

    /**
     * Returns the distance between neighbouring points along an axis.
     *
     * @param axis any axis
     * @return the step, which is 1 unless set
     */
    public long step(Axis axis) {
        return steps[axis.index];
    }

    /**
     * Returns the distance between neighbouring points in the output.
     *
     * @param axis any axis
     * @return how far an index moves for each point along that axis
     */
    public long stride(Axis axis) {
        return set.stride(axis.index);
    }

    /** Returns whether the other is a grid with the same dimension, first point, sides, steps and order. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid
                && dimension() == grid.dimension()
                && Arrays.equals(origin, grid.origin)
                && Arrays.equals(sizes, grid.sizes)
                && Arrays.equals(steps, grid.steps)
                && Arrays.equals(order, grid.order);
    }

    @Override
    public int hashCode() {
        // The chunks of a world differ by small multiples of their size, which a multiplier of 31 would often confuse.
        long hash = Arrays.hashCode(sizes) + steps[0];
        for (long coordinate : origin) {
            hash = (hash + coordinate) * SplitMix.GAMMA;
        }
        return Long.hashCode(hash);
    }

    /** Returns the factory's arguments and any settings, for people: {@code Grid[640, -128, 64, 64]}. */
    @Override
    @SuppressWarnings("EnumOrdinal")
    public String toString() {
        int axes = dimension();
        LongStream arguments = LongStream.concat(
                Arrays.stream(origin, 0, axes), Arrays.stream(sizes, 0, axes).asLongStream());
        String text = "Grid" + arguments.boxed().toList();
        if (!Arrays.equals(steps, UNIT_STEPS)) {
            text += ".steps" + Arrays.toString(Arrays.copyOf(steps, axes));
        }
        if (!Arrays.equals(order, X_FASTEST)) {
            text += ".order"
                    + Arrays.stream(order, 0, axes)
                            .mapToObj(i -> Axis.values()[i])
                            .toList();
        }
        return text;
    }
}
