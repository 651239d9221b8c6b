package dev.ransu.internal.noise;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Points whose coordinates are in the caller's arrays, one array for each axis. */
public final class PointLayout extends Layout {
    final double[][] axes;

    public PointLayout(double[]... axes) {
        super(axes.length, 0);
        for (double[] axis : axes) {
            if (axis.length != axes[0].length) {
                throw new IllegalArgumentException(
                        "the arrays of coordinates differ in length: " + axes[0].length + " and " + axis.length);
            }
        }
        this.axes = axes;
    }

    @Override
    public long size() {
        return axes[0].length;
    }

    @Override
    void check(Field field, int axis) {
        if (exceeds(axes[axis], field.limit(axis))) {
            for (double coordinate : axes[axis]) {
                field.checkCoordinate(axis, coordinate);
            }
        }
    }

    /** Compares bits, which orders NaN above every number. C2 vectorises the loop if it loads them as longs. */
    private static boolean exceeds(double[] coordinates, double limit) {
        MemorySegment bits = MemorySegment.ofArray(coordinates);
        long limitBits = Double.doubleToRawLongBits(limit);
        long signs = 0;
        for (int i = 0; i < coordinates.length; i++) {
            signs |= limitBits - (bits.getAtIndex(ValueLayout.JAVA_LONG_UNALIGNED, i) & Long.MAX_VALUE);
        }
        return signs < 0;
    }

    @Override
    long blocks() {
        return Math.ceilDiv(size(), Block.MAX_WIDTH);
    }

    @Override
    long load(long index, Block block) {
        int first = start(index);
        block.setPoints(dimensions, start(index + 1) - first);
        for (int axis = 0; axis < dimensions; axis++) {
            System.arraycopy(axes[axis], first, block.coordinates[axis], 0, block.width);
        }
        return first;
    }

    /** The index of a block's first point, or the number of points if there is no such block. */
    int start(long block) {
        return (int) Math.min(block * Block.MAX_WIDTH, size());
    }
}
