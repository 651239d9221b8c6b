package dev.ransu.internal.sample.vector;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.math.vector.DoubleVectorMath;
import dev.ransu.internal.math.vector.FloatVectorMath;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.sample.BoxMuller;
import dev.ransu.internal.sample.Fractions;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;

/** Box-Muller on the Vector API, in passes over a work array that holds the radii apart from the angles. */
final class VectorBoxMuller {
    // Shuffles over two vectors laid end to end, which separate the pairs and interleave them again.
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

    static int normals(BoxMuller.Doubles law, long[] words, int from, double[] out, int to, int count) {
        int pairs = count / 2;
        try (WorkArea work = WorkArea.open()) {
            double[] parts = work.doubles(3 * pairs);
            separate(words, from, pairs, parts);
            DoubleVectorMath.apply(MathFunction.LOG, parts, 0, parts, 0, pairs);
            DoubleVectorMath.apply(MathFunction.SIN_TURNS, parts, pairs, parts, 2 * pairs, pairs);
            DoubleVectorMath.apply(MathFunction.COS_TURNS, parts, pairs, parts, pairs, pairs);
            combine(parts, pairs, out, to, law.location, law.scale);
        }
        return count;
    }

    private static void separate(long[] words, int from, int pairs, double[] parts) {
        for (int i = 0; i < pairs; i += LONGS.length()) {
            LongVector first = LongVector.fromArray(LONGS, words, from + 2 * i);
            LongVector second = LongVector.fromArray(LONGS, words, from + 2 * i + LONGS.length());
            WIDE_EVEN
                    .selectFrom(first, second)
                    .lanewise(LSHR, Fractions.SPARE_BITS)
                    .or(Fractions.ONE_BITS)
                    .reinterpretAsDoubles()
                    .sub(Fractions.HALF_STEP_BELOW_ONE)
                    .intoArray(parts, i);
            WIDE_ODD.selectFrom(first, second)
                    .lanewise(LSHR, Fractions.SPARE_BITS)
                    .or(Fractions.ONE_BITS)
                    .reinterpretAsDoubles()
                    .sub(1)
                    .intoArray(parts, pairs + i);
        }
    }

    private static void combine(double[] parts, int pairs, double[] out, int to, double mean, double deviation) {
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
            WIDE_ZIP_LOW.selectFrom(x, y).reinterpretAsDoubles().intoArray(out, to + 2 * i);
            WIDE_ZIP_HIGH.selectFrom(x, y).reinterpretAsDoubles().intoArray(out, to + 2 * i + DOUBLES.length());
        }
    }

    static int normals(BoxMuller.Floats law, int[] units, int from, float[] out, int to, int count) {
        int pairs = count / 2;
        try (WorkArea work = WorkArea.open()) {
            float[] parts = work.floats(2 * pairs);
            separate(units, from, pairs, parts);
            FloatVectorMath.apply(MathFunction.LOG, parts, 0, parts, 0, pairs);
            FloatVectorMath.apply(MathFunction.SIN_TURNS, parts, pairs, parts, pairs, pairs);
            for (int i = 0; i < pairs; i += FLOATS.length()) {
                i = combine(units, from, parts, i, pairs, out, to, law.location, law.scale);
                law.apply(units, from + 2 * i, out, to + 2 * i, 2 * Math.min(pairs - i, FLOATS.length()));
            }
        }
        return count;
    }

    private static void separate(int[] units, int from, int pairs, float[] parts) {
        for (int i = 0; i < pairs; i += INTS.length()) {
            IntVector first = IntVector.fromArray(INTS, units, from + 2 * i);
            IntVector second = IntVector.fromArray(INTS, units, from + 2 * i + INTS.length());
            FloatVector forRadii = (FloatVector)
                    EVEN.selectFrom(first, second).lanewise(LSHR, 1).convert(I2F, 0);
            FloatVector forAngles = (FloatVector)
                    ODD.selectFrom(first, second).lanewise(LSHL, 2).convert(I2F, 0);
            forRadii.add(0.5f).mul(0x1p-31f).intoArray(parts, i);
            forAngles.mul(0x1p-34f).intoArray(parts, pairs + i);
        }
    }

    /** Returns the first pair that it has not done. It stops at a vector with a logarithm of 0. */
    private static int combine(
            int[] units,
            int from,
            float[] parts,
            int firstPair,
            int pairs,
            float[] out,
            int to,
            float mean,
            float deviation) {
        for (int i = firstPair; i < pairs; i += FLOATS.length()) {
            FloatVector logs = FloatVector.fromArray(FLOATS, parts, i);
            if (logs.eq(0).anyTrue()) {
                return i;
            }
            IntVector first = IntVector.fromArray(INTS, units, from + 2 * i);
            IntVector second = IntVector.fromArray(INTS, units, from + 2 * i + INTS.length());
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
            ZIP_LOW.selectFrom(x, y).reinterpretAsFloats().intoArray(out, to + 2 * i);
            ZIP_HIGH.selectFrom(x, y).reinterpretAsFloats().intoArray(out, to + 2 * i + FLOATS.length());
        }
        return pairs;
    }
}
