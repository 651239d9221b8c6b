package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.stream.BitStream;

/** Bernoulli trials, as bytes of 0 or 1. A trial succeeds if the top 62 bits of a word are below a threshold. */
public final class Bernoulli extends Transform<long[], byte[]> {
    public final double probability;
    public final long threshold;

    public Bernoulli(double probability) {
        super(Format.LONG, ArrayType.BYTES);
        this.probability = probability;
        threshold = (long) (probability * 0x1p62);
    }

    /** The same trials as booleans. No kernel writes those, since C cannot be given a boolean array. */
    public Variates<boolean[]> asBooleans() {
        return new Composition<>(this, ArrayType.BOOLEANS, 1) {
            @Override
            public long nextInteger(BitStream stream) {
                return source().nextInteger(stream);
            }

            @Override
            public void compose(Leaves leaves, byte[] in, boolean[] out, int count) {
                for (int i = 0; i < count; i++) {
                    out[i] = in[i] != 0;
                }
            }
        };
    }

    @Override
    public long nextInteger(BitStream stream) {
        return draw(stream.nextLong());
    }

    @Override
    public int apply(long[] words, int from, byte[] out, int to, int count) {
        for (int i = 0; i < count; i++) {
            out[to + i] = draw(words[from + i]);
        }
        return count;
    }

    private byte draw(long word) {
        return (byte) (((word >>> 2) - threshold) >>> 63);
    }
}
