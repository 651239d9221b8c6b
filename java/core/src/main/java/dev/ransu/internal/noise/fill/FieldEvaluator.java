package dev.ransu.internal.noise.fill;

import dev.ransu.Backend;
import dev.ransu.internal.Operation;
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
    /** The least that one octave takes the definition at one point. */
    private static final long NANOS_PER_OCTAVE = 20;

    private final NoiseField field;

    /** By shape, each made at first use. Racing threads make equivalent ones. */
    private final @Nullable Operation<NoiseKernel>[] kernels;

    /** One evaluator for each axis, or none if the field is not warped. */
    private final FieldEvaluator[] warps;

    public FieldEvaluator(NoiseField field) {
        this(field, new NoiseKernels[NoiseKernels.SHAPES]);
    }

    FieldEvaluator(NoiseField field, @Nullable Operation<NoiseKernel>[] kernels) {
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
        return kernels(2, true).runsOn(chosen);
    }

    /** The field's C kernel, if that is what runs and there is no warp, so that C can write straight to the output. */
    @Nullable
    NativeNoiseKernel directKernel(@Nullable Backend backend, DomainBlocks domain) {
        return !field.isWarped()
                        && kernels(domain.dimensions(), domain instanceof GridBlocks)
                                        .current(backend)
                                instanceof NativeNoiseKernel direct
                ? direct
                : null;
    }

    /** Writes the value at each point, which has been checked, to {@code out[offset + row * stride + column]}. */
    void evaluate(@Nullable Backend backend, CoordinateBlock block, float[] out, int offset, int stride) {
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

    private void evaluateWrapped(
            @Nullable Backend backend, CoordinateBlock block, float[] out, int offset, int stride) {
        if (field.isWarped()) {
            evaluateWarped(backend, block, out, offset, stride);
        } else {
            evaluateOctaves(backend, block, out, offset, stride);
        }
    }

    /**
     * The warp is evaluated over the whole block first, so that a grid gets the faster grid kernels. The moved points
     * form no grid, so they go to the field's kernel as lists, a few rows at a time.
     */
    private void evaluateWarped(@Nullable Backend backend, CoordinateBlock block, float[] out, int offset, int stride) {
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
                evaluateOctaves(backend, moved, out, offset + row * stride, 0);
            }
        }
    }

    private void evaluateOctaves(
            @Nullable Backend backend, CoordinateBlock block, float[] out, int offset, int stride) {
        long nanos = NANOS_PER_OCTAVE * field.sum().octaveCount() * block.size();
        kernels(block.dimensions(), block.isGrid()).kernelFor(backend, nanos).evaluate(block, out, offset, stride);
    }

    private Operation<NoiseKernel> kernels(int dimensions, boolean isGrid) {
        int shape = NoiseKernels.shape(dimensions, isGrid);
        Operation<NoiseKernel> known = kernels[shape];
        if (known == null) {
            kernels[shape] = known = new NoiseKernels(field, dimensions, isGrid);
        }
        return known;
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
