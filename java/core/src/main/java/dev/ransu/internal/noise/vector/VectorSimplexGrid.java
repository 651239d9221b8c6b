package dev.ransu.internal.noise.vector;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.vector.VectorAxis.HALF_FLOATS;
import static dev.ransu.internal.noise.vector.VectorAxis.ROUNDER;
import static jdk.incubator.vector.VectorOperators.D2F;

import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.LatticeAxis;
import dev.ransu.internal.noise.Octave;
import dev.ransu.internal.noise.SimplexNoise;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/**
 * {@link SimplexNoise} on a grid, with the hashing shared between rows.
 *
 * <p>Going down a column, the skewed position increases on every axis, and over a short run of rows it increases by
 * less than one cell. So during a run a column stays within a window of two cells on each axis, and the window's
 * corners are hashed only once. A point is in the second cell exactly if its fraction is less than the one in the run's
 * top row.
 */
final class VectorSimplexGrid {
    private static final int LANES = FLOATS.length();
    /**
     * The most that y's position increases in a run. Skewing stretches this to 0.875 of a cell, and rounding near 2^46
     * to 0.95.
     */
    private static final double RUN_REACH = 0.64;
    /** Runs must have this many rows on average to repay the hashing of their windows. */
    private static final int SHORTEST_RUN = 8;

    private final VectorSimplexPoints simplex;
    private final CoordinateBlock top = new CoordinateBlock();
    /** The two cells of each column's window along each axis. The run's top row lies in the first. */
    private final VectorAxis[][] sides;
    /**
     * The packed gradient indices of each cell of each column's window. Bit a of a cell's number is its side along axis
     * a.
     */
    private final int[][] windows = new int[8][CoordinateBlock.MAX_WIDTH];

    private final double[] xs = new double[CoordinateBlock.MAX_WIDTH];
    private final double[] ys = new double[CoordinateBlock.MAX_WIDTH];
    private final int[] runEnds = new int[CoordinateBlock.MAX_WIDTH];
    // A strip one vector wide, with its rows stored contiguously.
    private final float[][] fractions = new float[3][CoordinateBlock.MAX_WIDTH];
    private final int[] indices = new int[CoordinateBlock.MAX_WIDTH];
    private final int[] farIndices = new int[CoordinateBlock.MAX_WIDTH];
    private final float[] noise = new float[CoordinateBlock.MAX_WIDTH];

    VectorSimplexGrid(VectorSimplexPoints simplex) {
        this.simplex = simplex;
        sides = new VectorAxis[][] {simplex.axes, {new VectorAxis(), new VectorAxis(), new VectorAxis()}};
    }

    /** Renders the grid and returns true, unless its rows are too few or too far apart for this method to be faster. */
    boolean tryRender(Octave octave, CoordinateBlock block, VectorOutput output) {
        // On x86, C2 allocates vectors of two doubles on the heap when it narrows them.
        if (DOUBLES.length() == 2) {
            return false;
        }
        int runs = findRuns(octave.y(), block);
        if (runs * SHORTEST_RUN > block.height()) {
            return false;
        }
        for (int i = 0; i < block.width(); i++) {
            xs[i] = octave.x().position(block.coordinates(0)[i]);
        }
        top.setList(block.dimensions(), block.width());
        System.arraycopy(block.coordinates(0), 0, top.coordinates(0), 0, block.width());
        for (int layer = 0; layer < block.depth(); layer++) {
            Arrays.fill(top.coordinates(2), 0, block.width(), block.coordinates(2)[layer]);
            double z = octave.z().position(block.coordinates(2)[layer]);
            for (int run = 0, row = 0; run < runs; row = runEnds[run++]) {
                Arrays.fill(top.coordinates(1), 0, block.width(), block.coordinates(1)[row]);
                openWindows(octave);
                renderRun(row, runEnds[run], z, layer * block.height(), output);
            }
        }
        return true;
    }

    private int findRuns(LatticeAxis y, CoordinateBlock block) {
        int runs = 0;
        double start = 0;
        for (int row = 0; row < block.height(); row++) {
            ys[row] = y.position(block.coordinates(1)[row]);
            if (row == 0 || ys[row] < start || ys[row] > start + RUN_REACH) {
                start = ys[row];
                runs++;
            }
            runEnds[runs - 1] = row + 1;
        }
        return runs;
    }

    private void openWindows(Octave octave) {
        simplex.findCells(octave, top);
        for (int axis = 0; axis < top.dimensions(); axis++) {
            sides[1][axis].hashNext(octave.axis(axis), sides[0][axis], top.width());
        }
        for (int cell = 0; cell < 1 << top.dimensions(); cell++) {
            VectorSimplexPoints.packIndices(
                    top.dimensions(),
                    sides[cell & 1][0],
                    sides[cell >> 1 & 1][1],
                    sides[cell >> 2][2],
                    windows[cell],
                    top.width());
        }
    }

