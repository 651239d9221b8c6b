package dev.ransu.internal.noise;

/** The points of a fill, cut into numbered blocks. */
public abstract sealed class Layout permits GridLayout, PointLayout {
    final int dimensions;
    /** From a row of the output to the next. */
    final int stride;

    Layout(int dimensions, int stride) {
        this.dimensions = dimensions;
        this.stride = stride;
    }

    public final int dimensions() {
        return dimensions;
    }

    /** The number of points. */
    public abstract long size();

    /** Throws unless the field is defined at every point. */
    public final void check(Field field) {
        field.checkDimensions(dimensions);
        for (int axis = 0; axis < dimensions && size() > 0; axis++) {
            check(field, axis);
        }
    }

    abstract void check(Field field, int axis);

    abstract long blocks();

    /** Puts a block's coordinates into {@code block}, and returns the index of its first point in the output. */
    abstract long load(long index, Block block);
}
