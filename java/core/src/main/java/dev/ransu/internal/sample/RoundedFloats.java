package dev.ransu.internal.sample;

import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.stream.BitStream;

/** The doubles of another sampler, rounded to floats. */
public final class RoundedFloats extends Composition<double[], float[]> {
    private final float min;
    private final float max;

    private RoundedFloats(Definition<double[]> doubles, float min, float max) {
        super(doubles.variates(), ArrayType.FLOATS, doubles.variates().dimension());
        this.min = min;
        this.max = max;
    }

    public static RoundedFloats of(Definition<double[]> doubles) {
        return new RoundedFloats(doubles, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);
    }

    /** For doubles in {@code [low, high]}. Rounding does not take one out of that range, if any float lies in it. */
    public static RoundedFloats within(Definition<double[]> doubles, double low, double high) {
        float min = (float) low >= low ? (float) low : Math.nextUp((float) low);
        float max = (float) high <= high ? (float) high : Math.nextDown((float) high);
        return min > max || (min == low && max == high) ? of(doubles) : new RoundedFloats(doubles, min, max);
    }

    @Override
    public double nextReal(BitStream stream) {
        return clamp((float) source().nextReal(stream));
    }

    @Override
    public void compose(Leaves leaves, double[] in, float[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = (float) in[i];
        }
        if (min != Float.NEGATIVE_INFINITY || max != Float.POSITIVE_INFINITY) {
            for (int i = 0; i < count; i++) {
                out[i] = clamp(out[i]);
            }
        }
    }

    private float clamp(float value) {
        return value < min ? min : value > max ? max : value;
    }
}
