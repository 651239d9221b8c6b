package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.noise.fastnoise.vector.Passes.LANES;

import dev.ransu.internal.noise.fastnoise.Orientation;
import jdk.incubator.vector.FloatVector;

/** Applies an {@link Orientation} in place. */
final class Orienter {
    private Orienter() {}

    static void orient(Orientation orientation, int dimensions, float[][] points, int count) {
        switch (orientation) {
            case ALIGNED -> {}
            case DIAGONAL -> {
                if (dimensions == 2) {
                    skew(points[0], points[1], count);
                } else {
                    mirror(points[0], points[1], points[2], count);
                }
            }
            case DIAGONAL_ALONG_Z -> tilt(points[0], points[1], points[2], true, count);
            case DIAGONAL_ALONG_Y -> tilt(points[0], points[2], points[1], false, count);
        }
    }

    private static void skew(float[] xs, float[] ys, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector x = FloatVector.fromArray(FLOATS, xs, i);
            FloatVector y = FloatVector.fromArray(FLOATS, ys, i);
            FloatVector skew = x.add(y).mul(Orientation.SKEW);
            x.add(skew).intoArray(xs, i);
            y.add(skew).intoArray(ys, i);
        }
    }

    private static void mirror(float[] xs, float[] ys, float[] zs, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector x = FloatVector.fromArray(FLOATS, xs, i);
            FloatVector y = FloatVector.fromArray(FLOATS, ys, i);
            FloatVector z = FloatVector.fromArray(FLOATS, zs, i);
            FloatVector mirror = x.add(y).add(z).mul(Orientation.TWO_THIRDS);
            mirror.sub(x).intoArray(xs, i);
            mirror.sub(y).intoArray(ys, i);
            mirror.sub(z).intoArray(zs, i);
        }
    }

    /** Lays the diagonal along the heights. The two orientations that do so round their other coordinate differently. */
    private static void tilt(float[] xs, float[] others, float[] heights, boolean shearsFirst, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector x = FloatVector.fromArray(FLOATS, xs, i);
            FloatVector other = FloatVector.fromArray(FLOATS, others, i);
            FloatVector inPlane = x.add(other);
            FloatVector shear = inPlane.mul(Orientation.SHEAR);
            FloatVector height = FloatVector.fromArray(FLOATS, heights, i).mul(Orientation.INVERSE_ROOT_3);
            FloatVector across = shear.sub(height);
            x.add(across).intoArray(xs, i);
            other.add(across)
                    .blend(other.add(shear).sub(height), FLOATS.maskAll(shearsFirst))
                    .intoArray(others, i);
            inPlane.mul(Orientation.INVERSE_ROOT_3).add(height).intoArray(heights, i);
        }
    }
}
