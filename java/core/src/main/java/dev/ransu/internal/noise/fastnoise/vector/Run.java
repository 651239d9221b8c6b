package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_X;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Y;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Z;

import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.CoordinateBlock;

/** The scratch memory for a run of points, or for the axes of a grid. */
final class Run {
    /** The length of each array: enough for any axis of a grid, and short enough for L1. */
    static final int LENGTH = CoordinateBlock.MAX_WIDTH;

    private static final WorkArea.Kind<Run> SCRATCH = new WorkArea.Kind<>(Run::new);

    final Axis[] axes = {new Axis(PRIME_X), new Axis(PRIME_Y), new Axis(PRIME_Z)};
    final float[][] positions = {axes[0].position, axes[1].position, axes[2].position};

    final Interpolator interpolator = new Interpolator(axes);
    final CellSearch cells = new CellSearch(axes);
    final SimplexCorners simplex = new SimplexCorners(axes);
    final SmoothCorners smooth = new SmoothCorners(axes);

    static Run borrow(WorkArea work) {
        return work.borrow(SCRATCH);
    }

    /** Whether all positions are {@linkplain Passes#isTame tame}. */
    boolean isTame(int dimensions, int count) {
        for (int axis = 0; axis < dimensions; axis++) {
            if (!Passes.isTame(positions[axis], count)) {
                return false;
            }
        }
        return true;
    }
}
