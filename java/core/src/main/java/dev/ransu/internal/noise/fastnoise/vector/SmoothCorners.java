package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.NEGATIVE_ZEROS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.ZEROS;
import static jdk.incubator.vector.VectorOperators.F2I;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.noise.fastnoise.Simplex;
import dev.ransu.internal.noise.fastnoise.SmoothSimplex;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/** {@link SmoothSimplex} noise in space. The names A and B, and the flips, are those of the definition. */
final class SmoothCorners {
    /** The corner A or B, and by axis what a flip does to its offset, falloff and key. */
    private static final class Origin {
        final Corner corner = new Corner();
        final float[][] flippedOffsets = new float[3][Run.LENGTH];
        final float[][] gains = new float[3][Run.LENGTH];
        final int[][] flips = new int[3][Run.LENGTH];
    }

    private final Axis[] axes;
    private final Origin a = new Origin();
    private final Origin b = new Origin();

    /** Its falloffs are zero where it is flipped along two axes rather than one. */
    private final Corner flipped = new Corner();

    // By axis: the falloffs for two flips, and the ramps. B's wait here, because they are added last.
    private final float[][] pairFalloffs = new float[3][Run.LENGTH];
    private final float[][] ramps = new float[3][Run.LENGTH];

    SmoothCorners(Axis[] axes) {
        this.axes = axes;
    }

    /** Writes the unscaled noise. */
    void noise(int seed, float[] out, int count) {
        for (int axis = 0; axis < 3; axis++) {
            axes[axis].roundDown(count);
        }
        findOrigins(seed, count);
        a.corner.ramps(3, ramps[0], count);
        Corner.add(a.corner.falloffs, Float.NEGATIVE_INFINITY, ramps[0], 0, NEGATIVE_ZEROS, out, count);
        b.corner.ramps(3, ramps[0], count);
        Corner.add(b.corner.falloffs, Float.NEGATIVE_INFINITY, ramps[0], 0, out, out, count);
        for (int axis = 0; axis < 3; axis++) {
            flip(a, axis, ZEROS, count);
            flipped.ramps(3, ramps[axis], count);
            Corner.addInReach(flipped.falloffs, ramps[axis], out, count);
            Corner.addInReach(pairFalloffs[axis], ramps[axis], out, count);
            flip(b, axis, flipped.falloffs, count);
            flipped.ramps(3, ramps[axis], count);
            Corner.addInReach(flipped.falloffs, ramps[axis], out, count);
        }
        for (int axis = 0; axis < 3; axis++) {
            Corner.addInReach(pairFalloffs[axis], ramps[axis], out, count);
        }
    }

    private void findOrigins(int seed, int count) {
        Arrays.fill(a.corner.keys, 0, count, seed);
        Arrays.fill(b.corner.keys, 0, count, seed + Simplex.SECOND_SEED);
        Passes.fill(a.corner.falloffs, 0.75f, count);
        Passes.fill(b.corner.falloffs, 0.75f, count);
        for (int axis = 0; axis < 3; axis++) {
            addAxis(axis, count);
        }
    }

    private void addAxis(int axis, int count) {
        int prime = axes[axis].prime;
        Corner cornerA = a.corner;
        Corner cornerB = b.corner;
        for (int i = 0; i < count; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, axes[axis].fraction, i);
            IntVector upper =
                    (IntVector) FloatVector.broadcast(FLOATS, -0.5f).sub(u).convertShape(F2I, INTS, 0);
            FloatVector shift = (FloatVector) upper.convertShape(I2F, FLOATS, 0);
            FloatVector sign = (FloatVector) upper.or(1).convertShape(I2F, FLOATS, 0);
            FloatVector offsetA = u.add(shift);
            FloatVector offsetB = u.sub(0.5f);
            offsetA.intoArray(cornerA.offsets[axis], i);
            offsetB.intoArray(cornerB.offsets[axis], i);
            offsetA.sub(sign).intoArray(a.flippedOffsets[axis], i);
            offsetB.add(sign).intoArray(b.flippedOffsets[axis], i);
            FloatVector.fromArray(FLOATS, cornerA.falloffs, i)
                    .sub(offsetA.mul(offsetA))
                    .intoArray(cornerA.falloffs, i);
            FloatVector.fromArray(FLOATS, cornerB.falloffs, i)
                    .sub(offsetB.mul(offsetB))
                    .intoArray(cornerB.falloffs, i);
            sign.add(sign).mul(offsetB).intoArray(a.gains[axis], i);
            shift.mul(-4).sub(2).mul(offsetB).sub(1).intoArray(b.gains[axis], i);

            IntVector primed = IntVector.fromArray(INTS, axes[axis].cell, i).mul(prime);
            IntVector step = upper.and(prime);
            IntVector keyA = primed.add(step);
            IntVector keyB = primed.add(prime);
            IntVector.fromArray(INTS, cornerA.keys, i).lanewise(XOR, keyA).intoArray(cornerA.keys, i);
            IntVector.fromArray(INTS, cornerB.keys, i).lanewise(XOR, keyB).intoArray(cornerB.keys, i);
            keyA.lanewise(XOR, keyB.sub(step)).intoArray(a.flips[axis], i);
            keyB.lanewise(XOR, primed.add(upper.and(2 * prime))).intoArray(b.flips[axis], i);
        }
    }

    /** Flips a corner along this axis if that is in reach and the veto is zero, and otherwise along the other two. */
    private void flip(Origin from, int axis, float[] vetoes, int count) {
        int second = (axis + 1) % 3;
        int third = (axis + 2) % 3;
        Corner origin = from.corner;
        for (int i = 0; i < count; i += LANES) {
            FloatVector falloff = FloatVector.fromArray(FLOATS, origin.falloffs, i);
            FloatVector single =
                    FloatVector.fromArray(FLOATS, from.gains[axis], i).add(falloff);
            VectorMask<Float> isSingle = single.compare(GT, 0)
                    .and(FloatVector.fromArray(FLOATS, vetoes, i).eq(0));
            FloatVector.zero(FLOATS).blend(single, isSingle).intoArray(flipped.falloffs, i);
            FloatVector.fromArray(FLOATS, from.gains[second], i)
                    .add(FloatVector.fromArray(FLOATS, from.gains[third], i))
                    .add(falloff)
                    .blend(0, isSingle)
                    .intoArray(pairFalloffs[axis], i);
            FloatVector.fromArray(FLOATS, origin.offsets[axis], i)
                    .blend(FloatVector.fromArray(FLOATS, from.flippedOffsets[axis], i), isSingle)
                    .intoArray(flipped.offsets[axis], i);
            FloatVector.fromArray(FLOATS, from.flippedOffsets[second], i)
                    .blend(FloatVector.fromArray(FLOATS, origin.offsets[second], i), isSingle)
                    .intoArray(flipped.offsets[second], i);
            FloatVector.fromArray(FLOATS, from.flippedOffsets[third], i)
                    .blend(FloatVector.fromArray(FLOATS, origin.offsets[third], i), isSingle)
                    .intoArray(flipped.offsets[third], i);
            IntVector.fromArray(INTS, from.flips[second], i)
                    .lanewise(XOR, IntVector.fromArray(INTS, from.flips[third], i))
                    .blend(IntVector.fromArray(INTS, from.flips[axis], i), isSingle.cast(INTS))
                    .lanewise(XOR, IntVector.fromArray(INTS, origin.keys, i))
                    .intoArray(flipped.keys, i);
        }
    }
}
