package dev.ransu.internal.noise;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.VectorAxis.HALF_FLOATS;
import static dev.ransu.internal.noise.VectorAxis.ROUNDER;
import static jdk.incubator.vector.VectorOperators.D2F;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/**
 * {@link SimplexNoise} on a grid. Down a column every skewed position grows, and over a short run of rows it grows by less
 * than a cell. So a column stays within a window of two cells on each axis, whose gradients are hashed once for the run,
 * and it has crossed into the second cell exactly where its fraction is below the one that it started with.
 */
final class VectorSimplexGrid {
    private static final int LANES = FLOATS.length();
    /** How far y's position goes in a run. Skewing stretches this to 0.875, and rounding near 2^46 to 0.95. */
    private static final double RUN_REACH = 0.64;
    /** On average, to be worth its window. */
    private static final int SHORTEST_RUN = 8;

    private final VectorSimplex simplex;
    private final Block top = new Block();
    /** The window's first cells along each axis, where the run's top row lies, and its second. */
    private final VectorAxis[][] sides;
    /** The picks of each column's window. Bit a of the first index tells the cell's side along axis a. */
    private final int[][] windows = new int[8][Block.MAX_WIDTH];

    private final double[] xs = new double[Block.MAX_WIDTH];
    private final double[] ys = new double[Block.MAX_WIDTH];
    private final int[] runEnds = new int[Block.MAX_WIDTH];
    // One vector of columns from several rows, which lie end to end.
    private final float[][] fractions = new float[3][Block.MAX_WIDTH];
    private final int[] picks = new int[Block.MAX_WIDTH];
    private final int[] picksBehind = new int[Block.MAX_WIDTH];
    private final float[] noise = new float[Block.MAX_WIDTH];

    VectorSimplexGrid(VectorSimplex simplex) {
        this.simplex = simplex;
        sides = new VectorAxis[][] {simplex.axes, {new VectorAxis(), new VectorAxis(), new VectorAxis()}};
    }

    /** Does nothing and returns false if the rows are too few or too far apart. */
    boolean render(Octave octave, Block block, VectorOutput output) {
        // On x86, C2 sends vectors of two doubles to the heap when it narrows them.
        if (DOUBLES.length() == 2) {
            return false;
        }
        int runs = findRuns(octave.y(), block);
        if (runs * SHORTEST_RUN > block.height) {
            return false;
        }
        for (int i = 0; i < block.width; i++) {
            xs[i] = octave.x().position(block.coordinates[0][i]);
        }
        top.setPoints(block.dimensions, block.width);
        System.arraycopy(block.coordinates[0], 0, top.coordinates[0], 0, block.width);
        for (int layer = 0; layer < block.depth; layer++) {
            Arrays.fill(top.coordinates[2], 0, block.width, block.coordinates[2][layer]);
            double z = octave.z().position(block.coordinates[2][layer]);
            for (int run = 0, row = 0; run < runs; row = runEnds[run++]) {
                Arrays.fill(top.coordinates[1], 0, block.width, block.coordinates[1][row]);
                openWindows(octave);
                renderRun(row, runEnds[run], z, layer * block.height, output);
            }
        }
        return true;
    }

    private int findRuns(Axis y, Block block) {
        int runs = 0;
        double start = 0;
        for (int row = 0; row < block.height; row++) {
            ys[row] = y.position(block.coordinates[1][row]);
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
        for (int axis = 0; axis < top.dimensions; axis++) {
            sides[1][axis].hashNext(octave.axis(axis), sides[0][axis], top.width);
        }
        for (int cell = 0; cell < 1 << top.dimensions; cell++) {
            VectorSimplex.pick(
                    top.dimensions,
                    sides[cell & 1][0],
                    sides[cell >> 1 & 1][1],
                    sides[cell >> 2][2],
                    windows[cell],
                    top.width);
        }
    }

    private void renderRun(int first, int end, double z, int rowsBefore, VectorOutput output) {
        for (int column = 0; column < top.width; column += LANES) {
            for (int row = first, rows; row < end; row += rows) {
                rows = Math.min(end - row, Block.MAX_WIDTH / LANES);
                if (top.dimensions == 2) {
                    place(column, row, rows);
                    lookUp(column, 0, picks, rows * LANES);
                } else {
                    place(column, row, rows, z);
                    lookUp(column, 0, picks, rows * LANES);
                    lookUp(column, 4, picksBehind, rows * LANES);
                    chooseAlongZ(column, rows * LANES);
                }
                VectorCorners.sum(
                        top.dimensions, fractions[0], fractions[1], fractions[2], picks, noise, 0, rows * LANES);
                output.putColumns(noise, column, rowsBefore + row, rows);
            }
        }
    }

    /** What is left of a position after rounding to nearest is exact, so adding 1 to it gives the fraction's own bits. */
    private void place(int column, int first, int rows) {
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

    private void place(int column, int first, int rows, double z) {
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

    /** Chooses along x and y among the four cells of the windows from {@code cell} on. */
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
            IntVector.fromArray(INTS, picks, i)
                    .blend(IntVector.fromArray(INTS, picksBehind, i), acrossZ)
                    .intoArray(picks, i);
        }
    }
}
