package dev.ransu.internal.sample;

import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.math.FloatMath;
import dev.ransu.internal.stream.BitStream;

/** The normal distribution, by its inverse CDF. */
public final class InvertedNormal {
    private InvertedNormal() {}

    /** Doubles, from the top 52 bits of a word. */
    public static final class Doubles extends ScaledDoubles {
        public Doubles(double mean, double deviation) {
            super(1, mean, deviation);
        }

        @Override
        public double nextReal(BitStream stream) {
            return draw(stream.nextLong());
        }

        @Override
        public int apply(long[] words, int from, double[] out, int to, int count) {
            for (int i = 0; i < count; i++) {
                out[to + i] = draw(words[from + i]);
            }
            return count;
        }

        private double draw(long word) {
            return location + scale * DoubleMath.inverseNormalCdf(Fractions.openFraction(word));
        }
    }

    /** Floats, from all 32 bits of a unit. */
    public static final class Floats extends ScaledFloats {
        public Floats(float mean, float deviation) {
            super(1, mean, deviation);
        }

        @Override
        public double nextReal(BitStream stream) {
            return draw(stream.nextInt());
        }

        @Override
        public int apply(int[] units, int from, float[] out, int to, int count) {
            for (int i = 0; i < count; i++) {
                out[to + i] = draw(units[from + i]);
            }
            return count;
        }

        private float draw(int unit) {
            return location + scale * standard(unit);
        }
    }

    /** The standard normal value of a unit. Floats near 1 are too coarse for the upper tail, so it mirrors the lower. */
    public static float standard(int unit) {
        int rank = unit ^ (unit >> 31);
        float lower = FloatMath.inverseNormalCdf(((float) rank + 0.5f) * 0x1p-32f);
        if (lower == 0) {
            // The probability rounded to 1/2. Its distance from 1/2 is still known, and the function is linear there.
            lower = ((float) (Integer.MAX_VALUE - rank) + 0.5f) * 0x1p-32f * -FloatMath.INVERSE_CDF_SLOPE;
        }
        return Float.intBitsToFloat(Float.floatToRawIntBits(lower) ^ (unit & Integer.MIN_VALUE));
    }
}
