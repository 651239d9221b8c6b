package dev.ransu.internal.noise.fill;

import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.NoiseField;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Points whose coordinates are in the caller's arrays, one array for each axis. */
public final class PointBlocks extends DomainBlocks {
    /** The arrays as segments, wrapped once because C2 cannot always remove the wrapper's allocation from a fill. */
    final MemorySegment[] segments;

    private final double[][] axes;

    public PointBlocks(double[]... axes) {
        super(axes.length, 0);
        for (double[] axis : axes) {
            if (axis.length != axes[0].length) {
                throw new IllegalArgumentException(
                        "the arrays of coordinates differ in length: " + axes[0].length + " and " + axis.length);
            }
        }
        this.axes = axes;
        segments = new MemorySegment[axes.length];
        for (int axis = 0; axis < axes.length; axis++) {
            segments[axis] = MemorySegment.ofArray(axes[axis]);
        }
    }

    @Override
    public long size() {
        return axes[0].length;
    }

    @Override
    void check(NoiseField field, int axis) {
        if (exceeds(segments[axis], axes[axis].length, field.limit(axis))) {
            for (double coordinate : axes[axis]) {
                field.checkCoordinate(axis, coordinate);
            }
        }
    }

    /**
     * Whether any magnitude is above the limit or NaN. It compares bit patterns, in which NaN is greater than any
     * number, and loads them as longs so that C2 vectorizes the loop.
     */
    private static boolean exceeds(MemorySegment coordinates, int count, double limit) {
        long limitBits = Double.doubleToRawLongBits(limit);
        long signs = 0;
        for (int i = 0; i < count; i++) {
            signs |= limitBits - (coordinates.getAtIndex(ValueLayout.JAVA_LONG_UNALIGNED, i) & Long.MAX_VALUE);
        }
        return signs < 0;
    }

    @Override
    long blockCount() {
        return Math.ceilDiv(size(), CoordinateBlock.MAX_WIDTH);
    }

    @Override
    long load(long index, CoordinateBlock block) {
        int first = start(index);
        block.setList(dimensions, start(index + 1) - first);
        for (int axis = 0; axis < dimensions; axis++) {
            System.arraycopy(axes[axis], first, block.coordinates(axis), 0, block.width());
        }
        return first;
    }

    /** The index of a block's first point, or the number of points if there is no such block. */
    int start(long block) {
        return (int) Math.min(block * CoordinateBlock.MAX_WIDTH, size());
    }
}
