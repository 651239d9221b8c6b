package dev.ransu.internal.memory;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * Turns a fault in a mapped file, which has shrunk or whose disk is full, into an error at the call that met it.
 *
 * <p>In C such a fault kills the JVM, so a kernel never gets a {@linkplain MemorySegment#isMapped() mapped} segment: it
 * works on an array, which is copied here. The JVM survives a fault in its own copy, but compiled code runs on, and the
 * {@link InternalError} may arrive after the fill has returned. So each copy asks for it.
 */
public final class MappedFiles {
    private static final byte UNREAD = (byte) 0xA7;

    private MappedFiles() {}

    /**
     * Checks that a file behind the segment still reaches its end. Any native segment may have one: those from {@code
     * reinterpret}, or from a view such as {@code asFloatBuffer()}, do not say that they are mapped.
     */
    public static void checkEnd(MemorySegment segment) {
        checkEnd(segment, segment.byteSize());
    }

    /** The same for the segment's first {@code bytes} bytes. */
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
            // A copy that faults writes nothing, so ordinary memory is nearly always spared the native call.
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

    /** HotSpot throws a pending fault whenever a native method returns. This one is short, and is never compiled away. */
    private static void throwPendingFault() {
        var _ = Thread.holdsLock(MappedFiles.class);
    }

    private static InternalError explained(InternalError fault) {
        return new InternalError(
                "the segment's file has shrunk since it was mapped, or its disk is full or failing", fault);
    }
}
