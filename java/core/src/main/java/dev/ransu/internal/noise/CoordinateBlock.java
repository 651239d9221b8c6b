package dev.ransu.internal.noise;

import dev.ransu.internal.memory.WorkArea;
import java.util.Arrays;

/**
 * The points that a kernel takes in one call, in one of two shapes.
 *
 * <ul>
 *   <li>A grid has a point for every combination of its x, y and z coordinates. Its rows are numbered consecutively
 *       through all its layers.
 *   <li>A list is a single row, in which each point has its own x, y and z.
 * </ul>
 */
public final class CoordinateBlock {
    /** The most coordinates along any axis. */
    public static final int MAX_WIDTH = 512;

    /** The most points: enough to amortize the work for each column, and few enough that their sums stay in L2. */
    public static final int MAX_SIZE = 1 << 15;

    private static final WorkArea.Kind<CoordinateBlock> SCRATCH = new WorkArea.Kind<>(CoordinateBlock::new);

    private final double[][] coordinates = new double[3][MAX_WIDTH];
    private int dimensions;
    private boolean isGrid;
    private int width;
    private int height;
    private int depth;

    /** Borrows a block, whose shape and coordinates the caller must set. */
    public static CoordinateBlock borrow(WorkArea work) {
        return work.borrow(SCRATCH);
    }

    /** Makes this a grid, whose coordinates the caller then writes. */
    public void setGrid(int axes, int columns, int rows, int layers) {
        dimensions = axes;
        isGrid = true;
        width = columns;
        height = rows;
        depth = layers;
    }

    /** Makes this a list, whose coordinates the caller then writes. */
    public void setList(int axes, int count) {
        setGrid(axes, count, 1, 1);
        isGrid = false;
    }

    /** Makes this a copy of another block. */
    public void copy(CoordinateBlock other) {
        setGrid(other.dimensions, other.width, other.height, other.depth);
        isGrid = other.isGrid;
        for (int axis = 0; axis < dimensions; axis++) {
            System.arraycopy(other.coordinates[axis], 0, coordinates[axis], 0, count(axis));
        }
    }

    /**
     * Makes this a list of the points in another block's rows, from row {@code first} on. It takes as many rows as fit
     * if they are contiguous in the output, and otherwise one.
     *
     * @param stride the distance between the other block's rows in the output
     * @return the number of rows taken
     */
    public int copyRows(CoordinateBlock other, int first, int stride) {
        int rows = stride == other.width ? Math.min(other.rows() - first, MAX_WIDTH / other.width) : 1;
        setList(other.dimensions, rows * other.width);
        for (int axis = 0; axis < dimensions; axis++) {
            for (int row = first, at = 0; at < width; row++, at += other.width) {
                if (axis == 0 || !other.isGrid) {
                    System.arraycopy(other.coordinates[axis], 0, coordinates[axis], at, other.width);
                } else {
                    Arrays.fill(coordinates[axis], at, at + other.width, other.coordinate(axis, 0, row));
                }
            }
        }
        return rows;
    }

    public int dimensions() {
        return dimensions;
    }

    public boolean isGrid() {
        return isGrid;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int depth() {
        return depth;
    }

    /** The number of rows in all layers together. */
    public int rows() {
        return height * depth;
    }

    /** The number of points. */
    public int size() {
        return width * rows();
    }

    /** The number of coordinates along an axis. */
    public int count(int axis) {
        return axis == 0 || !isGrid ? width : axis == 1 ? height : depth;
    }

    /**
     * The block's own array of the coordinates along an axis. Its length is always {@link #MAX_WIDTH}, so a kernel may
     * read whole vectors past the last coordinate.
     */
    public double[] coordinates(int axis) {
        return coordinates[axis];
    }

    /** One coordinate of one point. */
    public double coordinate(int axis, int column, int row) {
        return coordinates[axis][axis == 0 || !isGrid ? column : axis == 1 ? row % height : row / height];
    }
}
