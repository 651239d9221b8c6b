package dev.ransu.internal.sample;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;

/**
 * The ziggurats on the Vector API. A scalar pass puts each word's width in the output, faster than the API's gather
 * would, and a vector pass scales it.
 */
final class VectorZiggurat {
    private VectorZiggurat() {}

    static void normals(long[] words, int count, double[] out, int at, double mean, double deviation) {
        for (int i = 0; i < count; i++) {
            out[at + i] = NormalZiggurat.WIDTHS[Ziggurat.layer(words[i])];
        }
        scale(NormalZiggurat.INSTANCE, Words.TWO_BITS, 3, words, count, out, at, mean, deviation);
    }

    static void exponentials(long[] words, int count, double[] out, int at, double mean) {
        for (int i = 0; i < count; i++) {
            out[at + i] = ExponentialZiggurat.WIDTHS[Ziggurat.layer(words[i])];
        }
        scale(ExponentialZiggurat.INSTANCE, Words.ONE_BITS, 1, words, count, out, at, 0, mean);
    }

    private static void scale(
            Ziggurat curve,
            long exponent,
            double bias,
            long[] words,
            int count,
            double[] out,
            int at,
            double location,
            double scale) {
        for (int i = 0; i < count; ) {
            i = rectangles(exponent, bias, words, i, count, out, at, location, scale);
            for (int end = Math.min(count, i + LONGS.length()); i < end; i++) {
                out[at + i] = location + scale * curve.valueOf(words[i]);
            }
        }
    }

    /**
     * Stops at the first vector with a value of 0, which is what a layer that is not a rectangle gives, since it has no
     * width. A word's fraction is its top bits under {@code exponent}, less {@code bias}.
     */
    private static int rectangles(
            long exponent,
            double bias,
            long[] words,
            int from,
            int to,
            double[] out,
            int at,
            double location,
            double scale) {
        for (int i = from; i < to; i += LONGS.length()) {
            DoubleVector fractions = LongVector.fromArray(LONGS, words, i)
                    .lanewise(LSHR, Words.SPARE_BITS)
                    .or(exponent)
                    .reinterpretAsDoubles()
                    .sub(bias);
            DoubleVector values = DoubleVector.fromArray(DOUBLES, out, at + i).mul(fractions);
            // As ints, since x86 has no masks of two lanes. A half that is zero by chance does no harm.
            if (values.reinterpretAsInts().eq(0).anyTrue()) {
                return i;
            }
            values.mul(scale).add(location).intoArray(out, at + i);
        }
        return to;
    }
}
