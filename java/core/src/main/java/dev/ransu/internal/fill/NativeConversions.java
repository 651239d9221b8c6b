package dev.ransu.internal.fill;

import dev.ransu.Backend;
import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.bits.Bits;
import java.lang.foreign.MemorySegment;

/** {@link Conversions} in C, for the two that short fills spend their time on. */
final class NativeConversions extends Conversions {
    static final Conversions INSTANCE = new NativeConversions();

    /** Has the shape of an engine's fill, with words in place of the state. */
    private static final MemorySegment FORMAT = NativeLibrary.address("ransu_format_words", NativeLibrary.ENGINE_FILL);

    @Override
    Backend backend() {
        return Backend.NATIVE;
    }

    @Override
    public void toFloats(int[] units, int from, float[] out, int at, int count) {
        int even = count & ~1;
        MemorySegment source = MemorySegment.ofArray(units).asSlice(4L * from, 4L * even);
        MemorySegment target = MemorySegment.ofArray(out).asSlice(4L * at, 4L * even);
        try {
            NativeFiller.FILL.invokeExact(FORMAT, source, target, (long) (even / 2), NativeFiller.FLOATS);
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
            NativeFiller.FILL.invokeExact(FORMAT, source, target, (long) count, NativeFiller.DOUBLES);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
