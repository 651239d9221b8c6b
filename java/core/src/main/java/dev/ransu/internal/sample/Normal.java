package dev.ransu.internal.sample;

import dev.ransu.internal.stream.BitStream;

/** Normal doubles, by the ziggurat. */
public final class Normal extends ScaledDoubles {
    private static final NativeKernel KERNEL = new NativeKernel("ransu_normal_f64");

    /** Takes parameters that the caller has checked. */
    public Normal(double mean, double deviation) {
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
        VectorZiggurat.normals(words, count, out, at, location, scale);
        return count;
    }

    private double draw(long word) {
        return location + scale * NormalZiggurat.draw(word);
    }
}
