package dev.ransu.internal.bits;

/** The conversions between 32-bit units, 64-bit words, and floats and doubles in [0, 1). */
public final class Bits {
    private Bits() {}

    public static long join(int low, int high) {
        return Integer.toUnsignedLong(low) | (long) high << 32;
    }

    /** The top 24 bits of a unit, divided by 2^24. */
    public static float toFloat(int unit) {
        return (unit >>> 8) * 0x1p-24f;
    }

    /** The top 53 bits of a 64-bit engine's word, divided by 2^53. */
    public static double wordToDouble(long word) {
        return (word >>> 11) * 0x1p-53;
    }

    /**
     * The top 27 bits of a 32-bit engine's first word and the top 26 of its second, divided by 2^53. The first word is
     * the low half of {@code pair}.
     */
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
