package dev.ransu.internal.noise.fastnoise.vector;

import static dev.ransu.internal.backend.Species.FLOATS;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/** The arithmetic that several noises share. An output may be one of the inputs. */
final class Passes {
    static final int LANES = FLOATS.length();

    // Neutral inputs, which let one pass serve several cases. Nothing may write to them.
    static final int[] NO_KEYS = new int[Run.LENGTH];
    static final float[] ZEROS = new float[Run.LENGTH];
    static final float[] NEGATIVE_ZEROS = new float[Run.LENGTH];
    static final float[] ONES = new float[Run.LENGTH];

    static {
        Arrays.fill(NEGATIVE_ZEROS, -0f);
        Arrays.fill(ONES, 1);
    }

    private Passes() {}

    /** Whether all values are below 2^31 in magnitude, and none is NaN. */
    static boolean isTame(float[] values, int count) {
        int whole = FLOATS.loopBound(count);
        for (int i = 0; i < whole; i += LANES) {
            if (!FloatVector.fromArray(FLOATS, values, i).abs().lt(0x1p31f).allTrue()) {
                return false;
            }
        }
        for (int i = whole; i < count; i++) {
            if (!(Math.abs(values[i]) < 0x1p31f)) {
                return false;
            }
        }
        return true;
    }

    /** Sets whole vectors, which is faster than {@code Arrays.fill} on a short row. */
    static void fill(float[] out, float value, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector.broadcast(FLOATS, value).intoArray(out, i);
        }
    }

    static void scale(float[] values, int from, float factor, float[] out, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector.fromArray(FLOATS, values, from + i).mul(factor).intoArray(out, i);
        }
    }

    static void addScaled(float[] values, float factor, float[] sums, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector.fromArray(FLOATS, values, i)
                    .mul(factor)
                    .add(FloatVector.fromArray(FLOATS, sums, i))
                    .intoArray(sums, i);
        }
    }

    static void multiply(float[] a, float[] b, float[] out, int count) {
        for (int i = 0; i < count; i += LANES) {
            FloatVector.fromArray(FLOATS, a, i)
                    .mul(FloatVector.fromArray(FLOATS, b, i))
                    .intoArray(out, i);
        }
    }
}
