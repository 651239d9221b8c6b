package dev.ransu.acceptance.frozen;

import dev.ransu.compat.JavaRandom;
import java.util.List;

/** Digests of the fills of each of the JDK's generators. */
public final class JavaRandomValues {
    public static final List<String> NAMES = List.of(
            "Random",
            "SplittableRandom",
            "L64X128MixRandom",
            "L32X64MixRandom",
            "Xoshiro256PlusPlus",
            "Xoroshiro128PlusPlus");

    private static final int LENGTH = 20_003;

    private JavaRandomValues() {}

    static List<String> digests() {
        return NAMES.stream().map(JavaRandomValues::digest).toList();
    }

    private static String digest(String name) {
        JavaRandom random = JavaRandom.named(name, 42);
        int[] ints = new int[LENGTH];
        long[] longs = new long[LENGTH];
        float[] floats = new float[LENGTH];
        double[] doubles = new double[LENGTH];
        random.fill(ints);
        random.fill(longs);
        random.fill(floats);
        random.skip(1_000_000_007);
        random.fill(doubles);
        return Digest.of(name, ints, longs, floats, doubles);
    }
}
