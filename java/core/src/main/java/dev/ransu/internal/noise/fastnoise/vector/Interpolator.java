package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.NO_KEYS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.ZEROS;

import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.NoiseType;
import dev.ransu.internal.noise.fastnoise.Interpolated;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;

/** {@link Interpolated} noise, and the basic grid warp. It blends two or four corners, its taps, along each axis. */
final class Interpolator {
    /** By axis: the eased fractions, and the offsets from each cell's far side. */
    final float[][] weights = new float[3][Run.LENGTH];

    final float[][] beyond = new float[3][Run.LENGTH];

    /** By tap: the seed and the part of the keys that comes from x. */
    final int[][] xKeys = new int[4][Run.LENGTH];

    private final Axis[] axes;
    private final int[][] keys = new int[3][Run.LENGTH];
    private final float[][][] tapValues = new float[3][4][Run.LENGTH];
    private final float[][] offsets = {ZEROS, ZEROS, ZEROS};

    private NoiseType type = NoiseType.VALUE;
    private int dimensions;

    Interpolator(Axis[] axes) {
        this.axes = axes;
    }

    static int taps(NoiseType type) {
        return type == NoiseType.VALUE_CUBIC ? 4 : 2;
    }

    /** The steps from a cell to its first tap. */
    static int firstStep(NoiseType type) {
        return type == NoiseType.VALUE_CUBIC ? -1 : 0;
    }

    /** Readies an octave at a list of points. */
    void locate(NoiseType noise, int axisCount, int seed, int count) {
        start(noise, axisCount, seed, count);
        for (int axis = 1; axis < axisCount; axis++) {
            locate(axis, count);
        }
    }

    /** Readies an octave along x only. */
    void start(NoiseType noise, int axisCount, int seed, int count) {
        type = noise;
        dimensions = axisCount;
        locate(0, count);
        for (int tap = 0; tap < taps(type); tap++) {
            axes[0].keys(firstStep(type) + tap, seed, NO_KEYS, xKeys[tap], count);
        }
    }

    void locate(int axis, int count) {
        axes[axis].roundDown(count);
        if (type == NoiseType.PERLIN) {
            smootherstep(axes[axis].fraction, weights[axis], beyond[axis], count);
        } else if (type == NoiseType.VALUE) {
            smoothstep(axes[axis].fraction, weights[axis], count);
        }
    }

    /**
     * Interpolates along this axis and those before it.
     *
     * @param partial the part of the keys that comes from the later axes
     * @param table the corners' values in a warp, or null in a noise
     */
    void interpolate(int axis, int[] partial, @Nullable UnitTable table, float[] out, int count) {
        float[][] values = tapValues[axis];
        for (int tap = 0; tap < taps(type); tap++) {
            if (type == NoiseType.PERLIN) {
                offsets[axis] = tap == 0 ? axes[axis].fraction : beyond[axis];
            }
            if (axis > 0) {
                axes[axis].keys(firstStep(type) + tap, 0, partial, keys[axis], count);
                interpolate(axis - 1, keys[axis], table, values[tap], count);
            } else if (table != null) {
                Hashes.hash(xKeys[tap], partial, keys[0], count);
                table.lookUp(keys[0], UnitTable.usualShift(dimensions), values[tap], count);
            } else if (type == NoiseType.PERLIN) {
                Hashes.ramps(dimensions, xKeys[tap], partial, true, offsets, values[tap], count);
            } else {
                Hashes.values(xKeys[tap], partial, values[tap], count);
            }
        }
        if (type == NoiseType.VALUE_CUBIC) {
            cubic(values[0], values[1], values[2], values[3], axes[axis].fraction, out, count);
        } else {
            lerp(values[0], values[1], weights[axis], out, count);
        }
    }

    private static void smoothstep(float[] fractions, float[] out, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector t = FloatVector.fromArray(FLOATS, fractions, i);
            t.mul(t).mul(t.mul(-2).add(3)).intoArray(out, i);
        }
    }

    private static void smootherstep(float[] fractions, float[] out, float[] lessOne, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector t = FloatVector.fromArray(FLOATS, fractions, i);
            t.mul(t).mul(t).mul(t.mul(t.mul(6).sub(15)).add(10)).intoArray(out, i);
            t.sub(1).intoArray(lessOne, i);
        }
    }

    private static void lerp(float[] starts, float[] ends, float[] shares, float[] out, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector start = FloatVector.fromArray(FLOATS, starts, i);
            FloatVector.fromArray(FLOATS, ends, i)
                    .sub(start)
                    .mul(FloatVector.fromArray(FLOATS, shares, i))
                    .add(start)
                    .intoArray(out, i);
        }
    }

    private static void cubic(float[] a, float[] b, float[] c, float[] d, float[] shares, float[] out, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector before = FloatVector.fromArray(FLOATS, a, i);
            FloatVector start = FloatVector.fromArray(FLOATS, b, i);
            FloatVector end = FloatVector.fromArray(FLOATS, c, i);
            FloatVector t = FloatVector.fromArray(FLOATS, shares, i);
            FloatVector square = t.mul(t);
            FloatVector fall = before.sub(start);
            FloatVector third = FloatVector.fromArray(FLOATS, d, i).sub(end).sub(fall);
            square.mul(t)
                    .mul(third)
                    .add(square.mul(fall.sub(third)))
                    .add(t.mul(end.sub(before)))
                    .add(start)
                    .intoArray(out, i);
        }
    }
}
