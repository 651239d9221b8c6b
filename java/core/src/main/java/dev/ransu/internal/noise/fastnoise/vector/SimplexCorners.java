package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_X;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Y;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Z;
import static dev.ransu.internal.noise.fastnoise.Simplex.OPPOSITE_BASE;
import static dev.ransu.internal.noise.fastnoise.Simplex.OPPOSITE_SLOPE;
import static dev.ransu.internal.noise.fastnoise.Simplex.UNSKEW;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.NEGATIVE_ZEROS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.ZEROS;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.Port;
import dev.ransu.internal.noise.fastnoise.Simplex;
import dev.ransu.internal.noise.fastnoise.SmoothSimplex;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/** Finds the corners of {@link Simplex} noise, and those of {@link SmoothSimplex} in a plane, and sums their terms. */
final class SimplexCorners {
    /** In the order in which a warp adds them. */
    final Corner[] corners = {new Corner(), new Corner(), new Corner(), new Corner()};

    private final Axis[] axes;

    /** By axis: the steps to a corner in a plane, or the sign of the way back to the nearest one in space. */
    private final int[][] steps = new int[3][Run.LENGTH];

    private final float[] ramps = new float[Run.LENGTH];

    SimplexCorners(Axis[] axes) {
        this.axes = axes;
    }

    /** Writes the unscaled noise. */
    void noise(Port port, int dimensions, int seed, float[] out, int count) {
        find(port, dimensions, seed, ~seed, count);
        float[] sums = dimensions == 2 ? NEGATIVE_ZEROS : ZEROS;
        for (int n = 0; n <= dimensions; n++, sums = out) {
            // In a plane, the middle corner comes before the opposite one.
            Corner corner = corners[dimensions == 2 ? 2 * n % 3 : n];
            corner.ramps(dimensions, ramps, count);
            Corner.add(corner.falloffs, 0, ramps, 0, sums, out, count);
        }
    }

    /** Writes the unscaled smooth noise in a plane. */
    void smoothNoise(int seed, float[] out, int count) {
        findEnds(seed, SmoothSimplex.REACH_2D, count);
        for (int axis = 0; axis < 2; axis++) {
            chooseSmooth(axes[axis].fraction, axes[1 - axis].fraction, steps[axis], steps[1 - axis], count);
            step(seed, SmoothSimplex.REACH_2D, corners[2 + axis], count);
        }
        for (int n = 0; n < 4; n++) {
            corners[n].ramps(2, ramps, count);
            float threshold = n < 2 ? Float.NEGATIVE_INFINITY : 0;
            Corner.add(corners[n].falloffs, threshold, ramps, -0f, n == 0 ? NEGATIVE_ZEROS : out, out, count);
        }
    }

    /** Finds one corner more than there are dimensions. */
    void find(Port port, int dimensions, int seed, int secondSeed, int count) {
        if (dimensions == 2) {
            findEnds(seed, 0.5f, count);
            chooseMiddle(corners[0].offsets[0], corners[0].offsets[1], steps[0], steps[1], count);
            step(seed, 0.5f, corners[2], count);
            return;
        }
        for (int axis = 0; axis < 3; axis++) {
            axes[axis].roundToNearest(count);
            findSides(axes[axis].fraction, corners[0].offsets[axis], steps[axis], count);
        }
        findFirstFalloffs(count);
        findPair(seed, corners[0], corners[1], count);
        for (int axis = 0; axis < 3; axis++) {
            cross(axes[axis], corners[2].offsets[axis], steps[axis], count);
        }
        findSecondFalloffs(count);
        findPair(secondSeed, corners[2], corners[3], count);
        for (int n = 0; n < 4; n += 2) {
            if (port == Port.JAVA) {
                acrossAsInJava(corners[n].falloffs, corners[n + 1].falloffs, count);
            } else {
                acrossAsInCpp(corners[n].falloffs, corners[n + 1].falloffs, count);
            }
        }
    }

