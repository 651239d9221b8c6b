package dev.ransu.internal.fill;

import dev.ransu.Backend;

/**
 * One engine on one backend: writes {@code count} values at {@code out[at]}, and advances {@code state}. The values
 * take a whole number of the engine's words.
 */
public sealed interface Filler permits Filler32, Filler64, NativeFiller {
    /** The backend whose code this is. */
    Backend backend();

    /** The same backend's conversions. */
    Conversions conversions();

    /** Draws one word, unsigned. */
    long next(long[] state);

    void fill(long[] state, int[] out, int at, int count);

    void fill(long[] state, long[] out, int at, int count);

    void fill(long[] state, float[] out, int at, int count);

    void fill(long[] state, double[] out, int at, int count);
}
