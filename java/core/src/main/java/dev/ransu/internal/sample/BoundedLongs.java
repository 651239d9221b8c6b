package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.stream.BitStream;

/** Longs in a range, in bulk, with the values of {@link Ranges#below(BitStream, long)}. */
public final class BoundedLongs extends Transform<long[], long[]> {
    public final long min;

    /** The number of values, unsigned; 0 stands for all 2^64. */
    public final long span;

    /** A word is rejected if the low half of its product with the span is below this. */
    public final long limit;

    /** Both ends are included. */
    public BoundedLongs(long min, long max) {
        super(Format.LONG, ArrayType.LONGS);
        this.min = min;
        span = max - min + 1;
        limit = span == 0 ? 0 : Long.remainderUnsigned(-span, span);
    }

    @Override
    public boolean isFixedWidth() {
        return false;
    }

    @Override
    public long nextInteger(BitStream stream) {
        return min + (span == 0 ? stream.nextLong() : Ranges.below(stream, span));
    }

    @Override
    public int apply(long[] words, int from, long[] out, int to, int count) {
        int next = to;
        for (int i = 0; i < count; i++) {
            long word = words[from + i];
            out[next] = min + (span == 0 ? word : Math.unsignedMultiplyHigh(word, span));
            next += Long.compareUnsigned(word * span, limit) < 0 ? 0 : 1;
        }
        return next - to;
    }
}
