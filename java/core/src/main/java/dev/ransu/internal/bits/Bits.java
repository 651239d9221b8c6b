package dev.ransu.internal.bits;

/** How 32-bit units and 64-bit words become each other, floats and doubles. */
public final class Bits {
    private Bits() {}

    public static long join(int low, int high) {
        return Integer.toUnsignedLong(low) | (long) high << 32;
    }

    public static float toFloat(int unit) {
        return (unit >>> 8) * 0x1p-24f;
    }

    /** The double of a 64-bit engine's word: its top 53 bits. */
    public static double wordToDouble(long word) {
        return (word >>> 11) * 0x1p-53;
    }

    /** The double of two joined words of a 32-bit engine: the top 27 bits of the first, then 26 of the second. */
    public static double pairToDouble(long pair) {
        return wordToDouble(pair >>> 5 << 37 | pair >>> 38 << 11);
    }

    /** Joins {@code 2 * count} units into {@code count} words. */
    public static void join(int[] units, int from, long[] words, int at, int count) {
        for (int i = 0; i < count; i++) {
            words[at + i] = join(units[from + 2 * i], units[from + 2 * i + 1]);
        }
    }

    public static long[] join(int[] units) {
        long[] words = new long[units.length / 2];
        join(units, 0, words, 0, words.length);
        return words;
    }

    /** Splits {@code count} words into {@code 2 * count} units. */
    public static void split(long[] words, int from, int[] units, int at, int count) {
        for (int i = 0; i < count; i++) {
            units[at + 2 * i] = (int) words[from + i];
            units[at + 2 * i + 1] = (int) (words[from + i] >>> 32);
        }
    }
}
