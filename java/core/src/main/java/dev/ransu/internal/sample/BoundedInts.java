package dev.ransu.internal.sample;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.stream.BitStream;
import java.lang.foreign.MemorySegment;

/** Ints in a range, in bulk, with the values of {@link Ranges#below(BitStream, int)}. */
public final class BoundedInts extends KernelDraws<int[], int[]> {
    private static final NativeKernel KERNEL = new NativeKernel("ransu_bounded_i32");

    final int min;

    /** The number of values, unsigned; 0 stands for all 2^32. */
    final int span;

    /** A unit is rejected if the low half of its product with the span is below this. */
    final int limit;

    /** Takes ends, both included, that the caller has checked. */
    public BoundedInts(int min, int max) {
        super(Raw.UNITS, Element.INT, 1);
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
    int scalar(int[] units, int from, int to, int[] out, int at) {
        int next = at;
        for (int i = from; i < to; i++) {
            int unit = units[i];
            out[next] = min
                    + (span == 0 ? unit : (int) ((Integer.toUnsignedLong(unit) * Integer.toUnsignedLong(span)) >>> 32));
            next += Integer.compareUnsigned(unit * span, limit) < 0 ? 0 : 1;
        }
        return next - at;
    }

    @Override
    int vector(int[] units, int count, int[] out, int at) {
        return span == 0 ? scalar(units, 0, count, out, at) : VectorRanges.bounded(this, units, count, out, at);
    }

    @Override
    int callNative(MemorySegment in, MemorySegment out, int count) {
        long[] written = new long[1];
        try {
            NativeKernel.IntRange.CALL.invokeExact(
                    KERNEL.address(NativeKernel.IntRange.SHAPE),
                    in,
                    out,
                    (long) count,
                    min,
                    min + span - 1,
                    MemorySegment.ofArray(written));
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
        return (int) written[0];
    }
}
