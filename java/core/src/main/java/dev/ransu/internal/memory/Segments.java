package dev.ransu.internal.memory;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;

/** The checks that C does not make. They run before anything is written, and throw the same on every backend. */
public final class Segments {
    // Never started, so it owns no segment.
    private static final Thread STRANGER = Thread.ofVirtual().unstarted(() -> {});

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
        if ((segment.byteSize() & (layout.byteSize() - 1)) != 0) {
            throw new IllegalArgumentException("a segment of " + segment.byteSize()
                    + " bytes does not hold a whole number of " + layout.byteSize() + "-byte values");
        }
        return segment.byteSize()
                >> Long.numberOfTrailingZeros(layout.byteSize()); // a value layout's size is a power of two
    }

    /** The layout without its alignment, and with bytes for booleans. For the CPU's byte order this allocates nothing. */
    public static ValueLayout unaligned(ValueLayout layout) {
        if (layout.byteSize() > 1 && layout.order() != ByteOrder.nativeOrder()) {
            return layout.withByteAlignment(1);
        }
        return switch (layout) {
            case ValueLayout.OfInt _ -> ValueLayout.JAVA_INT_UNALIGNED;
            case ValueLayout.OfLong _ -> ValueLayout.JAVA_LONG_UNALIGNED;
            case ValueLayout.OfFloat _ -> ValueLayout.JAVA_FLOAT_UNALIGNED;
            case ValueLayout.OfDouble _ -> ValueLayout.JAVA_DOUBLE_UNALIGNED;
            default -> ValueLayout.JAVA_BYTE;
        };
    }

    /** Whether C may work on the segment in place: it holds values in the CPU's byte order, and is not a mapped file. */
    public static boolean suitsC(MemorySegment segment, ValueLayout layout) {
        return layout.order() == ByteOrder.nativeOrder() && !segment.isMapped();
    }

    /** Checks that workers may reach the segment. */
    public static void checkShared(MemorySegment segment) {
        if (!segment.isAccessibleBy(STRANGER)) {
            throw new IllegalArgumentException(
                    "a parallel call cannot use a confined segment: allocate it from Arena.ofShared()");
        }
    }
}
