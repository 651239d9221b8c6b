package dev.ransu.internal.sample;

import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.math.FloatMath;
import dev.ransu.internal.stream.BitStream;

/** The normal distribution, by its inverse CDF. */
public final class InvertedNormal {
    private InvertedNormal() {}

    /** Doubles, from the top 52 bits of a word. */
    public static final class Doubles extends ScaledDoubles {
        private static final NativeKernel KERNEL = new NativeKernel("ransu_normal_inverse_cdf_f64");

        /** Takes parameters that the caller has checked. */
        public Doubles(double mean, double deviation) {
            super(KERNEL, 1, mean, deviation);
        }

        @Override
        public double nextReal(BitStream stream) {
            return draw(stream.nextLong());
        }

        @Override
        int scalar(long[] words, int from, int to, double[] out, int at) {
            for (int i = from; i < to; i++) {
                out[at + i - from] = draw(words[i]);
            }
            return to - from;
        }

        @Override
        int vector(long[] words, int count, double[] out, int at) {
            VectorInversion.normals(words, count, out, at, location, scale);
            return count;
        }

        private double draw(long word) {
            return location + scale * DoubleMath.inverseNormalCdf(Words.openFraction(word));
        }
    }

    /** Floats, from all 32 bits of a unit. */
    public static final class Floats extends ScaledFloats {
        private static final NativeKernel KERNEL = new NativeKernel("ransu_normal_inverse_cdf_f32");

        /** Takes parameters that the caller has checked. */
        public Floats(float mean, float deviation) {
            super(KERNEL, 1, mean, deviation);
        }

        @Override
        public double nextReal(BitStream stream) {
            return draw(stream.nextInt());
        }

        @Override
        int scalar(int[] units, int from, int to, float[] out, int at) {
            for (int i = from; i < to; i++) {
                out[at + i - from] = draw(units[i]);
            }
            return to - from;
        }

        @Override
        int vector(int[] units, int count, float[] out, int at) {
            VectorInversion.normals(units, count, out, at, location, scale);
            return count;
        }

        private float draw(int unit) {
            return location + scale * standard(unit);
        }
    }

    /** A float near 1 is too coarse for the upper tail, so the upper half is the lower half mirrored. */
    static float standard(int unit) {
        int rank = unit ^ (unit >> 31);
        float lower = FloatMath.inverseNormalCdf(((float) rank + 0.5f) * 0x1p-32f);
        if (lower == 0) {
            // The probability rounded to 1/2, but its distance from there is exact.
            lower = ((float) (Integer.MAX_VALUE - rank) + 0.5f) * 0x1p-32f * -FloatMath.INVERSE_CDF_SLOPE;
        }
        return Float.intBitsToFloat(Float.floatToRawIntBits(lower) ^ (unit & Integer.MIN_VALUE));
    }
}
