package dev.ransu.internal.noise;

import java.util.Arrays;

/**
 * The coordinates that a kernel takes in one call. A grid has a point for each x with each y and each z, and its rows are
 * numbered on through its layers; otherwise the block is one row of points, each with its own x, y and z.
 */
final class Block {
    /** No side is longer. */
    static final int MAX_WIDTH = 512;
    /** Large enough to spread the cost of the columns, and small enough to stay in L2 while the octaves add up. */
    static final int MAX_SIZE = 1 << 15;

    /** Always of full length, so that kernels may read whole vectors past the last point. */
    final double[][] coordinates = new double[3][MAX_WIDTH];

    int dimensions;
    boolean isGrid;
    int width;
    int height;
    int depth;

    void setGrid(int axes, int columns, int rows, int layers) {
        dimensions = axes;
        isGrid = true;
        width = columns;
        height = rows;
        depth = layers;
    }

    void setPoints(int axes, int count) {
        setGrid(axes, count, 1, 1);
        isGrid = false;
    }

    void copy(Block other) {
        setGrid(other.dimensions, other.width, other.height, other.depth);
        isGrid = other.isGrid;
        for (int axis = 0; axis < dimensions; axis++) {
            System.arraycopy(other.coordinates[axis], 0, coordinates[axis], 0, count(axis));
        }
    }

    /**
     * Becomes the points of another block's row, and of as many more as fit if they follow it without a gap in the
     * output. Returns the number of rows taken.
     */
    int copyRows(Block other, int first, int stride) {
        int rows = stride == other.width ? Math.min(other.rows() - first, MAX_WIDTH / other.width) : 1;
        setPoints(other.dimensions, rows * other.width);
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

    /** In all layers together. */
    int rows() {
        return height * depth;
    }

    /** How many coordinates the axis has. */
    int count(int axis) {
        return axis == 0 || !isGrid ? width : axis == 1 ? height : depth;
    }

    double coordinate(int axis, int column, int row) {
        return coordinates[axis][axis == 0 || !isGrid ? column : axis == 1 ? row % height : row / height];
    }
}
