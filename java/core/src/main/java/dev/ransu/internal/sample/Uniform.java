package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.stream.BitStream;
import org.jspecify.annotations.Nullable;

/** Uniform reals: {@code start + slope * u} for the stream's own u in [0, 1), clamped so that rounding never reaches an open end. */
public final class Uniform {
    /** The odd multiples of 2^-53 in (-1, 1), with no rounding: symmetric about 0, and never 0. */
    static final Doubles SYMMETRIC = new Doubles(0x1p-53 - 1, 2, -1, 1);

    private Uniform() {}

    /**
     * Both ends and their difference are finite.
     *
     * @throws IllegalArgumentException if no double lies in the range
     */
    public static Variates<double[]> doubles(double low, boolean includesLow, double high, boolean includesHigh) {
        double min = includesLow ? low : Math.nextUp(low);
        double max = includesHigh ? high : Math.nextDown(high);
        if (min > max) {
            throw new IllegalArgumentException(
                    low == high
                            ? "low must be below high unless both ends are closed, but both are " + low
                            : "no double lies strictly between " + low + " and " + high);
        }
        if (low == high) {
            return new Doubles(low, 0, low, low);
        }
        double width = high - low;
        if (includesLow) {
            // u is below 1, so the slope must be one ulp more than the width for the high end to occur.
            return new Doubles(low, includesHigh ? Math.min(Math.nextUp(width), Double.MAX_VALUE) : width, min, max);
        }
        // In an open range, u = 0 counts as 2^-54. The next double above 0 would have a logarithm far below all others.
        return includesHigh
                ? new Doubles(high, -width, min, max)
                : new Doubles(low, width, Math.max(min, low + width * 0x1p-54), max);
    }

    /**
     * The same in float arithmetic, within the same range; null if the range holds no float or overflows one. A single
     * point is rounded.
     */
    public static @Nullable Variates<float[]> floats(
            double low, boolean includesLow, double high, boolean includesHigh) {
        float from = (float) low;
        if (low == high && Float.isFinite(from)) {
            return new Floats(from, 0, from, from);
        }
        float to = (float) high;
        float min = from > low || (from == low && includesLow) ? from : Math.nextUp(from);
        float max = to < high || (to == high && includesHigh) ? to : Math.nextDown(to);
        float width = to - from;
        if (min > max || !Float.isFinite(width)) {
            return null;
        }
        if (includesLow) {
            return new Floats(from, includesHigh ? Math.min(Math.nextUp(width), Float.MAX_VALUE) : width, min, max);
        }
        return includesHigh
                ? new Floats(to, -width, min, max)
                : new Floats(from, width, Math.max(min, from + width * 0x1p-25f), max);
    }

    public static final class Doubles extends Transform<double[], double[]> {
        public final double start;
        public final double slope;
        public final double min;
        public final double max;

        private Doubles(double start, double slope, double min, double max) {
            super(Format.DOUBLE, ArrayType.DOUBLES);
            this.start = start;
            this.slope = slope;
            this.min = min;
            this.max = max;
        }

        @Override
        public double nextReal(BitStream stream) {
            return draw(stream.nextDouble());
        }

        @Override
        public int apply(double[] fractions, int from, double[] out, int to, int count) {
            for (int i = 0; i < count; i++) {
                out[to + i] = draw(fractions[from + i]);
            }
            return count;
        }

        private double draw(double fraction) {
            double value = start + slope * fraction;
            return value < min ? min : value > max ? max : value;
        }
    }

    public static final class Floats extends Transform<float[], float[]> {
        public final float start;
        public final float slope;
        public final float min;
        public final float max;

        private Floats(float start, float slope, float min, float max) {
            super(Format.FLOAT, ArrayType.FLOATS);
            this.start = start;
            this.slope = slope;
            this.min = min;
            this.max = max;
        }

        @Override
        public double nextReal(BitStream stream) {
            return draw(stream.nextFloat());
        }

        @Override
        public int apply(float[] fractions, int from, float[] out, int to, int count) {
            for (int i = 0; i < count; i++) {
                out[to + i] = draw(fractions[from + i]);
            }
            return count;
        }

        private float draw(float fraction) {
            float value = start + slope * fraction;
            return value < min ? min : value > max ? max : value;
        }
    }
}
