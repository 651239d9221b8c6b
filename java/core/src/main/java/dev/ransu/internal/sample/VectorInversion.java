package dev.ransu.internal.sample;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.Backend;
import dev.ransu.internal.math.MathFunction;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;

/** Inversion on the Vector API, in three passes over the output: probabilities, the function, and scaling. */
final class VectorInversion {
    private VectorInversion() {}

    static void normals(long[] words, int count, double[] out, int at, double mean, double deviation) {
        for (int i = 0; i < count; i += LONGS.length()) {
            LongVector.fromArray(LONGS, words, i)
                    .lanewise(LSHR, Words.SPARE_BITS)
                    .or(Words.ONE_BITS)
                    .reinterpretAsDoubles()
                    .sub(Words.HALF_STEP_BELOW_ONE)
                    .intoArray(out, at + i);
        }
        MathFunction.INVERSE_NORMAL_CDF.apply(Backend.VECTOR, out, at, out, at, count);
        for (int i = 0; i < count; i += DOUBLES.length()) {
            DoubleVector.fromArray(DOUBLES, out, at + i)
                    .mul(deviation)
                    .add(mean)
                    .intoArray(out, at + i);
        }
    }

    static void normals(int[] units, int count, float[] out, int at, float mean, float deviation) {
        lowerProbabilities(units, count, out, at);
        MathFunction.INVERSE_NORMAL_CDF.apply(Backend.VECTOR, out, at, out, at, count);
        mirrorAndScale(units, count, out, at, mean, deviation);
    }

    static void exponentials(int[] units, int count, float[] out, int at, float mean) {
        for (int i = 0; i < count; i += INTS.length()) {
            FloatVector integers = (FloatVector)
                    IntVector.fromArray(INTS, units, i).lanewise(LSHR, 1).convert(I2F, 0);
            integers.add(0.5f).mul(0x1p-31f).intoArray(out, at + i);
        }
        MathFunction.LOG.apply(Backend.VECTOR, out, at, out, at, count);
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector.zero(FLOATS)
                    .sub(FloatVector.fromArray(FLOATS, out, at + i).mul(mean))
                    .intoArray(out, at + i);
        }
    }

    private static void lowerProbabilities(int[] units, int count, float[] out, int at) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector in = IntVector.fromArray(INTS, units, i);
            FloatVector integers =
                    (FloatVector) in.lanewise(XOR, in.lanewise(ASHR, 31)).convert(I2F, 0);
            integers.add(0.5f).mul(0x1p-32f).intoArray(out, at + i);
        }
    }

    private static void mirrorAndScale(int[] units, int count, float[] out, int at, float mean, float deviation) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector signs = IntVector.fromArray(INTS, units, i).and(Integer.MIN_VALUE);
            FloatVector.fromArray(FLOATS, out, at + i)
                    .reinterpretAsInts()
                    .lanewise(XOR, signs)
                    .reinterpretAsFloats()
                    .mul(deviation)
                    .add(mean)
                    .intoArray(out, at + i);
        }
    }
}
