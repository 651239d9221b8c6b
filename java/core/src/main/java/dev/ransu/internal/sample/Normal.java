package dev.ransu.internal.sample;

import dev.ransu.internal.stream.BitStream;

/** Normal doubles, by the {@linkplain NormalZiggurat ziggurat}. */
public final class Normal extends ScaledDoubles {
    static final Normal STANDARD = new Normal(0, 1);

    public Normal(double mean, double deviation) {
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
        return location + scale * NormalZiggurat.draw(word);
    }
}
