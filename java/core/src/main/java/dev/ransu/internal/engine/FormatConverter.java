package dev.ransu.internal.engine;

import dev.ransu.internal.bits.Bits;

/**
 * Applies the conversions of {@link Bits} to blocks, in plain Java. The other backends override the methods that they
 * can speed up.
 *
 * <p>Each method writes {@code count} values at {@code out[at]}. A source of ints holds the words of a 32-bit engine,
 * or any engine's units if the target is of floats. A source of longs holds the words of a 64-bit engine, and then a
 * count of ints or floats must be even.
 */
public class FormatConverter {
    public static final FormatConverter SCALAR = new FormatConverter();

    protected FormatConverter() {}

    public void toLongs(int[] units, int from, long[] out, int at, int count) {
        Bits.join(units, from, out, at, count);
    }

    public void toFloats(int[] units, int from, float[] out, int at, int count) {
        for (int i = 0; i < count; i++) {
            out[at + i] = Bits.toFloat(units[from + i]);
        }
    }

    public void toDoubles(int[] units, int from, double[] out, int at, int count) {
        for (int i = 0; i < count; i++) {
            out[at + i] = Bits.pairToDouble(Bits.join(units[from + 2 * i], units[from + 2 * i + 1]));
        }
    }

    public void toInts(long[] words, int from, int[] out, int at, int count) {
        Bits.split(words, from, out, at, count / 2);
    }

    public void toFloats(long[] words, int from, float[] out, int at, int count) {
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
