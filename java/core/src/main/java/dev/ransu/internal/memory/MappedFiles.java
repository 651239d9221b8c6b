package dev.ransu.internal.memory;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * Copies between arrays and segments, and reports a fault in a mapped file from the call that caused it. An access faults
 * (SIGBUS on Linux) if the file has shrunk or its disk is full.
 *
 * <p>In C such a fault kills the JVM, so a kernel never gets a {@linkplain MemorySegment#isMapped() mapped} segment: it
 * works on an array, which is copied here. The JVM survives a fault in its own copy, but delivers the
 * {@link InternalError} asynchronously, perhaps after the fill has returned. So each copy of a mapped segment forces a
 * pending error to be thrown at once.
 */
public final class MappedFiles {
    /** An arbitrary marker: if it is still there after a copy of one byte, the copy may have faulted. */
    private static final byte UNREAD = (byte) 0xA7;

    private MappedFiles() {}

    /**
     * Reads the segment's last byte, to check that a file behind it has not shrunk. Every native segment is checked,
     * because one from {@code reinterpret}, or from a view such as {@code asFloatBuffer()}, does not report being mapped.
     */
    public static void checkEnd(MemorySegment segment) {
        checkEnd(segment, segment.byteSize());
    }

    /** Like {@link #checkEnd(MemorySegment)}, for the segment's first {@code bytes} bytes. */
    public static void checkEnd(MemorySegment segment, long bytes) {
        if (segment.isNative() && bytes > 0) {
            probe(segment, bytes - 1);
        }
    }

    private static void probe(MemorySegment segment, long offset) {
        try (WorkArea work = WorkArea.open()) {
            byte[] last = work.array(ArrayType.BYTES, 1);
            last[0] = UNREAD;
            MemorySegment.copy(segment, ValueLayout.JAVA_BYTE, offset, last, 0, 1);
            // A copy that faults leaves the marker. Any other value shows success, and saves the native call.
            if (last[0] == UNREAD) {
                throwPendingFault();
            }
        } catch (InternalError fault) {
            throw explained(fault);
        }
    }

    /** Copies {@code count} values from an array to a segment of any kind, at an offset in bytes. */
    public static void write(Object array, int from, MemorySegment out, ValueLayout layout, long offset, int count) {
        try {
            MemorySegment.copy(array, from, out, layout, offset, count);
            if (out.isMapped()) {
                throwPendingFault();
            }
        } catch (InternalError fault) {
            throw explained(fault);
        }
    }

    /** Copies {@code count} values from a segment of any kind, at an offset in bytes, to the start of an array. */
    public static void read(MemorySegment in, ValueLayout layout, long offset, Object array, int count) {
        try {
            MemorySegment.copy(in, layout, offset, array, 0, count);
            if (in.isMapped()) {
                throwPendingFault();
            }
        } catch (InternalError fault) {
            throw explained(fault);
        }
    }

    /** HotSpot throws a pending fault when a native method returns. This one is cheap, and the JIT never removes it. */
    private static void throwPendingFault() {
        var _ = Thread.holdsLock(MappedFiles.class);
    }

    private static InternalError explained(InternalError fault) {
        return new InternalError(
                "the segment's file has shrunk since it was mapped, or its disk is full or failing", fault);
    }
}
