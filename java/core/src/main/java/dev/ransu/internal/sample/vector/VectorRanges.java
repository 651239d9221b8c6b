package dev.ransu.internal.sample.vector;

import static dev.ransu.internal.backend.Species.DOUBLES;
import static dev.ransu.internal.backend.Species.FLOATS;
import static dev.ransu.internal.backend.Species.INTS;
import static dev.ransu.internal.backend.Species.LONGS;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.ULT;
import static jdk.incubator.vector.VectorOperators.UMIN;

import dev.ransu.internal.sample.Bernoulli;
import dev.ransu.internal.sample.BoundedInts;
import dev.ransu.internal.sample.BoundedLongs;
import dev.ransu.internal.sample.Uniform;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;

/** The Vector API kernels of uniform reals, bounded integers and trials. */
final class VectorRanges {
    /** Masking both factors with this lets C2 use the fast 32-bit multiply for a 64-bit product. */
    private static final long LOW_HALF = 0xffffffffL;

    /** This many ints share one test for a rejection. */
    private static final int GROUP = 512;

    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private VectorRanges() {}

    static int uniforms(Uniform.Doubles law, double[] fractions, int from, double[] out, int to, int count) {
        double start = law.start;
        double slope = law.slope;
        double min = law.min;
        double max = law.max;
        for (int i = 0; i < count; i += DOUBLES.length()) {
            DoubleVector values = DoubleVector.fromArray(DOUBLES, fractions, from + i)
                    .mul(slope)
                    .add(start);
            values.blend(min, values.compare(LT, min))
                    .blend(max, values.compare(GT, max))
                    .intoArray(out, to + i);
        }
        return count;
    }

    static int uniforms(Uniform.Floats law, float[] fractions, int from, float[] out, int to, int count) {
        float start = law.start;
        float slope = law.slope;
        float min = law.min;
        float max = law.max;
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector values = FloatVector.fromArray(FLOATS, fractions, from + i)
                    .mul(slope)
                    .add(start);
            values.blend(min, values.compare(LT, min))
                    .blend(max, values.compare(GT, max))
                    .intoArray(out, to + i);
        }
        return count;
    }

    static int bounded(BoundedInts range, int[] units, int from, int[] out, int to, int count) {
        if (range.span == 0) {
            return range.apply(units, from, out, to, count);
        }
        int written = 0;
        for (int first = from; first < from + count; first += GROUP) {
            int size = Math.min(GROUP, from + count - first);
            boolean accepted = acceptAll(range, units, first, first + size, out, to + written - first);
            written += accepted ? size : range.apply(units, first, out, to + written, size);
        }
        return written;
    }

    /** Stores the value of {@code units[i]} at {@code out[i + shift]}, and returns false if any should have been rejected. */
    private static boolean acceptAll(BoundedInts range, int[] units, int from, int to, int[] out, int shift) {
        IntVector spans = IntVector.broadcast(INTS, range.span);
        IntVector mins = IntVector.broadcast(INTS, range.min);
        LongVector wideSpans = spans.reinterpretAsLongs().and(LOW_HALF);
        IntVector least = IntVector.broadcast(INTS, -1);
        for (int i = from; i < to; i += INTS.length()) {
            IntVector in = IntVector.fromArray(INTS, units, i);
            least = least.lanewise(UMIN, in.mul(spans));
            LongVector pairs = in.reinterpretAsLongs();
            LongVector even = pairs.and(LOW_HALF).mul(wideSpans).lanewise(LSHR, 32);
            LongVector odd = pairs.lanewise(LSHR, 32).mul(wideSpans).and(~LOW_HALF);
            even.or(odd).reinterpretAsInts().add(mins).intoArray(out, i + shift);
        }
        return !least.compare(ULT, range.limit).anyTrue();
    }

    static int bounded(BoundedLongs range, long[] words, int from, long[] out, int to, int count) {
        if (range.span == 0) {
            return range.apply(words, from, out, to, count);
        }
        int written = 0;
        for (int i = from, end = from + count; i < end; ) {
            int stop = untilRejection(range, words, i, end, out, to + written - i);
            int resume = Math.min(end, stop + VectorSamplers.STEP);
            written += stop - i;
            written += range.apply(words, stop, out, to + written, resume - stop);
            i = resume;
        }
        return written;
    }

    /** Stores as {@link #acceptAll} does, and returns the index of the first vector that has a rejection. */
    private static int untilRejection(BoundedLongs range, long[] words, int from, int to, long[] out, int shift) {
        LongVector spans = LongVector.broadcast(LONGS, range.span);
        LongVector spanLow = spans.and(LOW_HALF);
        LongVector spanHigh = spans.lanewise(LSHR, 32);
        LongVector limits = LongVector.broadcast(LONGS, range.limit);
        LongVector mins = LongVector.broadcast(LONGS, range.min);
        for (int i = from; i < to; i += LONGS.length()) {
            LongVector in = LongVector.fromArray(LONGS, words, i);
            LongVector low = in.and(LOW_HALF);
            LongVector high = in.lanewise(LSHR, 32);
            LongVector bottom = low.mul(spanLow);
            LongVector middle = high.mul(spanLow).add(bottom.lanewise(LSHR, 32));
            LongVector cross = low.mul(spanHigh).add(middle.and(LOW_HALF));
            if (cross.lanewise(LSHL, 32)
                    .or(bottom.and(LOW_HALF))
                    .compare(ULT, limits)
                    .anyTrue()) {
                return i;
            }
            high.mul(spanHigh)
                    .add(middle.lanewise(LSHR, 32))
                    .add(cross.lanewise(LSHR, 32))
                    .add(mins)
                    .intoArray(out, i + shift);
        }
        return to;
    }

    static int trials(Bernoulli law, long[] words, int from, byte[] out, int to, int count) {
        long threshold = law.threshold;
        for (int i = 0; i < count; i += Long.BYTES) {
            long hits = 0;
            for (int lane = 0; lane < Long.BYTES; lane += LONGS.length()) {
                hits |= LongVector.fromArray(LONGS, words, from + i + lane)
                                .lanewise(LSHR, 2)
                                .compare(LT, threshold)
                                .toLong()
                        << lane;
            }
            // Spreads 8 bits over 8 bytes: byte k keeps bit k of the mask, and adding 0x7f carries it to the byte's top
            // bit.
            long spread = (hits * 0x0101010101010101L) & 0x8040201008040201L;
            EIGHT_BYTES.set(out, to + i, ((spread + 0x7f7f7f7f7f7f7f7fL) >>> 7) & 0x0101010101010101L);
        }
        return count;
    }
}
