package dev.ransu.noise;

import dev.ransu.internal.noise.fill.GridBlocks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line, rectangle or box of points with whole coordinates. Each value depends on its own point alone, so grids that
 * meet or overlap agree to the bit. Immutable.
 */
public final class Grid extends Domain {
    private final long x;
    private final long y;
    private final long z;
    private final int width;
    private final int height;
    private final int depth;

    private Grid(int dimension, long x, long y, long z, int width, int height, int depth) {
        super(new GridBlocks(dimension, x, y, z, width, height, depth));
        this.x = x;
        this.y = y;
        this.z = z;
        this.width = width;
        this.height = height;
        this.depth = depth;
    }

    /**
     * Returns a line.
     *
     * @param x the first point's x
     * @param width the number of points along x
     * @return the grid whose element {@code i} is {@code at(x + i)}
     * @throws IllegalArgumentException if the width is negative
     */
    public static Grid of(long x, int width) {
        return new Grid(1, x, 0, 0, width, 1, 1);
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
        return new Grid(2, x, y, 0, width, height, 1);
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
        return new Grid(3, x, y, z, width, height, depth);
    }

    /** {@return the first point's x} */
    public long x() {
        return x;
    }

    /** {@return the first point's y, or 0 for a line} */
    public long y() {
        return y;
    }

    /** {@return the first point's z, or 0 unless this is a box} */
    public long z() {
        return z;
    }

    /** {@return the number of points along x} */
    public int width() {
        return width;
    }

    /** {@return the number of points along y, or 1 for a line} */
    public int height() {
        return height;
    }

    /** {@return the number of points along z, or 1 unless this is a box} */
    public int depth() {
        return depth;
    }

    /** Returns whether the other is a grid with the same dimension, first point and sides. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && arguments().equals(grid.arguments());
    }

    @Override
    public int hashCode() {
        return arguments().hashCode();
    }

    /** Returns the factory's arguments, for people: {@code Grid[640, -128, 64, 64]}. */
    @Override
    public String toString() {
        return "Grid" + arguments();
    }

    private List<Number> arguments() {
        return switch (dimension()) {
            case 1 -> List.of(x, width);
            case 2 -> List.of(x, y, width, height);
            default -> List.of(x, y, z, width, height, depth);
        };
    }
}
