package dev.ransu.internal;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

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

    /** Checks that workers may reach the segment. */
    public static void checkShared(MemorySegment segment) {
        if (!segment.isAccessibleBy(STRANGER)) {
            throw new IllegalArgumentException(
                    "a parallel call cannot use a confined segment: allocate it from Arena.ofShared()");
        }
    }
}
