package dev.ransu.internal.engine;

/** The recurrence of an engine with 32-bit words: its definition, or a Java kernel that gives the same words. */
public interface Generator32 {
    /** Writes the next {@code count} words at {@code out[at]}, and advances the state past them. */
    void generate(long[] state, int[] out, int at, int count);
}
