package dev.ransu.internal.sample;

import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.math.FloatMath;

/** Pairs of normals, from a radius and an angle. */
public final class BoxMuller {
    private BoxMuller() {}

    /** Two doubles from two words. */
    public static final class Doubles extends ScaledDoubles {
        private static final NativeKernel KERNEL = new NativeKernel("ransu_box_muller_f64");

        /** Takes parameters that the caller has checked. */
        public Doubles(double mean, double deviation) {
            super(KERNEL, 2, mean, deviation);
        }

        @Override
        int scalar(long[] words, int from, int to, double[] out, int at) {
            for (int i = from; i < to; i += 2) {
                double radius = scale * Math.sqrt(-2 * DoubleMath.log(Words.openFraction(words[i])));
                double turns = Words.fraction(words[i + 1]);
                out[at + i - from] = location + radius * DoubleMath.cosTurns(turns);
                out[at + i - from + 1] = location + radius * DoubleMath.sinTurns(turns);
            }
            return to - from;
        }

        @Override
        int vector(long[] words, int count, double[] out, int at) {
            VectorBoxMuller.normals(words, count, out, at, location, scale);
            return count;
        }
    }

    /** Two floats from two units. */
    public static final class Floats extends ScaledFloats {
        private static final NativeKernel KERNEL = new NativeKernel("ransu_box_muller_f32");

        /** Takes parameters that the caller has checked. */
        public Floats(float mean, float deviation) {
            super(KERNEL, 2, mean, deviation);
        }

        @Override
        int scalar(int[] units, int from, int to, float[] out, int at) {
            for (int i = from; i < to; i += 2) {
                float radius = scale * (float) Math.sqrt(-2 * Exponential.logOfFraction(units[i]));
                // The angle is a whole number of quadrants, and at most an eighth of a turn either way.
                int quadrant = (units[i + 1] + (1 << 29)) >>> 30;
                float sine = FloatMath.sinTurns((float) (units[i + 1] << 2) * 0x1p-34f);
                float cosine = (float) Math.sqrt(1 - sine * sine);
                float signed = quadrant < 2 ? radius : -radius;
                out[at + i - from] = location + signed * (quadrant % 2 == 0 ? cosine : -sine);
                out[at + i - from + 1] = location + signed * (quadrant % 2 == 0 ? sine : cosine);
            }
            return to - from;
        }

        @Override
        int vector(int[] units, int count, float[] out, int at) {
            VectorBoxMuller.normals(this, units, count, out, at);
            return count;
        }
    }
}
