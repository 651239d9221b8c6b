package dev.ransu.internal.engine.ffm;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.bits.Format;
import dev.ransu.internal.engine.Engine;
import dev.ransu.internal.engine.EngineKernel;
import dev.ransu.internal.engine.FormatConverter;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Objects;

/**
 * An engine's C kernel. The Java state array has the layout of the C struct, so C works on it in place. A call holds up
 * garbage collection: keep it to some hundreds of kilobytes.
 */
public final class NativeEngineKernel implements EngineKernel {
    static final MethodHandle FILL = NativeLibrary.downcall("ransu_jar_fill_at", NativeLibrary.FILL_AT);

    // The values of ransu_format, in ransu/engines.h.
    private static final int WORDS = 0;
    static final int FLOATS = 1;
    static final int DOUBLES = 2;
    private static final int UNCACHED = 256;

    private static final long LONG_CALL_BYTES = 256 << 10;
    private static final long BEYOND_CACHES_BYTES = 64 << 20;

    private final MemorySegment function;

    /** The base-2 logarithm of the bytes in a word. */
    private final int wordShift;

    private NativeEngineKernel(String prefix, Engine engine) {
        this.function = NativeLibrary.address(prefix + functionName(engine), NativeLibrary.ENGINE_FILL);
        this.wordShift = Integer.numberOfTrailingZeros(engine.wordBits() / Byte.SIZE);
    }

    /** The kernel of an engine in ransu/engines.h. */
    public static EngineKernel installed(Engine engine) {
        return new NativeEngineKernel("ransu_", engine);
    }

    /** The kernel of an engine in jar_engines.h. */
    public static EngineKernel inJar(Engine engine) {
        return new NativeEngineKernel("ransu_jar_", engine);
    }

    /** Spells out the signs in the id, so that {@code xoshiro256++} has {@code ransu_xoshiro256_plus_plus_fill}. */
    private static String functionName(Engine engine) {
        return engine.id().replace("-", "_").replace("+", "_plus").replace("*", "_star") + "_fill";
    }

    @Override
    public FormatConverter converter() {
        return NativeFormatConverter.INSTANCE;
    }

    /** Asks for non-temporal stores if a long call writes part of a target that is too large for the caches. */
    private static int hinted(int format, long bytes, long wholeBytes) {
        return wholeBytes >= BEYOND_CACHES_BYTES && bytes >= LONG_CALL_BYTES ? format | UNCACHED : format;
    }

    // Each overload repeats the downcall. C2 would compile a shared helper separately, and escape analysis could then
    // not remove the segments that wrap the arrays.

    @Override
    public void fill(long[] state, int[] out, int at, int count) {
        long to = 4L * Objects.checkFromIndexSize(at, count, out.length);
        long bytes = 4L * count;
        MemorySegment target = MemorySegment.ofArray(out);
        int code = hinted(WORDS, bytes, 4L * out.length);
        try {
            FILL.invokeExact(function, MemorySegment.ofArray(state), 0L, target, to, bytes >> wordShift, code);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    @Override
    public void fill(long[] state, long[] out, int at, int count) {
        long to = 8L * Objects.checkFromIndexSize(at, count, out.length);
        long bytes = 8L * count;
        MemorySegment target = MemorySegment.ofArray(out);
        int code = hinted(WORDS, bytes, 8L * out.length);
        try {
            FILL.invokeExact(function, MemorySegment.ofArray(state), 0L, target, to, bytes >> wordShift, code);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    @Override
    public void fill(long[] state, float[] out, int at, int count) {
        long to = 4L * Objects.checkFromIndexSize(at, count, out.length);
        long bytes = 4L * count;
        MemorySegment target = MemorySegment.ofArray(out);
        int code = hinted(FLOATS, bytes, 4L * out.length);
        try {
            FILL.invokeExact(function, MemorySegment.ofArray(state), 0L, target, to, bytes >> wordShift, code);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    @Override
    public void fill(long[] state, double[] out, int at, int count) {
        long to = 8L * Objects.checkFromIndexSize(at, count, out.length);
        long bytes = 8L * count;
        MemorySegment target = MemorySegment.ofArray(out);
        int code = hinted(DOUBLES, bytes, 8L * out.length);
        try {
            FILL.invokeExact(function, MemorySegment.ofArray(state), 0L, target, to, bytes >> wordShift, code);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    /** Writes values {@code at} to {@code at + count} of a writable segment, in the CPU's byte order. */
    public void fill(long[] state, MemorySegment out, Format format, long at, int count) {
        long size = 4L * format.units();
        long bytes = size * count;
        long to = Objects.checkFromIndexSize(size * at, bytes, out.byteSize());
        int plain = format == Format.FLOAT ? FLOATS : format == Format.DOUBLE ? DOUBLES : WORDS;
        int code = hinted(plain, bytes, out.byteSize());
        try {
            FILL.invokeExact(function, MemorySegment.ofArray(state), 0L, out, to, bytes >> wordShift, code);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
