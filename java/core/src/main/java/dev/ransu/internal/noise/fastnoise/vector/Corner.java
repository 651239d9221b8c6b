package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.NO_KEYS;
import static jdk.incubator.vector.VectorOperators.LE;

import jdk.incubator.vector.FloatVector;

/** One corner of a simplex lattice for each point of a run. */
final class Corner {
    final int[] keys = new int[Run.LENGTH];
    final float[][] offsets = new float[3][Run.LENGTH];
    final float[] falloffs = new float[Run.LENGTH];

    /** Writes the heights of a noise's ramps. */
    void ramps(int dimensions, float[] out, int count) {
        Hashes.ramps(dimensions, keys, NO_KEYS, true, offsets, out, count);
    }

    /** Adds each value times the fourth power of its falloff, where that is positive. */
    static void addInReach(float[] falloffs, float[] values, float[] sums, int count) {
        add(falloffs, 0, values, -0f, sums, sums, count);
    }

    /**
     * Adds each value times the fourth power of its falloff.
     *
     * @param zero is added instead where the falloff does not exceed the threshold. Its sign can decide that of the sum.
     */
    static void add(
            float[] falloffs, float threshold, float[] values, float zero, float[] sums, float[] out, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector falloff = FloatVector.fromArray(FLOATS, falloffs, i);
            FloatVector square = falloff.mul(falloff);
            square.mul(square)
                    .mul(FloatVector.fromArray(FLOATS, values, i))
                    .blend(zero, falloff.compare(LE, threshold))
                    .add(FloatVector.fromArray(FLOATS, sums, i))
                    .intoArray(out, i);
        }
    }
}
