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

/**
 * Inversion on the Vector API, in three passes over the output: probabilities, the function, and scaling. For floats,
 * the last pass stops at a vector with a value of 0, and leaves that vector to the scalar definition.
 */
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
        dev.ransu.internal.math.fill.MathFill.apply(
                MathFunction.INVERSE_NORMAL_CDF, Backend.VECTOR, out, at, out, at, count);
        for (int i = 0; i < count; i += DOUBLES.length()) {
            DoubleVector.fromArray(DOUBLES, out, at + i)
                    .mul(deviation)
                    .add(mean)
                    .intoArray(out, at + i);
        }
    }

    static void normals(int[] units, int count, float[] out, int at, float mean, float deviation) {
        lowerProbabilities(units, count, out, at);
        dev.ransu.internal.math.fill.MathFill.apply(
                MathFunction.INVERSE_NORMAL_CDF, Backend.VECTOR, out, at, out, at, count);
        for (int i = 0; i < count; ) {
            i = mirrorAndScale(units, i, count, out, at, mean, deviation);
            for (int end = Math.min(count, i + FLOATS.length()); i < end; i++) {
                out[at + i] = mean + deviation * InvertedNormal.standard(units[i]);
            }
        }
    }

    static void exponentials(int[] units, int count, float[] out, int at, float mean) {
        positiveFractions(units, count, out, at);
        dev.ransu.internal.math.fill.MathFill.apply(MathFunction.LOG, Backend.VECTOR, out, at, out, at, count);
        for (int i = 0; i < count; ) {
            i = scaleLogs(i, count, out, at, -mean);
            for (int end = Math.min(count, i + FLOATS.length()); i < end; i++) {
                out[at + i] = -mean * Exponential.logOfFraction(units[i]);
            }
        }
    }

    private static void positiveFractions(int[] units, int count, float[] out, int at) {
        for (int i = 0; i < count; i += INTS.length()) {
            FloatVector integers = (FloatVector)
                    IntVector.fromArray(INTS, units, i).lanewise(LSHR, 1).convert(I2F, 0);
            integers.add(0.5f).mul(0x1p-31f).intoArray(out, at + i);
        }
    }

    private static int scaleLogs(int from, int to, float[] out, int at, float factor) {
        for (int i = from; i < to; i += FLOATS.length()) {
            FloatVector logs = FloatVector.fromArray(FLOATS, out, at + i);
            if (logs.eq(0).anyTrue()) {
                return i;
            }
            logs.mul(factor).intoArray(out, at + i);
        }
        return to;
    }

    private static void lowerProbabilities(int[] units, int count, float[] out, int at) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector in = IntVector.fromArray(INTS, units, i);
            FloatVector integers =
                    (FloatVector) in.lanewise(XOR, in.lanewise(ASHR, 31)).convert(I2F, 0);
            integers.add(0.5f).mul(0x1p-32f).intoArray(out, at + i);
        }
    }

    private static int mirrorAndScale(int[] units, int from, int to, float[] out, int at, float mean, float deviation) {
        for (int i = from; i < to; i += INTS.length()) {
            IntVector lower = FloatVector.fromArray(FLOATS, out, at + i).reinterpretAsInts();
            if (lower.eq(0).anyTrue()) {
                return i;
            }
            IntVector signs = IntVector.fromArray(INTS, units, i).and(Integer.MIN_VALUE);
            lower.lanewise(XOR, signs)
                    .reinterpretAsFloats()
                    .mul(deviation)
                    .add(mean)
                    .intoArray(out, at + i);
        }
        return to;
    }
}
