package dev.ransu.internal.noise.fill;

import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.NoiseField;
import java.util.Arrays;

/**
 * A box of points with whole coordinates, x fastest. Each coordinate is converted to a double exactly, so the values do
 * not depend on how the box is cut.
 */
public final class GridBlocks extends DomainBlocks {
    // A grid with shorter rows or smaller layers would leave most lanes idle, so its blocks are lists of points.
    private static final int MIN_WIDTH = 4;
    private static final int MIN_LAYER = 32;

    private static final double[] STEPS = new double[CoordinateBlock.MAX_WIDTH];

    static {
        Arrays.setAll(STEPS, i -> i);
    }

    private final long x;
    private final long y;
    private final long z;
    private final int width;
    private final int height;
    private final int depth;
    private final boolean isThin;

    // The size of a full block. It spans several layers only if it holds them whole, so that its rows are evenly
    // spaced in the output.
    private final int blockHeight;
    private final int blockDepth;

    public GridBlocks(int dimensions, long x, long y, long z, int width, int height, int depth) {
        super(dimensions, width);
        if (width < 0 || height < 0 || depth < 0) {
            throw new IllegalArgumentException(
                    "a grid's sides cannot be negative, and one is " + Math.min(width, Math.min(height, depth)));
        }
        if ((double) width * height * depth > 0x1p60) {
            throw new IllegalArgumentException("a grid has at most 2^60 points");
        }
        this.x = x;
        this.y = y;
        this.z = z;
        this.width = width;
        this.height = height;
        this.depth = depth;
        long layer = (long) width * height;
        isThin = dimensions > 1 && (width < MIN_WIDTH || layer < MIN_LAYER);
        blockHeight = Math.min(
                CoordinateBlock.MAX_SIZE / Math.clamp(width, 1, CoordinateBlock.MAX_WIDTH), CoordinateBlock.MAX_WIDTH);
        boolean holdsLayer = !isThin && layer > 0 && width <= CoordinateBlock.MAX_WIDTH && height <= blockHeight;
        blockDepth = holdsLayer ? Math.min(CoordinateBlock.MAX_SIZE / (int) layer, CoordinateBlock.MAX_WIDTH) : 1;
    }

    @Override
    public long size() {
        return (long) width * height * depth;
    }

    @Override
    void check(NoiseField field, int axis) {
        double first = (double) (axis == 0 ? x : axis == 1 ? y : z);
        field.checkCoordinate(axis, first);
        field.checkCoordinate(axis, first + (axis == 0 ? width : axis == 1 ? height : depth) - 1);
    }

    @Override
    long blockCount() {
        if (isThin) {
            return Math.ceilDiv(size(), CoordinateBlock.MAX_WIDTH);
        }
        return (long) Math.ceilDiv(width, CoordinateBlock.MAX_WIDTH)
                * Math.ceilDiv(height, blockHeight)
                * Math.ceilDiv(depth, blockDepth);
    }

    @Override
    long load(long index, CoordinateBlock block) {
        if (isThin) {
            return loadPoints(index * CoordinateBlock.MAX_WIDTH, block);
        }
        int across = Math.ceilDiv(width, CoordinateBlock.MAX_WIDTH);
        int down = Math.ceilDiv(height, blockHeight);
        int column = (int) (index % across) * CoordinateBlock.MAX_WIDTH;
        int row = (int) (index / across % down) * blockHeight;
        int layer = (int) (index / across / down) * blockDepth;
        int columns = Math.min(width - column, CoordinateBlock.MAX_WIDTH);
        if (dimensions == 1) {
            block.setList(dimensions, columns);
        } else {
            block.setGrid(
                    dimensions, columns, Math.min(height - row, blockHeight), Math.min(depth - layer, blockDepth));
        }
        countFrom((double) (x + column), block.coordinates(0), columns);
        countFrom((double) (y + row), block.coordinates(1), block.height());
        countFrom((double) (z + layer), block.coordinates(2), block.depth());
        return ((long) layer * height + row) * width + column;
    }

    private long loadPoints(long first, CoordinateBlock block) {
        int count = (int) Math.min(size() - first, CoordinateBlock.MAX_WIDTH);
        block.setList(dimensions, count);
        double[] xs = block.coordinates(0);
        double[] ys = block.coordinates(1);
        double[] zs = block.coordinates(2);
        long column = first % width;
        long row = first / width % height;
        long layer = first / width / height;
        for (int i = 0; i < count; i++) {
            xs[i] = (double) (x + column);
            ys[i] = (double) (y + row);
            zs[i] = (double) (z + layer);
            if (++column == width) {
                column = 0;
                if (++row == height) {
                    row = 0;
                    layer++;
                }
            }
        }
        return first;
    }

    /**
     * Writes consecutive whole numbers, which are exact within the limit on coordinates. Reading the steps from a table
     * lets C2 vectorize the loop.
     */
    private static void countFrom(double first, double[] coordinates, int count) {
        for (int i = 0; i < count; i++) {
            coordinates[i] = first + STEPS[i];
        }
    }
}
