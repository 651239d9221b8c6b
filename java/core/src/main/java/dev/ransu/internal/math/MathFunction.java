package dev.ransu.internal.math;

import dev.ransu.Backend;
import dev.ransu.internal.MappedFiles;
import dev.ransu.internal.Scratch;
import dev.ransu.internal.Segments;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.util.Objects;

/** The portable functions, in bulk on any backend. The scalar definition does the vectors that a kernel declines. */
public enum MathFunction {
    EXP,
    LOG,
    SIN_TURNS,
    COS_TURNS,
    INVERSE_NORMAL_CDF;

    /** Fewer values than this do not pay for a downcall. */
    private static final int MIN_NATIVE = 3;

    private static final int BLOCK_BYTES = 8192;
    private static final Scratch BLOCKS = new Scratch(BLOCK_BYTES);

    /** Returns this function of one value. */
    public double of(double x) {
        return switch (this) {
            case EXP -> DoubleMath.exp(x);
            case LOG -> DoubleMath.log(x);
            case SIN_TURNS -> DoubleMath.sinTurns(x);
            case COS_TURNS -> DoubleMath.cosTurns(x);
            case INVERSE_NORMAL_CDF -> DoubleMath.inverseNormalCdf(x);
        };
    }

    /** Applies this function to a range, on an available backend. The two ranges must be the same or apart. */
    public void apply(Backend backend, double[] source, int from, double[] target, int to, int length) {
        checkRanges(source, from, target, to, length);
        if (backend == Backend.NATIVE && length >= MIN_NATIVE) {
            NativeMath.apply(this, source, from, target, to, length);
            return;
        }
        for (int done = 0; done < length; ) {
            int end = length;
            if (backend == Backend.VECTOR) {
                done += DoubleVectorMath.apply(this, source, from + done, target, to + done, length - done);
                end = done + Math.min(DoubleVectorMath.LANES, length - done);
            }
            for (; done < end; done++) {
                target[to + done] = of(source[from + done]);
            }
        }
    }

    /** Returns this function of one value. */
    public float of(float x) {
        return switch (this) {
            case EXP -> FloatMath.exp(x);
            case LOG -> FloatMath.log(x);
            case SIN_TURNS -> FloatMath.sinTurns(x);
            case COS_TURNS -> FloatMath.cosTurns(x);
            case INVERSE_NORMAL_CDF -> FloatMath.inverseNormalCdf(x);
        };
    }

    /** Applies this function to a range, on an available backend. The two ranges must be the same or apart. */
    public void apply(Backend backend, float[] source, int from, float[] target, int to, int length) {
        checkRanges(source, from, target, to, length);
        if (backend == Backend.NATIVE && length >= MIN_NATIVE) {
            NativeMath.apply(this, source, from, target, to, length);
            return;
        }
        for (int done = 0; done < length; ) {
            int end = length;
            if (backend == Backend.VECTOR) {
                done += FloatVectorMath.apply(this, source, from + done, target, to + done, length - done);
                end = done + Math.min(FloatVectorMath.LANES, length - done);
            }
            for (; done < end; done++) {
                target[to + done] = of(source[from + done]);
            }
        }
    }

    /** Applies this function to whole segments of floats or doubles, which must be the same or apart. */
    public void apply(Backend backend, MemorySegment source, MemorySegment target, ValueLayout layout) {
        long length = checkSegments(source, target, layout);
        long size = layout.byteSize();
        if (backend == Backend.NATIVE
                && layout.order() == ByteOrder.nativeOrder()
                && !source.isMapped()
                && !target.isMapped()) {
            NativeMath.apply(this, source, target, size, length);
            return;
        }
        ValueLayout unaligned = unaligned(layout);
        Object block = size == Float.BYTES ? BLOCKS.floats() : BLOCKS.doubles();
        for (long done = 0; done < length; done += BLOCK_BYTES / size) {
            int count = (int) Math.min(BLOCK_BYTES / size, length - done);
            MappedFiles.read(source, unaligned, size * done, block, count);
            if (block instanceof float[] floats) {
                apply(backend, floats, 0, floats, 0, count);
            } else {
                apply(backend, (double[]) block, 0, (double[]) block, 0, count);
            }
            MappedFiles.write(block, 0, target, unaligned, size * done, count);
        }
    }

    /** Allocates nothing for the native byte order. */
    private static ValueLayout unaligned(ValueLayout layout) {
        ValueLayout plain =
                layout.byteSize() == Float.BYTES ? ValueLayout.JAVA_FLOAT_UNALIGNED : ValueLayout.JAVA_DOUBLE_UNALIGNED;
        return layout.order() == plain.order() ? plain : plain.withOrder(layout.order());
    }

    private static void checkRanges(Object source, int from, Object target, int to, int length) {
        Objects.checkFromIndexSize(from, length, Array.getLength(source));
        Objects.checkFromIndexSize(to, length, Array.getLength(target));
        if (source.equals(target) && from != to && Math.abs(from - to) < length) {
            throw overlap();
        }
    }

    private static long checkSegments(MemorySegment source, MemorySegment target, ValueLayout layout) {
        if (layout.carrier() != float.class && layout.carrier() != double.class) {
            throw new IllegalArgumentException("the layout must be of floats or doubles, not " + layout.carrier());
        }
        long length = Segments.checkReadable(source, layout);
        checkSameLength(length, Segments.checkWritable(target, layout));
        if (source.address() != target.address()
                && source.asOverlappingSlice(target).isPresent()) {
            throw overlap();
        }
        MappedFiles.checkEnd(source);
        MappedFiles.checkEnd(target);
        return length;
    }

    /** Refuses a source and a target of different lengths. */
    public static void checkSameLength(long source, long target) {
        if (source != target) {
            throw new IllegalArgumentException("the source has " + source + " values and the target " + target);
        }
    }

    private static IllegalArgumentException overlap() {
        return new IllegalArgumentException("the source and the target overlap without being the same");
    }
}
