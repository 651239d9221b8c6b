package dev.ransu.internal.sample;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.Backend;
import dev.ransu.internal.math.MathFunction;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;

/** Box-Muller on the Vector API, in passes over a work array that holds the radii apart from the angles. */
final class VectorBoxMuller {
    private static final WorkArray<double[]> DOUBLE_PARTS = new WorkArray<>(double[]::new);
    private static final WorkArray<float[]> FLOAT_PARTS = new WorkArray<>(float[]::new);

    // Indices into two vectors laid end to end.
    private static final IntVector LANES = IntVector.zero(INTS).addIndex(1);
    private static final IntVector EVEN = LANES.mul(2);
    private static final IntVector ODD = EVEN.add(1);
    private static final IntVector ZIP_LOW = LANES.div(2).add(LANES.and(1).mul(INTS.length()));
    private static final IntVector ZIP_HIGH = ZIP_LOW.add(INTS.length() / 2);

    private static final LongVector WIDE_LANES = LongVector.zero(LONGS).addIndex(1);
    private static final LongVector WIDE_EVEN = WIDE_LANES.mul(2);
    private static final LongVector WIDE_ODD = WIDE_EVEN.add(1);
    private static final LongVector WIDE_ZIP_LOW =
            WIDE_LANES.div(2).add(WIDE_LANES.and(1).mul(LONGS.length()));
    private static final LongVector WIDE_ZIP_HIGH = WIDE_ZIP_LOW.add(LONGS.length() / 2);

    private VectorBoxMuller() {}

    static void normals(long[] words, int count, double[] out, int at, double mean, double deviation) {
        int pairs = count / 2;
        double[] parts = DOUBLE_PARTS.get(3 * pairs);
        separate(words, pairs, parts);
        dev.ransu.internal.math.fill.MathFill.apply(MathFunction.LOG, Backend.VECTOR, parts, 0, parts, 0, pairs);
        dev.ransu.internal.math.fill.MathFill.apply(
                MathFunction.SIN_TURNS, Backend.VECTOR, parts, pairs, parts, 2 * pairs, pairs);
        dev.ransu.internal.math.fill.MathFill.apply(
                MathFunction.COS_TURNS, Backend.VECTOR, parts, pairs, parts, pairs, pairs);
        combine(parts, pairs, out, at, mean, deviation);
    }

    private static void separate(long[] words, int pairs, double[] parts) {
        for (int i = 0; i < pairs; i += LONGS.length()) {
            LongVector first = LongVector.fromArray(LONGS, words, 2 * i);
            LongVector second = LongVector.fromArray(LONGS, words, 2 * i + LONGS.length());
            WIDE_EVEN
                    .selectFrom(first, second)
                    .lanewise(LSHR, Words.SPARE_BITS)
                    .or(Words.ONE_BITS)
                    .reinterpretAsDoubles()
                    .sub(Words.HALF_STEP_BELOW_ONE)
                    .intoArray(parts, i);
            WIDE_ODD.selectFrom(first, second)
                    .lanewise(LSHR, Words.SPARE_BITS)
                    .or(Words.ONE_BITS)
                    .reinterpretAsDoubles()
                    .sub(1)
                    .intoArray(parts, pairs + i);
        }
    }

    private static void combine(double[] parts, int pairs, double[] out, int at, double mean, double deviation) {
        for (int i = 0; i < pairs; i += DOUBLES.length()) {
            DoubleVector radii =
                    DoubleVector.fromArray(DOUBLES, parts, i).mul(-2).sqrt().mul(deviation);
            LongVector x = DoubleVector.fromArray(DOUBLES, parts, pairs + i)
                    .mul(radii)
                    .add(mean)
                    .reinterpretAsLongs();
            LongVector y = DoubleVector.fromArray(DOUBLES, parts, 2 * pairs + i)
                    .mul(radii)
                    .add(mean)
                    .reinterpretAsLongs();
            WIDE_ZIP_LOW.selectFrom(x, y).reinterpretAsDoubles().intoArray(out, at + 2 * i);
            WIDE_ZIP_HIGH.selectFrom(x, y).reinterpretAsDoubles().intoArray(out, at + 2 * i + DOUBLES.length());
        }
    }

    static void normals(BoxMuller.Floats definition, int[] units, int count, float[] out, int at) {
        int pairs = count / 2;
        float[] parts = FLOAT_PARTS.get(2 * pairs);
        separate(units, pairs, parts);
        dev.ransu.internal.math.fill.MathFill.apply(MathFunction.LOG, Backend.VECTOR, parts, 0, parts, 0, pairs);
        dev.ransu.internal.math.fill.MathFill.apply(
                MathFunction.SIN_TURNS, Backend.VECTOR, parts, pairs, parts, pairs, pairs);
        for (int i = 0; i < pairs; i += FLOATS.length()) {
            i = combine(units, parts, i, pairs, out, at, definition.location, definition.scale);
            definition.scalar(units, 2 * i, 2 * Math.min(pairs, i + FLOATS.length()), out, at + 2 * i);
        }
    }

    private static void separate(int[] units, int pairs, float[] parts) {
        for (int i = 0; i < pairs; i += INTS.length()) {
            IntVector first = IntVector.fromArray(INTS, units, 2 * i);
            IntVector second = IntVector.fromArray(INTS, units, 2 * i + INTS.length());
            FloatVector forRadii = (FloatVector)
                    EVEN.selectFrom(first, second).lanewise(LSHR, 1).convert(I2F, 0);
            FloatVector forAngles = (FloatVector)
                    ODD.selectFrom(first, second).lanewise(LSHL, 2).convert(I2F, 0);
            forRadii.add(0.5f).mul(0x1p-31f).intoArray(parts, i);
            forAngles.mul(0x1p-34f).intoArray(parts, pairs + i);
        }
    }

    /** Stops at the first vector with a logarithm of 0. */
    private static int combine(
            int[] units, float[] parts, int from, int pairs, float[] out, int at, float mean, float deviation) {
        for (int i = from; i < pairs; i += FLOATS.length()) {
            FloatVector logs = FloatVector.fromArray(FLOATS, parts, i);
            if (logs.eq(0).anyTrue()) {
                return i;
            }
            IntVector first = IntVector.fromArray(INTS, units, 2 * i);
            IntVector second = IntVector.fromArray(INTS, units, 2 * i + INTS.length());
            IntVector quadrants = ODD.selectFrom(first, second).add(1 << 29);
            VectorMask<Float> turned = quadrants.and(1 << 30).compare(NE, 0).cast(FLOATS);
            FloatVector lengths = logs.mul(-2).sqrt().mul(deviation);
            FloatVector radii = quadrants
                    .and(Integer.MIN_VALUE)
                    .lanewise(XOR, lengths.reinterpretAsInts())
                    .reinterpretAsFloats();
            FloatVector sines = FloatVector.fromArray(FLOATS, parts, pairs + i);
            FloatVector cosines =
                    FloatVector.broadcast(FLOATS, 1).sub(sines.mul(sines)).sqrt();
            IntVector x =
                    cosines.blend(sines.neg(), turned).mul(radii).add(mean).reinterpretAsInts();
            IntVector y = sines.blend(cosines, turned).mul(radii).add(mean).reinterpretAsInts();
            ZIP_LOW.selectFrom(x, y).reinterpretAsFloats().intoArray(out, at + 2 * i);
            ZIP_HIGH.selectFrom(x, y).reinterpretAsFloats().intoArray(out, at + 2 * i + FLOATS.length());
        }
        return pairs;
    }
}
