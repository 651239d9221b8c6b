package dev.ransu.internal.sample;

import dev.ransu.internal.math.FloatMath;
import dev.ransu.internal.stream.BitStream;

/** The exponential distribution. */
public final class Exponential {
    private Exponential() {}

    /**
     * The logarithm of a unit's fraction, which is always negative. Where the fraction rounds to 1, the logarithm is
     * minus its distance from 1, which is the fraction of the unit's complement.
     */
    static float logOfFraction(int unit) {
        float log = FloatMath.log(Words.positiveFloatFraction(unit));
        return log < 0 ? log : -Words.positiveFloatFraction(~unit);
    }

    /** Doubles, by the ziggurat. */
    public static final class Doubles extends ScaledDoubles {
        private static final NativeKernel KERNEL = new NativeKernel("ransu_exponential_f64");

        /** Takes parameters that the caller has checked. */
        public Doubles(double mean) {
            super(KERNEL, 1, 0, Math.abs(mean)); // the backends would differ on -0.0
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
            VectorZiggurat.exponentials(words, count, out, at, scale);
            return count;
        }

        private double draw(long word) {
            return scale * ExponentialZiggurat.draw(word);
        }
    }

    /** Floats, by inversion. */
    public static final class Floats extends ScaledFloats {
        private static final NativeKernel KERNEL = new NativeKernel("ransu_exponential_f32");

        /** Takes parameters that the caller has checked. */
        public Floats(float mean) {
            super(KERNEL, 1, 0, Math.abs(mean));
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
            VectorInversion.exponentials(units, count, out, at, scale);
            return count;
        }

        private float draw(int unit) {
            return -scale * logOfFraction(unit);
        }
    }
}
