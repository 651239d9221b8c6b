package dev.ransu.internal.math.fill;

import dev.ransu.Backend;
import dev.ransu.internal.Leaf;
import dev.ransu.internal.backend.NativeKernel;
import dev.ransu.internal.math.MathFunction;
import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.memory.BlockKernel;
import dev.ransu.internal.memory.MappedFiles;
import dev.ransu.internal.memory.Segments;
import dev.ransu.internal.memory.WorkArea;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.util.Objects;

/** Checks the arguments of a math function in bulk, and takes them through its kernel. */
public final class MathFill {
    /** Fewer values than this do not pay for a downcall. */
    private static final int FEWEST_FOR_KERNEL = 3;

    /** Keeps a downcall, which holds up garbage collection, to tens of microseconds. */
    private static final int MOST_FOR_KERNEL = 1 << 14;

    private static final int BLOCK_BYTES = 8192;

    private MathFill() {}

    public static void apply(
            MathFunction function, Backend backend, double[] source, int from, double[] target, int to, int length) {
        apply(MathKernels.of(function).doubles(), backend, source, from, target, to, length);
    }

    public static void apply(
            MathFunction function, Backend backend, float[] source, int from, float[] target, int to, int length) {
        apply(MathKernels.of(function).floats(), backend, source, from, target, to, length);
    }

    public static void apply(
            MathFunction function, Backend backend, MemorySegment source, MemorySegment target, ValueLayout layout) {
        long length = checkSegments(source, target, layout);
        MathKernels kernels = MathKernels.of(function);
        if (layout.byteSize() == Float.BYTES) {
            apply(kernels.floats().on(backend), ArrayType.FLOATS, source, target, layout, length);
        } else {
            apply(kernels.doubles().on(backend), ArrayType.DOUBLES, source, target, layout, length);
        }
    }

    private static <A> void apply(
            Leaf<BlockKernel<A, A>> leaf, Backend backend, A source, int from, A target, int to, int length) {
        checkRanges(source, from, target, to, length);
        BlockKernel<A, A> kernel = leaf.on(length < FEWEST_FOR_KERNEL ? Backend.SCALAR : backend);
        for (int done = 0; done < length; ) {
            done += kernel.apply(source, from + done, target, to + done, Math.min(MOST_FOR_KERNEL, length - done));
        }
    }

    private static <A> void apply(
            BlockKernel<A, A> kernel,
            ArrayType<A> type,
            MemorySegment source,
            MemorySegment target,
            ValueLayout layout,
            long length) {
        long size = layout.byteSize();
        if (kernel instanceof NativeKernel<A, A> direct
                && Segments.suitsC(source, layout)
                && Segments.suitsC(target, layout)) {
            for (long done = 0; done < length; ) {
                int count = (int) Math.min(MOST_FOR_KERNEL, length - done);
                done += direct.applyToSegments(source, size * done, target, size * done, count);
            }
            return;
        }
        ValueLayout unaligned = Segments.unaligned(layout);
        int most = BLOCK_BYTES / type.elementBytes();
        try (WorkArea work = WorkArea.open()) {
            A block = work.array(type, most);
            for (long done = 0; done < length; done += most) {
                int count = (int) Math.min(most, length - done);
                MappedFiles.read(source, unaligned, size * done, block, count);
                kernel.apply(block, 0, block, 0, count);
                MappedFiles.write(block, 0, target, unaligned, size * done, count);
            }
        }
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
