package dev.ransu.internal.fill;

import dev.ransu.Backend;
import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.bits.Format;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** An engine's C kernel. The Java state array has the layout of the C struct, so C works on it in place. */
public final class NativeFiller implements Filler {
    static final MethodHandle FILL = NativeLibrary.downcall(NativeLibrary.ENGINE_FILL);

    // ransu_format
    private static final int WORDS = 0;
    static final int FLOATS = 1;
    static final int DOUBLES = 2;
    private static final int UNCACHED = 256;

    private static final long LONG_CALL_BYTES = 256 << 10;
    private static final long BEYOND_CACHES_BYTES = 64 << 20;

    private final MemorySegment function;
    private final int wordShift;

    public NativeFiller(String function, int wordBits) {
        this.function = NativeLibrary.address(function, NativeLibrary.ENGINE_FILL);
        this.wordShift = Integer.numberOfTrailingZeros(wordBits / Byte.SIZE);
    }

    @Override
    public Backend backend() {
        return Backend.NATIVE;
    }

    @Override
    public Conversions conversions() {
        return NativeConversions.INSTANCE;
    }

    @Override
    public long next(long[] state) {
        int[] units = new int[2];
        fill(state, units, 0, (1 << wordShift) / Integer.BYTES);
        return Bits.join(units[0], units[1]);
    }

    /** Adds the hint to go around the caches, when a long call writes part of something that cannot stay in them. */
    private static int hinted(int format, MemorySegment target, long wholeBytes) {
        return wholeBytes >= BEYOND_CACHES_BYTES && target.byteSize() >= LONG_CALL_BYTES ? format | UNCACHED : format;
    }

    // Each form has its own downcall. A shared one would be compiled apart, and its segments would be allocated.

    @Override
    public void fill(long[] state, int[] out, int at, int count) {
        MemorySegment target = MemorySegment.ofArray(out).asSlice(4L * at, 4L * count);
        int code = hinted(WORDS, target, 4L * out.length);
        try {
            FILL.invokeExact(function, MemorySegment.ofArray(state), target, target.byteSize() >> wordShift, code);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    @Override
    public void fill(long[] state, long[] out, int at, int count) {
        MemorySegment target = MemorySegment.ofArray(out).asSlice(8L * at, 8L * count);
        int code = hinted(WORDS, target, 8L * out.length);
        try {
            FILL.invokeExact(function, MemorySegment.ofArray(state), target, target.byteSize() >> wordShift, code);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    @Override
    public void fill(long[] state, float[] out, int at, int count) {
        MemorySegment target = MemorySegment.ofArray(out).asSlice(4L * at, 4L * count);
        int code = hinted(FLOATS, target, 4L * out.length);
        try {
            FILL.invokeExact(function, MemorySegment.ofArray(state), target, target.byteSize() >> wordShift, code);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    @Override
    public void fill(long[] state, double[] out, int at, int count) {
        MemorySegment target = MemorySegment.ofArray(out).asSlice(8L * at, 8L * count);
        int code = hinted(DOUBLES, target, 8L * out.length);
        try {
            FILL.invokeExact(function, MemorySegment.ofArray(state), target, target.byteSize() >> wordShift, code);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    /** Writes values {@code at} to {@code at + count} of a writable segment, in the CPU's byte order. */
    public void fill(long[] state, MemorySegment out, Format format, long at, int count) {
        long size = 4L * format.units();
        MemorySegment target = out.asSlice(size * at, size * count);
        int plain = format == Format.FLOAT ? FLOATS : format == Format.DOUBLE ? DOUBLES : WORDS;
        int code = hinted(plain, target, out.byteSize());
        try {
            FILL.invokeExact(function, MemorySegment.ofArray(state), target, target.byteSize() >> wordShift, code);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