    /** Finds the cell's first corner and the opposite one. */
    private void findEnds(int seed, float reach, int count) {
        Axis x = axes[0];
        Axis y = axes[1];
        x.roundDown(count);
        y.roundDown(count);
        Corner first = corners[0];
        Corner opposite = corners[1];
        for (int i = 0; i < count; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, x.fraction, i);
            FloatVector v = FloatVector.fromArray(FLOATS, y.fraction, i);
            FloatVector back = u.add(v).mul(UNSKEW);
            FloatVector dx = u.sub(back);
            FloatVector dy = v.sub(back);
            FloatVector falloff =
                    FloatVector.broadcast(FLOATS, reach).sub(dx.mul(dx)).sub(dy.mul(dy));
            IntVector keyX = IntVector.fromArray(INTS, x.cell, i).mul(PRIME_X);
            IntVector keyY = IntVector.fromArray(INTS, y.cell, i).mul(PRIME_Y);
            keyX.lanewise(XOR, keyY).lanewise(XOR, seed).intoArray(first.keys, i);
            dx.intoArray(first.offsets[0], i);
            dy.intoArray(first.offsets[1], i);
            falloff.intoArray(first.falloffs, i);
            keyX.add(PRIME_X)
                    .lanewise(XOR, keyY.add(PRIME_Y))
                    .lanewise(XOR, seed)
                    .intoArray(opposite.keys, i);
            dx.add(2 * UNSKEW - 1).intoArray(opposite.offsets[0], i);
            dy.add(2 * UNSKEW - 1).intoArray(opposite.offsets[1], i);
            back.mul(OPPOSITE_SLOPE).add(falloff.add(OPPOSITE_BASE)).intoArray(opposite.falloffs, i);
        }
    }

    private static void chooseMiddle(float[] dx, float[] dy, int[] stepsX, int[] stepsY, int count) {
        for (int i = 0; i < count; i += LANES) {
            IntVector up = IntVector.zero(INTS)
                    .blend(
                            1,
                            FloatVector.fromArray(FLOATS, dx, i)
                                    .lt(FloatVector.fromArray(FLOATS, dy, i))
                                    .cast(INTS));
            up.lanewise(XOR, 1).intoArray(stepsX, i);
            up.intoArray(stepsY, i);
        }
    }

    /** Chooses the third corner of smooth noise or, with the axes swapped, the fourth. */
    private static void chooseSmooth(float[] own, float[] other, int[] ownSteps, int[] otherSteps, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector u = FloatVector.fromArray(FLOATS, own, i);
            FloatVector v = FloatVector.fromArray(FLOATS, other, i);
            FloatVector line = u.add(u.sub(v));
            VectorMask<Integer> isUpper =
                    u.add(v).mul(UNSKEW).compare(GT, UNSKEW).cast(INTS);
            IntVector inUpper =
                    IntVector.zero(INTS).blend(2, line.compare(GT, 1).cast(INTS));
            IntVector.broadcast(INTS, 1)
                    .blend(-1, line.lt(0).cast(INTS))
                    .blend(inUpper, isUpper)
                    .intoArray(ownSteps, i);
            IntVector.zero(INTS).blend(1, isUpper).intoArray(otherSteps, i);
        }
    }

    /** Finds the corner that the steps lead to from the first. */
    private void step(int seed, float reach, Corner to, int count) {
        Corner first = corners[0];
        for (int i = 0; i < count; i += LANES) {
            IntVector stepsX = IntVector.fromArray(INTS, steps[0], i);
            IntVector stepsY = IntVector.fromArray(INTS, steps[1], i);
            FloatVector back = ((FloatVector) stepsX.add(stepsY).convertShape(I2F, FLOATS, 0)).mul(UNSKEW);
            FloatVector dx = back.sub((FloatVector) stepsX.convertShape(I2F, FLOATS, 0))
                    .add(FloatVector.fromArray(FLOATS, first.offsets[0], i));
            FloatVector dy = back.sub((FloatVector) stepsY.convertShape(I2F, FLOATS, 0))
                    .add(FloatVector.fromArray(FLOATS, first.offsets[1], i));
            IntVector keyX =
                    IntVector.fromArray(INTS, axes[0].cell, i).add(stepsX).mul(PRIME_X);
            IntVector keyY =
                    IntVector.fromArray(INTS, axes[1].cell, i).add(stepsY).mul(PRIME_Y);
            keyX.lanewise(XOR, keyY).lanewise(XOR, seed).intoArray(to.keys, i);
            dx.intoArray(to.offsets[0], i);
            dy.intoArray(to.offsets[1], i);
            FloatVector.broadcast(FLOATS, reach).sub(dx.mul(dx)).sub(dy.mul(dy)).intoArray(to.falloffs, i);
        }
    }

    private static void findSides(float[] fractions, float[] offsets, int[] signs, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector offset = FloatVector.fromArray(FLOATS, fractions, i);
            offset.intoArray(offsets, i);
            IntVector.broadcast(INTS, -1)
                    .blend(1, offset.add(1).lt(1).cast(INTS))
                    .intoArray(signs, i);
        }
    }

    /** Moves to the second lattice along one axis. */
    private static void cross(Axis axis, float[] offsets, int[] signs, int count) {
        for (int i = 0; i < count; i += LANES) {
            IntVector sign = IntVector.fromArray(INTS, signs, i);
            FloatVector factor = (FloatVector) sign.convertShape(I2F, FLOATS, 0);
            FloatVector.fromArray(FLOATS, axis.fraction, i)
                    .mul(factor)
                    .add(0.5f)
                    .mul(factor)
                    .intoArray(offsets, i);
            IntVector.fromArray(INTS, axis.cell, i).sub(sign.lanewise(ASHR, 1)).intoArray(axis.cell, i);
            sign.neg().intoArray(signs, i);
        }
    }

    private void findFirstFalloffs(int count) {
        Corner first = corners[0];
        for (int i = 0; i < count; i += LANES) {
            FloatVector dx = FloatVector.fromArray(FLOATS, first.offsets[0], i);
            FloatVector dy = FloatVector.fromArray(FLOATS, first.offsets[1], i);
            FloatVector dz = FloatVector.fromArray(FLOATS, first.offsets[2], i);
            FloatVector.broadcast(FLOATS, 0.6f)
                    .sub(dx.mul(dx))
                    .sub(dy.mul(dy).add(dz.mul(dz)))
                    .intoArray(first.falloffs, i);
        }
    }

    // Below, an offset times its sign is the negative of the definition's gap.

    private void findSecondFalloffs(int count) {
        Corner second = corners[2];
        for (int i = 0; i < count; i += LANES) {
            FloatVector x = FloatVector.fromArray(FLOATS, second.offsets[0], i)
                    .mul((FloatVector) IntVector.fromArray(INTS, steps[0], i).convertShape(I2F, FLOATS, 0));
            FloatVector y = FloatVector.fromArray(FLOATS, second.offsets[1], i)
                    .mul((FloatVector) IntVector.fromArray(INTS, steps[1], i).convertShape(I2F, FLOATS, 0));
            FloatVector z = FloatVector.fromArray(FLOATS, second.offsets[2], i)
                    .mul((FloatVector) IntVector.fromArray(INTS, steps[2], i).convertShape(I2F, FLOATS, 0));
            x.add(0.75f)
                    .add(y.add(z))
                    .add(FloatVector.fromArray(FLOATS, corners[0].falloffs, i))
                    .intoArray(second.falloffs, i);
        }
    }

    /**
     * Finds the keys of a lattice's nearest corner, and the corner one step along the widest gap. That gap stands in for
     * the falloff until one of the next two passes.
     */
    private void findPair(int seed, Corner nearest, Corner next, int count) {
        for (int i = 0; i < count; i += LANES) {
            IntVector signX = IntVector.fromArray(INTS, steps[0], i);
            IntVector signY = IntVector.fromArray(INTS, steps[1], i);
            IntVector signZ = IntVector.fromArray(INTS, steps[2], i);
            FloatVector dx = FloatVector.fromArray(FLOATS, nearest.offsets[0], i);
            FloatVector dy = FloatVector.fromArray(FLOATS, nearest.offsets[1], i);
            FloatVector dz = FloatVector.fromArray(FLOATS, nearest.offsets[2], i);
            FloatVector x = dx.mul((FloatVector) signX.convertShape(I2F, FLOATS, 0));
            FloatVector y = dy.mul((FloatVector) signY.convertShape(I2F, FLOATS, 0));
            FloatVector z = dz.mul((FloatVector) signZ.convertShape(I2F, FLOATS, 0));
            VectorMask<Float> yBeatsX = y.lt(x);
            FloatVector widest = x.blend(y, yBeatsX);
            VectorMask<Float> alongZ = z.lt(widest);
            widest.blend(z, alongZ).intoArray(next.falloffs, i);

            VectorMask<Float> alongY = yBeatsX.andNot(alongZ);
            VectorMask<Float> notAlongX = yBeatsX.or(alongZ);
            dx.add((FloatVector) signX.convertShape(I2F, FLOATS, 0))
                    .blend(dx, notAlongX)
                    .intoArray(next.offsets[0], i);
            dy.blend(dy.add((FloatVector) signY.convertShape(I2F, FLOATS, 0)), alongY)
                    .intoArray(next.offsets[1], i);
            dz.blend(dz.add((FloatVector) signZ.convertShape(I2F, FLOATS, 0)), alongZ)
                    .intoArray(next.offsets[2], i);

            IntVector cellX = IntVector.fromArray(INTS, axes[0].cell, i);
            IntVector cellY = IntVector.fromArray(INTS, axes[1].cell, i);
            IntVector cellZ = IntVector.fromArray(INTS, axes[2].cell, i);
            cellX.mul(PRIME_X)
                    .lanewise(XOR, cellY.mul(PRIME_Y))
                    .lanewise(XOR, cellZ.mul(PRIME_Z))
                    .lanewise(XOR, seed)
                    .intoArray(nearest.keys, i);
            cellX = cellX.sub(signX).blend(cellX, notAlongX.cast(INTS));
            cellY = cellY.blend(cellY.sub(signY), alongY.cast(INTS));
            cellZ = cellZ.blend(cellZ.sub(signZ), alongZ.cast(INTS));
            cellX.mul(PRIME_X)
                    .lanewise(XOR, cellY.mul(PRIME_Y))
                    .lanewise(XOR, cellZ.mul(PRIME_Z))
                    .lanewise(XOR, seed)
                    .intoArray(next.keys, i);
        }
    }

    private static void acrossAsInJava(float[] nearest, float[] next, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector back = FloatVector.fromArray(FLOATS, next, i);
            FloatVector.fromArray(FLOATS, nearest, i).sub(back).sub(back).sub(1).intoArray(next, i);
        }
    }

    private static void acrossAsInCpp(float[] nearest, float[] next, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector rest = FloatVector.fromArray(FLOATS, next, i).add(1);
            FloatVector.fromArray(FLOATS, nearest, i).add(1).sub(rest.add(rest)).intoArray(next, i);
        }
    }
}
