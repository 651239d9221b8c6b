package dev.ransu.internal.noise.fill;

import dev.ransu.Backend;
import dev.ransu.internal.Leaf;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.NoiseField;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.ffm.NativeNoiseKernel;
import org.jspecify.annotations.Nullable;

/**
 * Computes a {@link NoiseField} a block at a time, in passes: it wraps the coordinates, evaluates the warp, moves the
 * points, and calls the field's kernel.
 *
 * <p>An evaluator is immutable and thread-safe. It leaves its block unchanged and borrows its scratch memory for one
 * call, so a pass may hand the same block to any number of other evaluators, as the warp does.
 */
public final class FieldEvaluator {
    private final NoiseField field;
    private final Leaf<NoiseKernel> kernels;

    /** One evaluator for each axis, or none if the field is not warped. */
    private final FieldEvaluator[] warps;

    public FieldEvaluator(NoiseField field) {
        this(field, NoiseKernels.of(field.sum()));
    }

    FieldEvaluator(NoiseField field, Leaf<NoiseKernel> kernels) {
        this.field = field;
        this.kernels = kernels;
        warps = new FieldEvaluator[field.isWarped() ? 3 : 0];
        for (int axis = 0; axis < warps.length; axis++) {
            warps[axis] = new FieldEvaluator(field.warp(axis));
        }
    }

    public NoiseField field() {
        return field;
    }

    /** The backend whose kernel computes the field's own octaves. A warp chooses its kernel separately. */
    public Backend runsOn(Backend chosen) {
        return kernels.runsOn(chosen);
    }

    /** The field's C kernel, if that is what runs and there is no warp, so that C can write straight to the output. */
    @Nullable
    NativeNoiseKernel directKernel(Backend backend) {
        return !field.isWarped() && kernels.on(backend) instanceof NativeNoiseKernel direct ? direct : null;
    }

    /** Writes the value at each point, which has been checked, to {@code out[offset + row * stride + column]}. */
    void evaluate(Backend backend, CoordinateBlock block, float[] out, int offset, int stride) {
        if (!field.tiles()) {
            evaluateWrapped(backend, block, out, offset, stride);
            return;
        }
        try (WorkArea work = WorkArea.open()) {
            CoordinateBlock wrapped = CoordinateBlock.borrow(work);
            wrapped.copy(block);
            wrap(wrapped);
            evaluateWrapped(backend, wrapped, out, offset, stride);
        }
    }

    /** Moves the block's coordinates into the first tile, in place. */
    void wrap(CoordinateBlock block) {
        for (int axis = 0; axis < block.dimensions(); axis++) {
            if (field.tiles(axis)) {
                double[] coordinates = block.coordinates(axis);
                for (int i = 0, count = block.count(axis); i < count; i++) {
                    coordinates[i] = field.wrap(axis, coordinates[i]);
                }
            }
        }
    }

    private void evaluateWrapped(Backend backend, CoordinateBlock block, float[] out, int offset, int stride) {
        if (field.isWarped()) {
            evaluateWarped(backend, block, out, offset, stride);
        } else {
            kernels.on(backend).evaluate(block, out, offset, stride);
        }
    }

    /**
     * The warp is evaluated over the whole block first, so that a grid gets the faster grid kernels. The moved points
     * form no grid, so they go to the field's kernel as lists, a few rows at a time.
     */
    private void evaluateWarped(Backend backend, CoordinateBlock block, float[] out, int offset, int stride) {
        NoiseKernel kernel = kernels.on(backend);
        int dimensions = block.dimensions();
        try (WorkArea work = WorkArea.open()) {
            float[] xShifts = work.floats(block.size());
            float[] yShifts = dimensions > 1 ? work.floats(block.size()) : xShifts;
            float[] zShifts = dimensions > 2 ? work.floats(block.size()) : xShifts;
            for (int axis = 0; axis < dimensions; axis++) {
                warps[axis].evaluate(backend, block, select(axis, xShifts, yShifts, zShifts), 0, block.width());
            }
            CoordinateBlock moved = CoordinateBlock.borrow(work);
            for (int row = 0, rows; row < block.rows(); row += rows) {
                rows = moved.copyRows(block, row, stride);
                for (int axis = 0; axis < dimensions; axis++) {
                    float[] shifts = select(axis, xShifts, yShifts, zShifts);
                    move(moved.coordinates(axis), field.amplitude(), shifts, row * block.width(), moved.width());
                }
                wrap(moved);
                kernel.evaluate(moved, out, offset + row * stride, 0);
            }
        }
    }

    /** Stands in for an array of the three, which would have to be allocated. */
    private static float[] select(int axis, float[] x, float[] y, float[] z) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    private static void move(double[] coordinates, double amplitude, float[] shifts, int first, int count) {
        for (int i = 0; i < count; i++) {
            coordinates[i] += amplitude * shifts[first + i];
        }
    }
}
