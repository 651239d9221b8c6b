package dev.ransu.internal.memory;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/**
 * Checks on the segments that a fill is given. C code makes no such checks, so a fill runs them before it writes anything,
 * and throws the same exceptions on every backend.
 */
public final class Segments {
    // This thread is never started and owns no segment, so it can access only those that are not confined.
    private static final Thread STRANGER = Thread.ofVirtual().unstarted(() -> {});

    private static final ByteOrder SWAPPED =
            ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    private static final ValueLayout SWAPPED_INT = ValueLayout.JAVA_INT_UNALIGNED.withOrder(SWAPPED);
    private static final ValueLayout SWAPPED_LONG = ValueLayout.JAVA_LONG_UNALIGNED.withOrder(SWAPPED);
    private static final ValueLayout SWAPPED_FLOAT = ValueLayout.JAVA_FLOAT_UNALIGNED.withOrder(SWAPPED);
    private static final ValueLayout SWAPPED_DOUBLE = ValueLayout.JAVA_DOUBLE_UNALIGNED.withOrder(SWAPPED);

    private Segments() {}

    /** Checks that this thread may write the segment, and returns how many values of the layout it holds. */
    public static long checkWritable(MemorySegment segment, ValueLayout layout) {
        if (segment.isReadOnly()) {
            throw new IllegalArgumentException("the segment is read-only");
        }
        return checkReadable(segment, layout);
    }

    /** Checks that this thread may read the segment, and returns how many values of the layout it holds. */
    public static long checkReadable(MemorySegment segment, ValueLayout layout) {
        if (!segment.scope().isAlive()) {
            throw new IllegalStateException("the segment's arena is closed");
        }
        if (!segment.isAccessibleBy(Thread.currentThread())) {
            throw new WrongThreadException("the segment is confined to another thread");
        }
        // A value layout's size is a power of two, so a mask and a shift stand in for the remainder and the division.
        if ((segment.byteSize() & (layout.byteSize() - 1)) != 0) {
            throw new IllegalArgumentException("a segment of " + segment.byteSize()
                    + " bytes does not hold a whole number of " + layout.byteSize() + "-byte values");
        }
        return segment.byteSize() >> Long.numberOfTrailingZeros(layout.byteSize());
    }

    /**
     * Returns a layout of the same type and byte order that needs no alignment, without allocating. Takes layouts of ints,
     * longs, floats, doubles, bytes and booleans; the last are treated as bytes.
     */
    public static ValueLayout unaligned(ValueLayout layout) {
        boolean swapped = layout.order().equals(SWAPPED);
        return switch (layout) {
            case ValueLayout.OfInt _ -> swapped ? SWAPPED_INT : ValueLayout.JAVA_INT_UNALIGNED;
            case ValueLayout.OfLong _ -> swapped ? SWAPPED_LONG : ValueLayout.JAVA_LONG_UNALIGNED;
            case ValueLayout.OfFloat _ -> swapped ? SWAPPED_FLOAT : ValueLayout.JAVA_FLOAT_UNALIGNED;
            case ValueLayout.OfDouble _ -> swapped ? SWAPPED_DOUBLE : ValueLayout.JAVA_DOUBLE_UNALIGNED;
            default -> ValueLayout.JAVA_BYTE;
        };
    }

    /** Whether C may work on the segment in place: it holds values in the CPU's byte order, and is not a mapped file. */
    public static boolean suitsC(MemorySegment segment, ValueLayout layout) {
        return layout.order() == ByteOrder.nativeOrder() && !segment.isMapped();
    }

    /** Checks that the segment is not confined, so that worker threads may access it. */
    public static void checkShared(MemorySegment segment) {
        if (!segment.isAccessibleBy(STRANGER)) {
            throw new IllegalArgumentException(
                    "a parallel call cannot use a confined segment: allocate it from Arena.ofShared()");
        }
    }
}
