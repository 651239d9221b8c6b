package dev.ransu.bench;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import org.apache.commons.rng.UniformRandomProvider;

/** Takes the same number of words from any engine: one buffer of ints, or two of longs. */
final class WordBuffers {
    static final int WORDS = Suite.BYTES / Integer.BYTES;

    private final int[] ints = new int[WORDS];
    private final long[] longs = new long[WORDS / 2];
    private final boolean wide;

    WordBuffers(String engine) {
        wide = Algorithm.named(engine).wordBits() == Long.SIZE;
    }

    void fill(Rng rng) {
        if (wide) {
            rng.fill(longs);
            rng.fill(longs);
        } else {
            rng.fill(ints);
        }
    }

    void loop(UniformRandomProvider source) {
        if (wide) {
            loop(source, longs);
            loop(source, longs);
        } else {
            loop(source, ints);
        }
    }

    private static void loop(UniformRandomProvider source, long[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = source.nextLong();
        }
    }

    private static void loop(UniformRandomProvider source, int[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = source.nextInt();
        }
    }
}
