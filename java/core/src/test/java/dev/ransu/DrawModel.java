package dev.ransu;

/** The rules for draws, written out over nothing but an engine's words, which the reference cases vouch for. */
final class DrawModel {
    private final Rng words;
    private final boolean wide;
    private boolean halfPending;
    private int pendingHalf;

    /** {@code start} must stand between two words. */
    DrawModel(Rng start) {
        words = start.copy(Backend.SCALAR);
        wide = start.algorithm().wordBits() == 64;
    }

    int nextInt() {
        if (halfPending) {
            halfPending = false;
            return pendingHalf;
        }
        long word = words.nextWord();
        halfPending = wide;
        pendingHalf = (int) (word >>> 32);
        return (int) word;
    }

    long nextLong() {
        halfPending = false;
        long first = words.nextWord();
        return wide ? first : first + (words.nextWord() << 32);
    }

    float nextFloat() {
        return (nextInt() >>> 8) / 16777216f;
    }

    double nextDouble() {
        if (wide) {
            return (nextLong() >>> 11) / 0x1p53;
        }
        return ((nextInt() >>> 5) * 67108864.0 + (nextInt() >>> 6)) / 0x1p53;
    }

    void skipWords(int count) {
        for (int i = 0; i < count * (wide ? 2 : 1); i++) {
            nextInt();
        }
    }
}
