package dev.ransu.internal.sample;

import dev.ransu.Backend;
import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.math.FloatMath;
import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.stream.BitStream;

/** The exponential of a normal. */
public final class Lognormal {
    private Lognormal() {}

    /** Doubles, from the ziggurat. */
    public static final class Doubles extends ScaledDoubles {
        private static final NativeKernel KERNEL = new NativeKernel("ransu_lognormal_f64");

        /** Takes parameters that the caller has checked. */
        public Doubles(double mu, double sigma) {
            super(KERNEL, 1, mu, sigma);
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
            VectorZiggurat.normals(words, count, out, at, location, scale);
            dev.ransu.internal.math.fill.MathFill.apply(MathFunction.EXP, Backend.VECTOR, out, at, out, at, count);
            return count;
        }

        private double draw(long word) {
            return DoubleMath.exp(location + scale * NormalZiggurat.draw(word));
        }
    }

    /** Floats, from the inverse CDF. */
    public static final class Floats extends ScaledFloats {
        private static final NativeKernel KERNEL = new NativeKernel("ransu_lognormal_f32");

        /** Takes parameters that the caller has checked. */
        public Floats(float mu, float sigma) {
            super(KERNEL, 1, mu, sigma);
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
            dev.ransu.internal.math.fill.MathFill.apply(MathFunction.EXP, Backend.VECTOR, out, at, out, at, count);
            return count;
        }

        private float draw(int unit) {
            return FloatMath.exp(location + scale * InvertedNormal.standard(unit));
        }
    }
}
