package dev.ransu.internal.stream;

import dev.ransu.Threads;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.engine.ffm.NativeEngineKernel;
import dev.ransu.internal.memory.MappedFiles;
import dev.ransu.internal.memory.Segments;
import dev.ransu.internal.memory.WorkArea;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/**
 * Fills a segment from a stream. A C kernel writes to it directly. Everything else is copied from an array: the output
 * of a Java kernel, values from the stream's buffer, values in the other byte order, and all that goes to a mapped file.
 */
public final class SegmentFill {
    /** 32 KiB. The lane method pays its set-up once for each block, so a shorter one would be slower. */
    private static final int BLOCK_UNITS = 8192;

    private SegmentFill() {}

    /** Fills the whole of a user's segment. If that fails, the stream is where it was. */
    public static void checkAndFill(BitStream stream, MemorySegment out, ValueLayout layout) {
        long count = Segments.checkWritable(out, layout);
        MappedFiles.checkEnd(out);
        if (out.isMapped()) {
            stream.rewindOnFailure(() -> fill(stream, out, layout, 0, count));
        } else {
            fill(stream, out, layout, 0, count);
        }
    }

    /** The same, on several threads. */
    public static void checkAndFill(BitStream stream, MemorySegment out, ValueLayout layout, Threads threads) {
        long count = Segments.checkWritable(out, layout);
        Segments.checkShared(out);
        MappedFiles.checkEnd(out);
        ParallelFill.run(stream, threads, Format.of(layout), 1, count, (part, at, n) -> fill(part, out, layout, at, n));
    }

    /** Writes values {@code at} to {@code at + count} of a segment, in the layout's byte order and at any alignment. */
    private static void fill(BitStream stream, MemorySegment out, ValueLayout layout, long at, long count) {
        Format format = Format.of(layout);
        if (layout.order() == ByteOrder.nativeOrder()) {
            inNativeOrder(stream, out, format, at, count);
        } else {
            throughArray(stream, out, format, Segments.unaligned(layout), at, count);
        }
    }

    static void inNativeOrder(BitStream stream, MemorySegment out, Format format, long at, long count) {
        for (long end = at + count, n; at < end; at += n) {
            if (!out.isMapped() && stream.fillsSegmentsDirectly()) {
                n = stream.nextPart(end - at, format.units());
                if (stream.kernelFor((int) n * format.units()) instanceof NativeEngineKernel direct) {
                    direct.fill(stream.state, out, format, at, (int) n);
                    stream.afterKernel();
                    continue;
                }
            } else {
                n = Math.min(end - at, BitStream.MAX_KERNEL_UNITS); // C may be ready for the next part
            }
            throughArray(stream, out, format, unaligned(format), at, n);
        }
    }

    private static void throughArray(
            BitStream stream, MemorySegment out, Format format, ValueLayout unaligned, long at, long count) {
        int most = (int) Math.min(count, BLOCK_UNITS / format.units());
        try (WorkArea work = WorkArea.open()) {
            Object block = work.array(format.arrayType(), most);
            for (long end = at + count; at < end; at += most) {
                int n = (int) Math.min(end - at, most);
                stream.fill(format, block, n);
                MappedFiles.write(block, 0, out, unaligned, at * unaligned.byteSize(), n);
            }
        }
    }

    private static ValueLayout unaligned(Format format) {
        return switch (format) {
            case INT -> ValueLayout.JAVA_INT_UNALIGNED;
            case LONG -> ValueLayout.JAVA_LONG_UNALIGNED;
            case FLOAT -> ValueLayout.JAVA_FLOAT_UNALIGNED;
            case DOUBLE -> ValueLayout.JAVA_DOUBLE_UNALIGNED;
        };
    }
}
