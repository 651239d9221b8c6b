package dev.ransu.internal.sample.vector;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.math.vector.DoubleVectorMath;
import dev.ransu.internal.sample.ExponentialZiggurat;
import dev.ransu.internal.sample.Fractions;
import dev.ransu.internal.sample.NormalZiggurat;
import dev.ransu.internal.sample.ScaledDoubles;
import dev.ransu.internal.sample.Ziggurat;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;

/**
 * The ziggurats on the Vector API. A scalar pass writes the width of each word's rectangle to the output, which is faster
 * than the API's gather, and a vector pass multiplies it by the word's fraction.
 */
final class VectorZiggurat {
    private VectorZiggurat() {}

    static int normals(ScaledDoubles law, long[] words, int from, double[] out, int to, int count) {
        normalWidths(words, from, out, to, count);
        return scale(law, NormalZiggurat.INSTANCE, Fractions.TWO_BITS, 3, words, from, out, to, count);
    }

    static int lognormals(ScaledDoubles law, long[] words, int from, double[] out, int to, int count) {
        normals(law, words, from, out, to, count);
        return DoubleVectorMath.apply(MathFunction.EXP, out, to, out, to, count);
    }

    static int exponentials(ScaledDoubles law, long[] words, int from, double[] out, int to, int count) {
        exponentialWidths(words, from, out, to, count);
        return scale(law, ExponentialZiggurat.INSTANCE, Fractions.ONE_BITS, 1, words, from, out, to, count);
    }

    // In the methods above, C2 would often keep these loops' variables in vector registers.

    private static void normalWidths(long[] words, int from, double[] out, int to, int count) {
        for (int i = 0; i < count; i++) {
            out[to + i] = NormalZiggurat.width(words[from + i]);
        }
    }

    private static void exponentialWidths(long[] words, int from, double[] out, int to, int count) {
        for (int i = 0; i < count; i++) {
            out[to + i] = ExponentialZiggurat.width(words[from + i]);
        }
    }

    /** A word's fraction is the double with its top bits for significand and {@code exponent}, minus {@code bias}. */
    private static int scale(
            ScaledDoubles law,
            Ziggurat curve,
            long exponent,
            double bias,
            long[] words,
            int from,
            double[] out,
            int to,
            int count) {
        for (int i = 0; i < count; ) {
            i += rectangles(law, exponent, bias, words, from + i, out, to + i, count - i);
            for (int end = Math.min(count, i + LONGS.length()); i < end; i++) {
                out[to + i] = law.location + law.scale * curve.valueOf(words[from + i]);
            }
        }
        return count;
    }

    /** Returns how many values it has done. It stops at a vector with a value of 0, which marks the slow path. */
    private static int rectangles(
            ScaledDoubles law, long exponent, double bias, long[] words, int from, double[] out, int to, int count) {
        double location = law.location;
        double scale = law.scale;
        for (int i = 0; i < count; i += LONGS.length()) {
            DoubleVector fractions = LongVector.fromArray(LONGS, words, from + i)
                    .lanewise(LSHR, Fractions.SPARE_BITS)
                    .or(exponent)
                    .reinterpretAsDoubles()
                    .sub(bias);
            DoubleVector values = DoubleVector.fromArray(DOUBLES, out, to + i).mul(fractions);
            // Compared as ints, since C2 has no two-lane masks on x86. A half that is zero by chance only costs time.
            if (values.reinterpretAsInts().eq(0).anyTrue()) {
                return i;
            }
            values.mul(scale).add(location).intoArray(out, to + i);
        }
        return count;
    }
}
