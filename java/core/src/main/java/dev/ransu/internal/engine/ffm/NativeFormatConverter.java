package dev.ransu.internal.engine.ffm;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.engine.FormatConverter;
import java.lang.foreign.MemorySegment;

/** The two conversions that short fills spend their time on, in C. The others stay in plain Java. */
final class NativeFormatConverter extends FormatConverter {
    static final FormatConverter INSTANCE = new NativeFormatConverter();

    /** It has the signature of an engine's fill, with the source words in place of the state. */
    private static final MemorySegment FORMAT = NativeLibrary.address("ransu_format_words", NativeLibrary.ENGINE_FILL);

    private NativeFormatConverter() {}

    @Override
    public void toFloats(int[] units, int from, float[] out, int at, int count) {
        int even = count & ~1; // C converts whole 64-bit words
        MemorySegment source = MemorySegment.ofArray(units).asSlice(4L * from, 4L * even);
        MemorySegment target = MemorySegment.ofArray(out).asSlice(4L * at, 4L * even);
        try {
            NativeEngineKernel.FILL.invokeExact(FORMAT, source, target, (long) (even / 2), NativeEngineKernel.FLOATS);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
        if (even < count) {
            out[at + even] = Bits.toFloat(units[from + even]);
        }
    }

    @Override
    public void toDoubles(long[] words, int from, double[] out, int at, int count) {
        MemorySegment source = MemorySegment.ofArray(words).asSlice(8L * from, 8L * count);
        MemorySegment target = MemorySegment.ofArray(out).asSlice(8L * at, 8L * count);
        try {
            NativeEngineKernel.FILL.invokeExact(FORMAT, source, target, (long) count, NativeEngineKernel.DOUBLES);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
