package dev.ransu.internal.sample;

import dev.ransu.internal.math.DoubleMath;
import dev.ransu.internal.math.FloatMath;

/**
 * Pairs of normals, from a radius and an angle (Box and Muller, "A Note on the Generation of Random Normal Deviates",
 * Annals of Mathematical Statistics 29, 1958).
 */
public final class BoxMuller {
    private BoxMuller() {}

    /** Two doubles from two words. */
    public static final class Doubles extends ScaledDoubles {
        public Doubles(double mean, double deviation) {
            super(2, mean, deviation);
        }

        @Override
        public int apply(long[] words, int from, double[] out, int to, int count) {
            for (int i = 0; i < count; i += 2) {
                double radius = scale * Math.sqrt(-2 * DoubleMath.log(Fractions.openFraction(words[from + i])));
                double turns = Fractions.fraction(words[from + i + 1]);
                out[to + i] = location + radius * DoubleMath.cosTurns(turns);
                out[to + i + 1] = location + radius * DoubleMath.sinTurns(turns);
            }
            return count;
        }
    }

    /** Two floats from two units. */
    public static final class Floats extends ScaledFloats {
        public Floats(float mean, float deviation) {
            super(2, mean, deviation);
        }

        @Override
        public int apply(int[] units, int from, float[] out, int to, int count) {
            for (int i = 0; i < count; i += 2) {
                float radius = scale * (float) Math.sqrt(-2 * Exponential.logOfFraction(units[from + i]));
                // The angle is a whole number of quadrants, and at most an eighth of a turn either way.
                int quadrant = (units[from + i + 1] + (1 << 29)) >>> 30;
                float sine = FloatMath.sinTurns((float) (units[from + i + 1] << 2) * 0x1p-34f);
                float cosine = (float) Math.sqrt(1 - sine * sine);
                float signed = quadrant < 2 ? radius : -radius;
                out[to + i] = location + signed * (quadrant % 2 == 0 ? cosine : -sine);
                out[to + i + 1] = location + signed * (quadrant % 2 == 0 ? sine : cosine);
            }
            return count;
        }
    }
}
