package dev.ransu.internal.stream;

import dev.ransu.internal.Scratch;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.MappedFiles;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Fills a segment through an array: for Java kernels, for a mapped file, and to swap bytes. */
public final class Staging {
    private static final int UNITS = 8192; // one block of the lane kernels
    private static final Scratch BLOCK = new Scratch(UNITS * Integer.BYTES);

    private Staging() {}

    static ValueLayout layout(Format format) {
        return switch (format) {
            case INT -> ValueLayout.JAVA_INT_UNALIGNED;
            case LONG -> ValueLayout.JAVA_LONG_UNALIGNED;
            case FLOAT -> ValueLayout.JAVA_FLOAT_UNALIGNED;
            case DOUBLE -> ValueLayout.JAVA_DOUBLE_UNALIGNED;
        };
    }

    /** Writes values {@code at} to {@code at + count} of {@code out}. The layout must be unaligned. */
    public static void fill(BitStream stream, MemorySegment out, ValueLayout layout, long at, long count) {
        Format format = Format.of(layout);
        for (long end = at + count; at < end; ) {
            int n = (int) Math.min(end - at, UNITS / format.units());
            MappedFiles.write(draw(stream, format, n), 0, out, layout, at * layout.byteSize(), n);
            at += n;
        }
    }

    private static Object draw(BitStream stream, Format format, int count) {
        return switch (format) {
            case INT -> {
                int[] block = BLOCK.ints();
                stream.fill(block, 0, count);
                yield block;
            }
            case LONG -> {
                long[] block = BLOCK.longs();
                stream.fill(block, 0, count);
                yield block;
            }
            case FLOAT -> {
                float[] block = BLOCK.floats();
                stream.fill(block, 0, count);
                yield block;
            }
            case DOUBLE -> {
                double[] block = BLOCK.doubles();
                stream.fill(block, 0, count);
                yield block;
            }
        };
    }
}