    private void renderRun(int first, int end, double z, int rowsBefore, VectorOutput output) {
        for (int column = 0; column < top.width(); column += LANES) {
            for (int row = first, rows; row < end; row += rows) {
                rows = Math.min(end - row, CoordinateBlock.MAX_WIDTH / LANES);
                if (top.dimensions() == 2) {
                    findFractions(column, row, rows);
                    lookUp(column, 0, indices, rows * LANES);
                } else {
                    findFractions(column, row, rows, z);
                    lookUp(column, 0, indices, rows * LANES);
                    lookUp(column, 4, farIndices, rows * LANES);
                    chooseAlongZ(column, rows * LANES);
                }
                VectorSimplexCorners.sum(
                        top.dimensions(), fractions[0], fractions[1], fractions[2], indices, noise, 0, rows * LANES);
                output.putColumns(noise, column, rowsBefore + row, rows);
            }
        }
    }

    /**
     * Computes the fractions of a strip. A position minus its nearest integer is exact, so adding 1 where that is
     * negative gives the same bits as subtracting the floor.
     */
    private void findFractions(int column, int first, int rows) {
        float[] us = fractions[0];
        float[] vs = fractions[1];
        for (int half = 0; half < LANES; half += DOUBLES.length()) {
            DoubleVector x = DoubleVector.fromArray(DOUBLES, xs, column + half);
            for (int row = 0; row < rows; row++) {
                DoubleVector y = DoubleVector.broadcast(DOUBLES, ys[first + row]);
                DoubleVector shift = x.add(y).mul(SimplexNoise.SKEW_2D);
                DoubleVector u = x.add(shift);
                DoubleVector v = y.add(shift);
                u = u.sub(u.add(ROUNDER).sub(ROUNDER));
                v = v.sub(v.add(ROUNDER).sub(ROUNDER));
                ((FloatVector) u.add(1, u.lt(0)).convertShape(D2F, HALF_FLOATS, 0)).intoArray(us, row * LANES + half);
                ((FloatVector) v.add(1, v.lt(0)).convertShape(D2F, HALF_FLOATS, 0)).intoArray(vs, row * LANES + half);
            }
        }
    }

    private void findFractions(int column, int first, int rows, double z) {
        float[] us = fractions[0];
        float[] vs = fractions[1];
        float[] ws = fractions[2];
        for (int half = 0; half < LANES; half += DOUBLES.length()) {
            DoubleVector x = DoubleVector.fromArray(DOUBLES, xs, column + half);
            for (int row = 0; row < rows; row++) {
                DoubleVector y = DoubleVector.broadcast(DOUBLES, ys[first + row]);
                DoubleVector shift = x.add(y).add(z).mul(SimplexNoise.SKEW_3D);
                DoubleVector u = x.add(shift);
                DoubleVector v = y.add(shift);
                DoubleVector w = shift.add(z);
                u = u.sub(u.add(ROUNDER).sub(ROUNDER));
                v = v.sub(v.add(ROUNDER).sub(ROUNDER));
                w = w.sub(w.add(ROUNDER).sub(ROUNDER));
                ((FloatVector) u.add(1, u.lt(0)).convertShape(D2F, HALF_FLOATS, 0)).intoArray(us, row * LANES + half);
                ((FloatVector) v.add(1, v.lt(0)).convertShape(D2F, HALF_FLOATS, 0)).intoArray(vs, row * LANES + half);
                ((FloatVector) w.add(1, w.lt(0)).convertShape(D2F, HALF_FLOATS, 0)).intoArray(ws, row * LANES + half);
            }
        }
    }

    /** Selects each point's cell along x and y, among the window's four cells from number {@code cell} on. */
    private void lookUp(int column, int cell, int[] found, int count) {
        FloatVector uStart = FloatVector.fromArray(FLOATS, sides[0][0].fraction, column);
        FloatVector vStart = FloatVector.fromArray(FLOATS, sides[0][1].fraction, column);
        IntVector neither = IntVector.fromArray(INTS, windows[cell], column);
        IntVector pastX = IntVector.fromArray(INTS, windows[cell + 1], column);
        IntVector pastY = IntVector.fromArray(INTS, windows[cell + 2], column);
        IntVector pastBoth = IntVector.fromArray(INTS, windows[cell + 3], column);
        float[] us = fractions[0];
        float[] vs = fractions[1];
        for (int i = 0; i < count; i += LANES) {
            VectorMask<Integer> acrossX =
                    FloatVector.fromArray(FLOATS, us, i).lt(uStart).cast(INTS);
            VectorMask<Integer> acrossY =
                    FloatVector.fromArray(FLOATS, vs, i).lt(vStart).cast(INTS);
            neither.blend(pastX, acrossX)
                    .blend(pastY.blend(pastBoth, acrossX), acrossY)
                    .intoArray(found, i);
        }
    }

    private void chooseAlongZ(int column, int count) {
        FloatVector wStart = FloatVector.fromArray(FLOATS, sides[0][2].fraction, column);
        float[] ws = fractions[2];
        for (int i = 0; i < count; i += LANES) {
            VectorMask<Integer> acrossZ =
                    FloatVector.fromArray(FLOATS, ws, i).lt(wStart).cast(INTS);
            IntVector.fromArray(INTS, indices, i)
                    .blend(IntVector.fromArray(INTS, farIndices, i), acrossZ)
                    .intoArray(indices, i);
        }
    }
}
