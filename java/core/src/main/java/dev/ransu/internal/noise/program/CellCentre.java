package dev.ransu.internal.noise.program;

import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.CellSite;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.LatticeAxis;
import dev.ransu.internal.noise.Octave;
import java.util.Arrays;

/**
 * Moves a point to the nearest feature point of a cellular noise with one octave. It has an output for each input.
 *
 * @param search tells which neighbour of each point has the nearest feature point
 */
record CellCentre(SourceInstruction search) implements Instruction {
    CellCentre(FractalSum cells, boolean isGrid, KernelSource kernels) {
        this(new SourceInstruction(cells.nearestNeighbours(), isGrid, kernels));
    }

    @Override
    public void at(Step step, float[] values, double[] coordinates) {
        Octave octave = octave();
        double x = coordinates[step.input(0)];
        double y = coordinates[step.input(1)];
        double z = coordinates[step.input(2)];
        int nearest = CellSite.nearestNeighbour(octave, x, y, z);
        long cellX = CellSite.indexOf(octave, 0, CellSite.ownIndex(octave.x(), x), nearest);
        long cellY = CellSite.indexOf(octave, 1, CellSite.ownIndex(octave.y(), y), nearest);
        long cellZ = CellSite.indexOf(octave, 2, CellSite.ownIndex(octave.z(), z), nearest);
        int hash = CellSite.hash(octave, cellX, cellY, cellZ);
        for (int axis = 0; axis < step.outputs.length; axis++) {
            long cell = axis == 0 ? cellX : axis == 1 ? cellY : cellZ;
            coordinates[step.outputs[axis]] = CellSite.centre(octave, axis, cell, hash);
        }
    }

    @Override
    public void run(Step step, Registers registers) {
        CoordinateBlock block = registers.pointsOf(step, search.isGrid);
        try (WorkArea work = WorkArea.open()) {
            float[] nearest = work.floats(block.size());
            search.evaluate(block, registers.backend(), nearest, 0, block.width());
            long[] ownX = ownIndices(block, 0, work);
            long[] ownY = ownIndices(block, 1, work);
            long[] ownZ = block.dimensions() == 3 ? ownIndices(block, 2, work) : ownY;
            for (int row = 0; row < block.rows(); row++) {
                writeRow(step, registers, block, row, nearest, ownX, ownY, ownZ);
            }
        }
    }

    private Octave octave() {
        return ((FractalSum) search.source).octave(0);
    }

    private long[] ownIndices(CoordinateBlock block, int axis, WorkArea work) {
        long[] indices = work.longs(block.count(axis));
        double[] coordinates = block.coordinates(axis);
        LatticeAxis along = octave().axis(axis);
        for (int i = 0, count = block.count(axis); i < count; i++) {
            indices[i] = CellSite.ownIndex(along, coordinates[block.first() + i]);
        }
        return indices;
    }

    /** Computes one centre for each run of points that have the same own cell and the same nearest neighbour. */
    private void writeRow(
            Step step,
            Registers registers,
            CoordinateBlock block,
            int row,
            float[] nearest,
            long[] ownX,
            long[] ownY,
            long[] ownZ) {
        Octave octave = octave();
        int width = block.width();
        int start = row * width;
        boolean isGrid = block.isGrid();
        int j = row % block.height();
        int k = row / block.height();
        double[] xs = registers.coordinates(step.outputs[0]);
        double[] ys = registers.coordinates(step.outputs[1]);
        double[] zs = registers.coordinates(step.outputs[step.outputs.length - 1]);
        for (int i = 0, end; i < width; i = end) {
            float neighbour = nearest[start + i];
            long x = ownX[i];
            long y = ownY[isGrid ? j : i];
            long z = ownZ[isGrid ? k : i];
            end = i + 1;
            while (end < width
                    && nearest[start + end] == neighbour
                    && ownX[end] == x
                    && (isGrid || (ownY[end] == y && ownZ[end] == z))) {
                end++;
            }
            long cellX = CellSite.indexOf(octave, 0, x, (int) neighbour);
            long cellY = CellSite.indexOf(octave, 1, y, (int) neighbour);
            long cellZ = CellSite.indexOf(octave, 2, z, (int) neighbour);
            int hash = CellSite.hash(octave, cellX, cellY, cellZ);
            fill(xs, start + i, start + end, CellSite.centre(octave, 0, cellX, hash));
            fill(ys, start + i, start + end, CellSite.centre(octave, 1, cellY, hash));
            if (block.dimensions() == 3) {
                fill(zs, start + i, start + end, CellSite.centre(octave, 2, cellZ, hash));
            }
        }
    }

    /** Scattered points make runs of one, for which a loop would cost more than the store. */
    private static void fill(double[] out, int from, int to, double value) {
        if (to == from + 1) {
            out[from] = value;
        } else {
            Arrays.fill(out, from, to, value);
        }
    }
}
