package dev.ransu.internal.sample;

import dev.ransu.internal.stream.BitStream;

/** Another type's draws, converted a block at a time. */
public abstract class Converted<S, A> extends Draws<A> {
    final Draws<S> source;
    private final Element<S> from;

    private Converted(Draws<S> source, Element<S> from, Element<A> to) {
        super(to, source.dimension(), source.rawFormat(), source.rawPerDraw());
        this.source = source;
        this.from = from;
    }

    /** Doubles, rounded to floats. */
    public static Draws<float[]> toFloats(Draws<double[]> doubles) {
        return new Converted<>(doubles, Element.DOUBLE, Element.FLOAT) {
            @Override
            public double nextReal(BitStream stream) {
                return (float) source.nextReal(stream);
            }

            @Override
            void convert(double[] block, int count, float[] out, int at) {
                for (int i = 0; i < count; i++) {
                    out[at + i] = (float) block[i];
                }
            }
        };
    }

    /** As {@link #toFloats(Draws)}, but rounding does not leave {@code [low, high]} if a float lies there. */
    public static Draws<float[]> toFloats(Draws<double[]> doubles, double low, double high) {
        float min = (float) low >= low ? (float) low : Math.nextUp((float) low);
        float max = (float) high <= high ? (float) high : Math.nextDown((float) high);
        if (min > max || (min == low && max == high)) {
            return toFloats(doubles);
        }
        return new Converted<>(doubles, Element.DOUBLE, Element.FLOAT) {
            @Override
            public double nextReal(BitStream stream) {
                return Math.clamp((float) source.nextReal(stream), min, max);
            }

            @Override
            void convert(double[] block, int count, float[] out, int at) {
                for (int i = 0; i < count; i++) {
                    float value = (float) block[i];
                    out[at + i] = value < min ? min : value > max ? max : value;
                }
            }
        };
    }

    /** Points of the unit disc, rounded to floats. One that this takes out of the disc moves a step back in. */
    public static Draws<float[]> toFloatsInDisc(Disc doubles) {
        return new Converted<>(doubles, Element.DOUBLE, Element.FLOAT) {
            @Override
            void convert(double[] block, int count, float[] out, int at) {
                for (int i = 0; i < count; i += 2) {
                    float x = (float) block[i];
                    float y = (float) block[i + 1];
                    boolean isInside = (double) x * x + (double) y * y < 1;
                    out[at + i] = isInside ? x : Math.nextAfter(x, 0);
                    out[at + i + 1] = isInside ? y : Math.nextAfter(y, 0);
                }
            }
        };
    }

    /** Bytes of 0 or 1, as booleans. No kernel writes those, since C cannot be given a boolean array. */
    public static Draws<boolean[]> toBooleans(Draws<byte[]> bytes) {
        return new Converted<>(bytes, Element.BYTE, Element.BOOLEAN) {
            @Override
            void convert(byte[] block, int count, boolean[] out, int at) {
                for (int i = 0; i < count; i++) {
                    out[at + i] = block[i] != 0;
                }
            }
        };
    }

    abstract void convert(S block, int count, A out, int at);

    @Override
    public final void fill(BitStream stream, A out, int offset, int length) {
        int most = blockLength(length);
        S block = from.block.get(most);
        for (int done = 0, count; done < length; done += count) {
            count = Math.min(most, length - done);
            source.fill(stream, block, 0, count);
            convert(block, count, out, offset + done);
        }
    }
}
