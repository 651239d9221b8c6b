package dev.ransu.internal.engine.ffm;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.bits.Bits;
import dev.ransu.internal.engine.FormatConverter;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** The two conversions that short fills spend their time on, in C. The others stay in plain Java. */
final class NativeFormatConverter extends FormatConverter {
    static final FormatConverter INSTANCE = new NativeFormatConverter();

    /** It has the signature of an engine's fill, with the source words in place of the state. */
    private static final MemorySegment FORMAT = NativeLibrary.address("ransu_format_words", NativeLibrary.ENGINE_FILL);

    private NativeFormatConverter() {}

    @Override
    public void toFloats(int[] units, int from, float[] out, int at, int count) {
        int even = count & ~1; // C converts whole 64-bit words
        Objects.checkFromIndexSize(from, count, units.length);
        Objects.checkFromIndexSize(at, count, out.length);
        MemorySegment source = MemorySegment.ofArray(units);
        MemorySegment target = MemorySegment.ofArray(out);
        try {
            NativeEngineKernel.FILL.invokeExact(
                    FORMAT, source, 4L * from, target, 4L * at, even / 2L, NativeEngineKernel.FLOATS);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
        if (even < count) {
            out[at + even] = Bits.toFloat(units[from + even]);
        }
    }

    @Override
    public void toDoubles(long[] words, int from, double[] out, int at, int count) {
        Objects.checkFromIndexSize(from, count, words.length);
        Objects.checkFromIndexSize(at, count, out.length);
        MemorySegment source = MemorySegment.ofArray(words);
        MemorySegment target = MemorySegment.ofArray(out);
        try {
            NativeEngineKernel.FILL.invokeExact(
                    FORMAT, source, 8L * from, target, 8L * at, (long) count, NativeEngineKernel.DOUBLES);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
