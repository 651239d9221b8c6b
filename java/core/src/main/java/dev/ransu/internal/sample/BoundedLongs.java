package dev.ransu.internal.sample;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.stream.BitStream;
import java.lang.foreign.MemorySegment;

/** Longs in a range, in bulk, with the values of {@link Ranges#below(BitStream, long)}. */
public final class BoundedLongs extends KernelDraws<long[], long[]> {
    private static final NativeKernel KERNEL = new NativeKernel("ransu_bounded_i64");

    final long min;

    /** The number of values, unsigned; 0 stands for all 2^64. */
    final long span;

    /** A word is rejected if the low half of its product with the span is below this. */
    final long limit;

    /** Takes ends, both included, that the caller has checked. */
    public BoundedLongs(long min, long max) {
        super(Raw.WORDS, Element.LONG, 1);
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
    int scalar(long[] words, int from, int to, long[] out, int at) {
        int next = at;
        for (int i = from; i < to; i++) {
            long word = words[i];
            out[next] = min + (span == 0 ? word : Math.unsignedMultiplyHigh(word, span));
            next += Long.compareUnsigned(word * span, limit) < 0 ? 0 : 1;
        }
        return next - at;
    }

    @Override
    int vector(long[] words, int count, long[] out, int at) {
        return span == 0 ? scalar(words, 0, count, out, at) : VectorRanges.bounded(this, words, count, out, at);
    }

    @Override
    int callNative(MemorySegment in, MemorySegment out, int count) {
        long[] written = new long[1];
        try {
            NativeKernel.LongRange.CALL.invokeExact(
                    KERNEL.address(NativeKernel.LongRange.SHAPE),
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
