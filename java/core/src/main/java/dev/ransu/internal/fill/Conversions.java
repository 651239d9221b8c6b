package dev.ransu.internal.fill;

import dev.ransu.Backend;
import dev.ransu.internal.bits.Bits;

/** {@link Bits} over blocks, in plain Java. Each method writes {@code count} values at {@code out[at]}. */
public sealed class Conversions permits VectorConversions, NativeConversions {
    public static final Conversions SCALAR = new Conversions();

    Conversions() {}

    /** Call only on the vector backend. */
    public static Conversions vector() {
        return VectorConversions.INSTANCE;
    }

    Backend backend() {
        return Backend.SCALAR;
    }

    public void toLongs(int[] units, int from, long[] out, int at, int count) {
        Bits.join(units, from, out, at, count);
    }

    public void toFloats(int[] units, int from, float[] out, int at, int count) {
        for (int i = 0; i < count; i++) {
            out[at + i] = Bits.toFloat(units[from + i]);
        }
    }

    void toDoubles(int[] units, int from, double[] out, int at, int count) {
        for (int i = 0; i < count; i++) {
            out[at + i] = Bits.pairToDouble(Bits.join(units[from + 2 * i], units[from + 2 * i + 1]));
        }
    }

    public void toInts(long[] words, int from, int[] out, int at, int count) {
        Bits.split(words, from, out, at, count / 2);
    }

    void toFloats(long[] words, int from, float[] out, int at, int count) {
        for (int i = 0; i < count / 2; i++) {
            out[at + 2 * i] = Bits.toFloat((int) words[from + i]);
            out[at + 2 * i + 1] = Bits.toFloat((int) (words[from + i] >>> 32));
        }
    }

    public void toDoubles(long[] words, int from, double[] out, int at, int count) {
        for (int i = 0; i < count; i++) {
            out[at + i] = Bits.wordToDouble(words[from + i]);
        }
    }
}
