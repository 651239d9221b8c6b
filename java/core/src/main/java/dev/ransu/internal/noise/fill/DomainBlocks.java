package dev.ransu.internal.noise.fill;

import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.NoiseField;

/** The points of a fill, cut into numbered blocks that can be evaluated in any order. */
public abstract sealed class DomainBlocks permits GridBlocks, PointBlocks {
    final int dimensions;

    /** The distance between successive rows in the output. */
    final int stride;

    DomainBlocks(int dimensions, int stride) {
        this.dimensions = dimensions;
        this.stride = stride;
    }

    public final int dimensions() {
        return dimensions;
    }

    /** The number of points. */
    public abstract long size();

    /** Throws unless the field is defined at every point. */
    public final void check(NoiseField field) {
        field.checkDimensions(dimensions);
        for (int axis = 0; axis < dimensions && size() > 0; axis++) {
            check(field, axis);
        }
    }

    abstract void check(NoiseField field, int axis);

    abstract long blockCount();

    /** Puts a block's coordinates into {@code block}, and returns the index of its first point in the output. */
    abstract long load(long index, CoordinateBlock block);
}
