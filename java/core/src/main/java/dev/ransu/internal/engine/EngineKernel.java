package dev.ransu.internal.engine;

/**
 * The code that fills arrays from one engine on one backend. Each method writes {@code count} values at
 * {@code out[at]} and advances {@code state}. The values must take a whole number of the engine's words.
 */
public interface EngineKernel {
    void fill(long[] state, int[] out, int at, int count);

    void fill(long[] state, long[] out, int at, int count);

    void fill(long[] state, float[] out, int at, int count);

    void fill(long[] state, double[] out, int at, int count);

    /** The same backend's converter, for words that are already in a buffer. */
    FormatConverter converter();
}
