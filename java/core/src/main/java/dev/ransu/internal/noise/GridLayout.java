package dev.ransu.internal.noise;

import java.util.Arrays;

/** A box of whole-numbered points, x fastest. Each coordinate is converted on its own, so no cut changes a bit. */
public final class GridLayout extends Layout {
    // A grid with shorter rows or smaller layers would leave most lanes idle, so it goes to the kernels as points.
    private static final int LEAST_WIDTH = 4;
    private static final int LEAST_LAYER = 32;

    private static final double[] STEPS = new double[Block.MAX_WIDTH];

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
    // The most that a block has. It has several layers only if they are whole, so that all its rows are a stride apart.
    private final int blockHeight;
    private final int blockDepth;

    public GridLayout(int dimensions, long x, long y, long z, int width, int height, int depth) {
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
        isThin = dimensions > 1 && (width < LEAST_WIDTH || layer < LEAST_LAYER);
        blockHeight = Math.min(Block.MAX_SIZE / Math.clamp(width, 1, Block.MAX_WIDTH), Block.MAX_WIDTH);
        boolean holdsLayer = !isThin && layer > 0 && width <= Block.MAX_WIDTH && height <= blockHeight;
        blockDepth = holdsLayer ? Math.min(Block.MAX_SIZE / (int) layer, Block.MAX_WIDTH) : 1;
    }

    @Override
    public long size() {
        return (long) width * height * depth;
    }

    @Override
    void check(Field field, int axis) {
        double first = (double) (axis == 0 ? x : axis == 1 ? y : z);
        field.checkCoordinate(axis, first);
        field.checkCoordinate(axis, first + (axis == 0 ? width : axis == 1 ? height : depth) - 1);
    }

    @Override
    long blocks() {
        if (isThin) {
            return Math.ceilDiv(size(), Block.MAX_WIDTH);
        }
        return (long) Math.ceilDiv(width, Block.MAX_WIDTH)
                * Math.ceilDiv(height, blockHeight)
                * Math.ceilDiv(depth, blockDepth);
    }

    @Override
    long load(long index, Block block) {
        if (isThin) {
            return loadPoints(index * Block.MAX_WIDTH, block);
        }
        int across = Math.ceilDiv(width, Block.MAX_WIDTH);
        int down = Math.ceilDiv(height, blockHeight);
        int column = (int) (index % across) * Block.MAX_WIDTH;
        int row = (int) (index / across % down) * blockHeight;
        int layer = (int) (index / across / down) * blockDepth;
        int columns = Math.min(width - column, Block.MAX_WIDTH);
        if (dimensions == 1) {
            block.setPoints(dimensions, columns);
        } else {
            block.setGrid(
                    dimensions, columns, Math.min(height - row, blockHeight), Math.min(depth - layer, blockDepth));
        }
        countFrom((double) (x + column), block.coordinates[0], columns);
        countFrom((double) (y + row), block.coordinates[1], block.height);
        countFrom((double) (z + layer), block.coordinates[2], block.depth);
        return ((long) layer * height + row) * width + column;
    }

    private long loadPoints(long first, Block block) {
        int count = (int) Math.min(size() - first, Block.MAX_WIDTH);
        block.setPoints(dimensions, count);
        double[] xs = block.coordinates[0];
        double[] ys = block.coordinates[1];
        double[] zs = block.coordinates[2];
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

    /** Exact, within the limit on coordinates. The table lets the compiler vectorise the loop. */
    private static void countFrom(double first, double[] coordinates, int count) {
        for (int i = 0; i < count; i++) {
            coordinates[i] = first + STEPS[i];
        }
    }
}
