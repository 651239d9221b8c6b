package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.NO_KEYS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.ZEROS;
import static jdk.incubator.vector.VectorOperators.I2F;

import dev.ransu.internal.noise.fastnoise.Cells;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.CellDistance;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** {@link Cells}: tries one neighbour of all the points at a time, in the definition's order. */
final class CellSearch {
    /** By axis and neighbour: the way from each point to the lattice point. */
    final float[][][] gaps = new float[3][3][Run.LENGTH];

    private final Axis[] axes;
    private final int[][] xKeys = new int[3][Run.LENGTH];
    private final int[] yKeys = new int[Run.LENGTH];
    private final int[] yzKeys = new int[Run.LENGTH];
    private final Draws sites = new Draws();

    private final float[] first = new float[Run.LENGTH];
    private final float[] second = new float[Run.LENGTH];
    private final int[] winner = new int[Run.LENGTH];

    private int dimensions;
    private float radius;

    // All ones if the measure includes that sum, and otherwise zero.
    private int takesSquares;
    private int takesMagnitudes;

    CellSearch(Axis[] axes) {
        this.axes = axes;
    }

    void noise(FastNoiseSettings settings, int axisCount, int seed, float[] out, int count) {
        start(settings, axisCount, seed, count);
        for (int axis = 1; axis < dimensions; axis++) {
            locate(axis, count);
        }
        clear(count);
        for (int x = 0; x < 3; x++) {
            for (int y = 0; y < 3; y++) {
                axes[1].keys(y - 1, 0, NO_KEYS, yKeys, count);
                for (int z = 0; z < (dimensions == 2 ? 1 : 3); z++) {
                    if (dimensions == 3) {
                        axes[2].keys(z - 1, 0, yKeys, yzKeys, count);
                    }
                    draw(x, dimensions == 2 ? yKeys : yzKeys, sites, count);
                    offer(sites, gaps[0][x], gaps[1][y], gaps[2][z], count);
                }
            }
        }
        report(settings, out, 0, count);
    }

    /** Readies an octave along x only. */
    void start(FastNoiseSettings settings, int axisCount, int seed, int count) {
        dimensions = axisCount;
        radius = Cells.radius(settings, axisCount);
        CellDistance distance = settings.cellDistance();
        takesSquares = distance == CellDistance.MANHATTAN ? 0 : -1;
        takesMagnitudes = distance == CellDistance.MANHATTAN || distance == CellDistance.HYBRID ? -1 : 0;
        locate(0, count);
        for (int x = 0; x < 3; x++) {
            axes[0].keys(x - 1, seed, NO_KEYS, xKeys[x], count);
        }
    }

    void locate(int axis, int count) {
        axes[axis].roundToNearest(count);
        for (int neighbour = 0; neighbour < 3; neighbour++) {
            findGaps(axes[axis], neighbour - 1, gaps[axis][neighbour], count);
        }
    }

    /** Finds the sites of one of the three neighbours along x, given the rest of their keys. */
    void draw(int neighbour, int[] partial, Draws out, int count) {
        Hashes.hash(xKeys[neighbour], partial, out.hashes, count);
        for (int axis = 0; axis < dimensions; axis++) {
            UnitTable.of(dimensions, axis)
                    .lookUp(out.hashes, UnitTable.usualShift(dimensions), out.vectors[axis], count);
        }
    }

    /** Starts a search. */
    void clear(int count) {
        Passes.fill(first, Float.MAX_VALUE, count);
        Passes.fill(second, Float.MAX_VALUE, count);
        Arrays.fill(winner, 0, count, 0);
    }

