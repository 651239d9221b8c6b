package dev.ransu.internal.noise.fastnoise;

import dev.ransu.internal.memory.WorkArea;
import java.util.Arrays;

/**
 * The float coordinates that a kernel takes in one call, and may overwrite. Each axis is padded to whole vectors of any
 * width with copies of its last coordinate. In two dimensions, z is not used.
 */
public final class FloatPoints {
    /** Few enough that several passes over them stay in L1. */
    public static final int CAPACITY = 1024;

    private static final int WIDEST_VECTOR = 16;
    private static final WorkArea.Kind<FloatPoints> SCRATCH = new WorkArea.Kind<>(FloatPoints::new);

    public final float[] x = new float[CAPACITY];
    public final float[] y = new float[CAPACITY];
    public final float[] z = new float[CAPACITY];

    /** For the definition of a warp, which moves them one by one. */
    final Point current = new Point(0, 0, 0);

    public static FloatPoints borrow(WorkArea work) {
        return work.borrow(SCRATCH);
    }

    public float[] along(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    /** Pads an axis that has so many coordinates, which is at least one. */
    public void pad(int axis, int count) {
        float[] coordinates = along(axis);
        Arrays.fill(coordinates, count, (count + WIDEST_VECTOR - 1) & -WIDEST_VECTOR, coordinates[count - 1]);
    }
}
