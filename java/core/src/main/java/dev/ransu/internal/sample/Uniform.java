package dev.ransu.internal.sample;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.stream.BitStream;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Uniform reals: a line through the stream's own fractions, clamped so that rounding never reaches an open end. */
public final class Uniform {
    private Uniform() {}

    /**
     * Takes finite ends, a finite distance apart.
     *
     * @throws IllegalArgumentException if no double lies in the range
     */
    public static Draws<double[]> doubles(double low, boolean includesLow, double high, boolean includesHigh) {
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
            // A fraction stops one step short of 1, so a closed range needs a line one step steeper.
            return new Doubles(low, includesHigh ? Math.min(Math.nextUp(width), Double.MAX_VALUE) : width, min, max);
        }
        // In an open range a fraction of 0 counts as half a step, lest its logarithm be a wild outlier.
        return includesHigh
                ? new Doubles(high, -width, min, max)
                : new Doubles(low, width, Math.max(min, low + width * 0x1p-54), max);
    }

    /**
     * The same in float arithmetic, within the same range; null if the range holds no float or overflows one. A single
     * point is rounded.
     */
    public static @Nullable Draws<float[]> floats(double low, boolean includesLow, double high, boolean includesHigh) {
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

    private static final class Doubles extends KernelDraws<double[], double[]> {
        private static final NativeKernel KERNEL = new NativeKernel("ransu_uniform_f64");

        private final double start;
        private final double slope;
        private final double min;
        private final double max;

        Doubles(double start, double slope, double min, double max) {
            super(Raw.DOUBLES, Element.DOUBLE, 1);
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
        int scalar(double[] fractions, int from, int to, double[] out, int at) {
            for (int i = from; i < to; i++) {
                out[at + i - from] = draw(fractions[i]);
            }
            return to - from;
        }

        @Override
        int vector(double[] fractions, int count, double[] out, int at) {
            VectorRanges.uniforms(fractions, count, out, at, start, slope, min, max);
            return count;
        }

        @Override
        int callNative(MemorySegment in, MemorySegment out, int count) {
            try {
                NativeKernel.FourDoubles.CALL.invokeExact(
                        KERNEL.address(NativeKernel.FourDoubles.SHAPE), in, out, (long) count, start, slope, min, max);
            } catch (Throwable e) {
                throw NativeLibrary.unchecked(e);
            }
            return count;
        }

        @Override
        int callNative(double[] in, int count, double[] out, int at) {
            MemorySegment target =
                    MemorySegment.ofArray(out).asSlice((long) Double.BYTES * at, (long) Double.BYTES * count);
            try {
                NativeKernel.FourDoubles.CALL.invokeExact(
                        KERNEL.address(NativeKernel.FourDoubles.SHAPE),
                        MemorySegment.ofArray(in),
                        target,
                        (long) count,
                        start,
                        slope,
                        min,
                        max);
            } catch (Throwable e) {
                throw NativeLibrary.unchecked(e);
            }
            return count;
        }

        private double draw(double fraction) {
            double value = start + slope * fraction;
            return value < min ? min : value > max ? max : value;
        }
    }

    private static final class Floats extends KernelDraws<float[], float[]> {
        private static final NativeKernel KERNEL = new NativeKernel("ransu_uniform_f32");

        private final float start;
        private final float slope;
        private final float min;
        private final float max;

        Floats(float start, float slope, float min, float max) {
            super(Raw.FLOATS, Element.FLOAT, 1);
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
        int scalar(float[] fractions, int from, int to, float[] out, int at) {
            for (int i = from; i < to; i++) {
                out[at + i - from] = draw(fractions[i]);
            }
            return to - from;
        }

        @Override
        int vector(float[] fractions, int count, float[] out, int at) {
            VectorRanges.uniforms(fractions, count, out, at, start, slope, min, max);
            return count;
        }

        @Override
        int callNative(MemorySegment in, MemorySegment out, int count) {
            try {
                NativeKernel.FourFloats.CALL.invokeExact(
                        KERNEL.address(NativeKernel.FourFloats.SHAPE), in, out, (long) count, start, slope, min, max);
            } catch (Throwable e) {
                throw NativeLibrary.unchecked(e);
            }
            return count;
        }

        @Override
        int callNative(float[] in, int count, float[] out, int at) {
            MemorySegment target =
                    MemorySegment.ofArray(out).asSlice((long) Float.BYTES * at, (long) Float.BYTES * count);
            try {
                NativeKernel.FourFloats.CALL.invokeExact(
                        KERNEL.address(NativeKernel.FourFloats.SHAPE),
                        MemorySegment.ofArray(in),
                        target,
                        (long) count,
                        start,
                        slope,
                        min,
                        max);
            } catch (Throwable e) {
                throw NativeLibrary.unchecked(e);
            }
            return count;
        }

        private float draw(float fraction) {
            float value = start + slope * fraction;
            return value < min ? min : value > max ? max : value;
        }
    }
}
