package dev.ransu.cli.noise;

import dev.ransu.noise.Grid;

/** A grid whose points have the first {@code dimensions} of these coordinates. */
record Box(int dimensions, long x, long y, long z, int width, int height, int depth) {
    long size() {
        return (long) width * height * depth;
    }

    Grid grid() {
        return switch (dimensions) {
            case 1 -> Grid.of(x, width);
            case 2 -> Grid.of(x, y, width, height);
            default -> Grid.of(x, y, z, width, height, depth);
        };
    }

    /** Sets {@code point} to the coordinates of an element. */
    void locate(long index, double[] point) {
        long row = index / width;
        point[0] = (double) x + (double) (index % width);
        if (dimensions > 1) {
            point[1] = (double) y + (double) (row % height);
        }
        if (dimensions > 2) {
            long slice = row / height;
            point[2] = (double) z + (double) slice;
        }
    }

    /** The rows, or the part of one, that start at element {@code first} and hold at most {@code most} elements. */
    Box piece(long first, int most) {
        int column = (int) (first % width);
        int row = (int) (first / width % height);
        long slice = first / width / height;
        int columns = Math.min(width - column, most);
        int rows = columns < width ? 1 : Math.min(height - row, most / width);
        return new Box(dimensions, x + column, y + row, z + slice, columns, rows, 1);
    }
}
