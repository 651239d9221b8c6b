package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.stream.BitStream;

/** Ints in a range, in bulk, with the values of {@link Ranges#below(BitStream, int)}. */
public final class BoundedInts extends Transform<int[], int[]> {
    public final int min;

    /** The number of values, unsigned; 0 stands for all 2^32. */
    public final int span;

    /** A unit is rejected if the low half of its product with the span is below this. */
    public final int limit;

    /** Both ends are included. */
    public BoundedInts(int min, int max) {
        super(Format.INT, ArrayType.INTS);
        this.min = min;
        span = max - min + 1;
        limit = span == 0 ? 0 : Integer.remainderUnsigned(-span, span);
    }

    @Override
    public boolean isFixedWidth() {
        return false;
    }

    @Override
    public long nextInteger(BitStream stream) {
        return (long) (min + (span == 0 ? stream.nextInt() : Ranges.below(stream, span)));
    }

    @Override
    public int apply(int[] units, int from, int[] out, int to, int count) {
        int next = to;
        for (int i = 0; i < count; i++) {
            int unit = units[from + i];
            out[next] = min
                    + (span == 0 ? unit : (int) ((Integer.toUnsignedLong(unit) * Integer.toUnsignedLong(span)) >>> 32));
            next += Integer.compareUnsigned(unit * span, limit) < 0 ? 0 : 1;
        }
        return next - to;
    }
}
