package app;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.compat.NumpyGenerator;

/** Prints the 10,000th word of MT19937 on each backend, and then a normal that needs a table from the jar. */
public final class Report {
    public static void main(String[] args) {
        for (Backend backend : Backend.values()) {
            int[] words = new int[10_000];
            Rng.ofSeed(Algorithm.MT19937, 5489).copy(backend).fill(words);
            IO.println(backend + " " + Integer.toUnsignedString(words[9999]));
        }
        IO.println(NumpyGenerator.defaultRng(42).standardNormal());
    }
}