    /** Compares one site with the nearest two so far. In a plane, z is zero, which changes no measure. */
    void offer(Draws drawn, float[] gapX, float[] gapY, float[] gapZ, int count) {
        float[] siteX = drawn.vectors[0];
        float[] siteY = drawn.vectors[1];
        float[] siteZ = dimensions == 2 ? ZEROS : drawn.vectors[2];
        float[] depth = dimensions == 2 ? ZEROS : gapZ;
        int[] hashes = drawn.hashes;
        float length = radius;
        int squaresMask = takesSquares;
        int magnitudesMask = takesMagnitudes;
        for (int i = 0; i < count; i += LANES) {
            FloatVector dx =
                    FloatVector.fromArray(FLOATS, siteX, i).mul(length).add(FloatVector.fromArray(FLOATS, gapX, i));
            FloatVector dy =
                    FloatVector.fromArray(FLOATS, siteY, i).mul(length).add(FloatVector.fromArray(FLOATS, gapY, i));
            FloatVector dz =
                    FloatVector.fromArray(FLOATS, siteZ, i).mul(length).add(FloatVector.fromArray(FLOATS, depth, i));
            IntVector squares = dx.mul(dx)
                    .add(dy.mul(dy))
                    .add(dz.mul(dz))
                    .reinterpretAsInts()
                    .and(squaresMask);
            IntVector magnitudes =
                    dx.abs().add(dy.abs()).add(dz.abs()).reinterpretAsInts().and(magnitudesMask);
            // Measures are never negative or NaN, so their bits are in order, and ints have a faster minimum.
            IntVector measure = squares.reinterpretAsFloats()
                    .add(magnitudes.reinterpretAsFloats())
                    .reinterpretAsInts();
            IntVector least = FloatVector.fromArray(FLOATS, first, i).reinterpretAsInts();
            IntVector.fromArray(INTS, winner, i)
                    .blend(IntVector.fromArray(INTS, hashes, i), measure.lt(least))
                    .intoArray(winner, i);
            FloatVector.fromArray(FLOATS, second, i)
                    .reinterpretAsInts()
                    .min(measure.max(least))
                    .reinterpretAsFloats()
                    .intoArray(second, i);
            measure.min(least).reinterpretAsFloats().intoArray(first, i);
        }
    }

    /** Ends a search. C2 vectorizes these loops. */
    void report(FastNoiseSettings settings, float[] out, int at, int count) {
        float[] near = first;
        float[] far = second;
        if (settings.cellDistance() == CellDistance.EUCLIDEAN) {
            takeRoots(near, count);
            takeRoots(far, count);
        }
        switch (settings.cellResult()) {
            case CELL_VALUE -> {
                for (int i = 0; i < count; i++) {
                    near[i] = winner[i] * 0x1p-31f;
                }
            }
            case DISTANCE -> {
                for (int i = 0; i < count; i++) {
                    near[i] -= 1;
                }
            }
            case DISTANCE_2 -> {
                for (int i = 0; i < count; i++) {
                    near[i] = far[i] - 1;
                }
            }
            case DISTANCE_2_ADD -> {
                for (int i = 0; i < count; i++) {
                    near[i] = (far[i] + near[i]) * 0.5f - 1;
                }
            }
            case DISTANCE_2_SUB -> {
                for (int i = 0; i < count; i++) {
                    near[i] = far[i] - near[i] - 1;
                }
            }
            case DISTANCE_2_MUL -> {
                for (int i = 0; i < count; i++) {
                    near[i] = far[i] * near[i] * 0.5f - 1;
                }
            }
            case DISTANCE_2_DIV -> {
                for (int i = 0; i < count; i++) {
                    near[i] = near[i] / far[i] - 1;
                }
            }
        }
        System.arraycopy(near, 0, out, at, count);
    }

    private static void takeRoots(float[] values, int count) {
        for (int i = 0; i < count; i++) {
            values[i] = (float) Math.sqrt(values[i]);
        }
    }

    private static void findGaps(Axis axis, int steps, float[] out, int count) {
        for (int i = 0; i < count; i += LANES) {
            ((FloatVector) IntVector.fromArray(INTS, axis.cell, i).add(steps).convertShape(I2F, FLOATS, 0))
                    .sub(FloatVector.fromArray(FLOATS, axis.position, i))
                    .intoArray(out, i);
        }
    }
}
