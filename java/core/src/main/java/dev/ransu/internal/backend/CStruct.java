package dev.ransu.internal.backend;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * Builds the struct that carries a kernel's parameters to C. Add the fields in the order of the C declaration; each is
 * aligned to its own size, as C does on every platform that has the library. All of those are little-endian.
 */
public final class CStruct {
    private long[] words = new long[4];
    private int bytes;

    public CStruct addInt(int value) {
        return add(Integer.toUnsignedLong(value), Integer.BYTES);
    }

    public CStruct addLong(long value) {
        return add(value, Long.BYTES);
    }

    public CStruct addFloat(float value) {
        return addInt(Float.floatToRawIntBits(value));
    }

    public CStruct addDouble(double value) {
        return addLong(Double.doubleToRawLongBits(value));
    }

    /** The struct, on the heap, where a critical downcall reads it in place. Add nothing afterwards. */
    public MemorySegment toSegment() {
        return MemorySegment.ofArray(words);
    }

    private CStruct add(long bits, int size) {
        int offset = (bytes + size - 1) & -size;
        bytes = offset + size;
        if (bytes > words.length * Long.BYTES) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        words[offset / Long.BYTES] |= bits << (Byte.SIZE * (offset % Long.BYTES));
        return this;
    }
}
