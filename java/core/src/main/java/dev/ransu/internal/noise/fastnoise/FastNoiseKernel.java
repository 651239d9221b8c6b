package dev.ransu.internal.noise.fastnoise;

import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.NoiseKernel;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.Offset;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Computes a {@link FastNoiseSource} with one backend's kernels: it rounds and offsets a run of points, warps them, and
 * finds their noise.
 *
 * @param definition redoes any run that a kernel declines, and is null if these are the definitions
 */
public record FastNoiseKernel(
        Offset shift,
        List<WarpKernel> warps,
        FractalKernel noise,
        @Nullable FastNoiseKernel definition) implements NoiseKernel {

    @Override
    public void evaluate(CoordinateBlock block, float[] out, int offset, int stride) {
        try (WorkArea work = WorkArea.open()) {
            FloatPoints points = FloatPoints.borrow(work);
            if (!block.isGrid()) {
                for (int from = 0; from < block.width(); from += FloatPoints.CAPACITY) {
                    int count = Math.min(block.width() - from, FloatPoints.CAPACITY);
                    evaluateList(block, from, count, points, out, offset + from);
                }
                return;
            }
            int width = block.width();
            if (warps.isEmpty()) {
                roundAxes(block, points);
                if (noise.grid(points, width, block.height(), block.depth(), out, offset, stride)) {
                    return;
                }
            }
            FloatPoints axes = FloatPoints.borrow(work);
            roundAxes(block, axes);
            int rowsPerRun = stride == width ? FloatPoints.CAPACITY / width : 1;
            for (int row = 0; row < block.rows(); row += rowsPerRun) {
                int rows = Math.min(block.rows() - row, rowsPerRun);
                evaluateRows(block, axes, row, rows, points, out, offset + row * stride);
            }
        }
    }

    private void evaluateList(CoordinateBlock list, int from, int count, FloatPoints points, float[] out, int at) {
        for (int axis = 0; axis < list.dimensions(); axis++) {
            round(list, axis, list.first() + from, count, points);
        }
        if (!tryRun(points, count, out, at)) {
            Objects.requireNonNull(definition).evaluateList(list, from, count, points, out, at);
        }
    }

    private void evaluateRows(
            CoordinateBlock grid, FloatPoints axes, int first, int rows, FloatPoints points, float[] out, int at) {
        int width = grid.width();
        for (int row = first, to = 0; row < first + rows; row++, to += width) {
            System.arraycopy(axes.x, 0, points.x, to, width);
            Arrays.fill(points.y, to, to + width, axes.y[row % grid.height()]);
            if (grid.dimensions() == 3) {
                Arrays.fill(points.z, to, to + width, axes.z[row / grid.height()]);
            }
        }
        for (int axis = 0; axis < grid.dimensions(); axis++) {
            points.pad(axis, rows * width);
        }
        if (!tryRun(points, rows * width, out, at)) {
            Objects.requireNonNull(definition).evaluateRows(grid, axes, first, rows, points, out, at);
        }
    }

    private boolean tryRun(FloatPoints points, int count, float[] out, int at) {
        for (int i = 0; i < warps.size(); i++) {
            if (!warps.get(i).move(points, count)) {
                return false;
            }
        }
        return noise.list(points, count, out, at);
    }

    private void roundAxes(CoordinateBlock grid, FloatPoints axes) {
        for (int axis = 0; axis < grid.dimensions(); axis++) {
            round(grid, axis, 0, grid.count(axis), axes);
        }
    }

    private void round(CoordinateBlock block, int axis, int from, int count, FloatPoints points) {
        double[] exact = block.coordinates(axis);
        float[] rounded = points.along(axis);
        float term = shift.get(axis);
        for (int i = 0; i < count; i++) {
            rounded[i] = (float) exact[from + i] + term;
        }
        points.pad(axis, count);
    }
}
