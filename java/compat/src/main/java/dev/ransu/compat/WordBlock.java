package dev.ransu.compat;

/**
 * Words that a fill has drawn ahead from a NumPy bit generator. When they run out, draws go to the generator itself.
 * A fill draws no more than it is sure to use, so the generator never ends up ahead of the host's.
 */
final class WordBlock implements NumpyWords {
    private final NumpyBits bits;

    final long[] words;
    int next;
    int end;

    WordBlock(NumpyBits bits, int wanted) {
        this.bits = bits;
        this.words = new long[Math.min(wanted, NumpyBits.BLOCK)];
    }

    /** Draws as many of the wanted words as fit. */
    void refill(int wanted) {
        next = 0;
        end = Math.min(wanted, words.length);
        bits.fill64(words, end);
    }

    @Override
    public long next64() {
        return next < end ? words[next++] : bits.next64();
    }

    @Override
    public double nextDouble() {
        return bits.toDouble(next64());
    }
}
