package dev.ransu.internal.sample;

import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.math.FloatMath;
import dev.ransu.internal.stream.BitStream;

/** The exponential of a normal. */
public final class Lognormal {
    private Lognormal() {}

    /** Doubles, from the ziggurat. */
    public static final class Doubles extends ScaledDoubles {
        public Doubles(double mu, double sigma) {
            super(1, mu, sigma);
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
            return DoubleMath.exp(location + scale * NormalZiggurat.draw(word));
        }
    }

    /** Floats, from the inverse CDF. */
    public static final class Floats extends ScaledFloats {
        public Floats(float mu, float sigma) {
            super(1, mu, sigma);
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
            return FloatMath.exp(location + scale * InvertedNormal.standard(unit));
        }
    }
}
