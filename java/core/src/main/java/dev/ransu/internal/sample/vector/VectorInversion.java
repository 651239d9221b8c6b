package dev.ransu.internal.sample.vector;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.math.vector.DoubleVectorMath;
import dev.ransu.internal.math.vector.FloatVectorMath;
import dev.ransu.internal.sample.Exponential;
import dev.ransu.internal.sample.Fractions;
import dev.ransu.internal.sample.InvertedNormal;
import dev.ransu.internal.sample.ScaledDoubles;
import dev.ransu.internal.sample.ScaledFloats;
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

    static int normals(ScaledDoubles law, long[] words, int from, double[] out, int to, int count) {
        for (int i = 0; i < count; i += LONGS.length()) {
            LongVector.fromArray(LONGS, words, from + i)
                    .lanewise(LSHR, Fractions.SPARE_BITS)
                    .or(Fractions.ONE_BITS)
                    .reinterpretAsDoubles()
                    .sub(Fractions.HALF_STEP_BELOW_ONE)
                    .intoArray(out, to + i);
        }
        DoubleVectorMath.apply(MathFunction.INVERSE_NORMAL_CDF, out, to, out, to, count);
        scale(out, to, count, law.location, law.scale);
        return count;
    }

    static int normals(ScaledFloats law, int[] units, int from, float[] out, int to, int count) {
        lowerProbabilities(units, from, out, to, count);
        FloatVectorMath.apply(MathFunction.INVERSE_NORMAL_CDF, out, to, out, to, count);
        for (int i = 0; i < count; ) {
            i += mirrorAndScale(units, from + i, out, to + i, count - i, law.location, law.scale);
            for (int end = Math.min(count, i + FLOATS.length()); i < end; i++) {
                out[to + i] = law.location + law.scale * InvertedNormal.standard(units[from + i]);
            }
        }
        return count;
    }

    static int lognormals(ScaledFloats law, int[] units, int from, float[] out, int to, int count) {
        normals(law, units, from, out, to, count);
        return FloatVectorMath.apply(MathFunction.EXP, out, to, out, to, count);
    }

    static int exponentials(ScaledFloats law, int[] units, int from, float[] out, int to, int count) {
        positiveFractions(units, from, out, to, count);
        FloatVectorMath.apply(MathFunction.LOG, out, to, out, to, count);
        for (int i = 0; i < count; ) {
            i += scaleLogs(out, to + i, count - i, -law.scale);
            for (int end = Math.min(count, i + FLOATS.length()); i < end; i++) {
                out[to + i] = -law.scale * Exponential.logOfFraction(units[from + i]);
            }
        }
        return count;
    }

    private static void scale(double[] out, int to, int count, double mean, double deviation) {
        for (int i = 0; i < count; i += DOUBLES.length()) {
            DoubleVector.fromArray(DOUBLES, out, to + i)
                    .mul(deviation)
                    .add(mean)
                    .intoArray(out, to + i);
        }
    }

    private static void positiveFractions(int[] units, int from, float[] out, int to, int count) {
        for (int i = 0; i < count; i += INTS.length()) {
            FloatVector integers = (FloatVector)
                    IntVector.fromArray(INTS, units, from + i).lanewise(LSHR, 1).convert(I2F, 0);
            integers.add(0.5f).mul(0x1p-31f).intoArray(out, to + i);
        }
    }

    private static int scaleLogs(float[] out, int to, int count, float factor) {
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector logs = FloatVector.fromArray(FLOATS, out, to + i);
            if (logs.eq(0).anyTrue()) {
                return i;
            }
            logs.mul(factor).intoArray(out, to + i);
        }
        return count;
    }

    private static void lowerProbabilities(int[] units, int from, float[] out, int to, int count) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector in = IntVector.fromArray(INTS, units, from + i);
            FloatVector integers =
                    (FloatVector) in.lanewise(XOR, in.lanewise(ASHR, 31)).convert(I2F, 0);
            integers.add(0.5f).mul(0x1p-32f).intoArray(out, to + i);
        }
    }

    private static int mirrorAndScale(
            int[] units, int from, float[] out, int to, int count, float mean, float deviation) {
        for (int i = 0; i < count; i += INTS.length()) {
            IntVector lower = FloatVector.fromArray(FLOATS, out, to + i).reinterpretAsInts();
            if (lower.eq(0).anyTrue()) {
                return i;
            }
            IntVector signs = IntVector.fromArray(INTS, units, from + i).and(Integer.MIN_VALUE);
            lower.lanewise(XOR, signs)
                    .reinterpretAsFloats()
                    .mul(deviation)
                    .add(mean)
                    .intoArray(out, to + i);
        }
        return count;
    }
}
