package dev.ransu.internal.sample;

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

    static void uniforms(
            double[] fractions, int count, double[] out, int at, double start, double slope, double min, double max) {
        for (int i = 0; i < count; i += DOUBLES.length()) {
            DoubleVector values =
                    DoubleVector.fromArray(DOUBLES, fractions, i).mul(slope).add(start);
            values.blend(min, values.compare(LT, min))
                    .blend(max, values.compare(GT, max))
                    .intoArray(out, at + i);
        }
    }

    static void uniforms(
            float[] fractions, int count, float[] out, int at, float start, float slope, float min, float max) {
        for (int i = 0; i < count; i += FLOATS.length()) {
            FloatVector values =
                    FloatVector.fromArray(FLOATS, fractions, i).mul(slope).add(start);
            values.blend(min, values.compare(LT, min))
                    .blend(max, values.compare(GT, max))
                    .intoArray(out, at + i);
        }
    }

    static int bounded(BoundedInts range, int[] units, int count, int[] out, int at) {
        int written = 0;
        for (int from = 0; from < count; from += GROUP) {
            int to = Math.min(count, from + GROUP);
            boolean accepted = acceptAll(range, units, from, to, out, at + written - from);
            written += accepted ? to - from : range.scalar(units, from, to, out, at + written);
        }
        return written;
    }

    /** Stores each value {@code shift} from its unit, and returns false if any should have been rejected. */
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

    static int bounded(BoundedLongs range, long[] words, int count, long[] out, int at) {
        int written = 0;
        for (int i = 0; i < count; ) {
            int stop = untilRejection(range, words, i, count, out, at + written - i);
            int resume = Math.min(count, stop + KernelDraws.VECTOR_STEP);
            written += stop - i;
            written += range.scalar(words, stop, resume, out, at + written);
            i = resume;
        }
        return written;
    }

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

    static void trials(long[] words, int count, byte[] out, int at, long threshold) {
        for (int i = 0; i < count; i += Long.BYTES) {
            long hits = 0;
            for (int lane = 0; lane < Long.BYTES; lane += LONGS.length()) {
                hits |= LongVector.fromArray(LONGS, words, i + lane)
                                .lanewise(LSHR, 2)
                                .compare(LT, threshold)
                                .toLong()
                        << lane;
            }
            // Byte k keeps bit k of a copy of the hits, and a carry takes that bit to the top of the byte.
            long spread = (hits * 0x0101010101010101L) & 0x8040201008040201L;
            EIGHT_BYTES.set(out, at + i, ((spread + 0x7f7f7f7f7f7f7f7fL) >>> 7) & 0x0101010101010101L);
        }
    }
}
