package dev.ransu.compat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.LongStream;

/** NumPy's choices of distinct, equally likely integers below {@code population}. */
final class NumpySubsets {
    private NumpySubsets() {}

    /** {@code RandomState} shuffles the whole population, however few it wants. */
    static long[] legacy(NumpyBits bits, long population, int size) {
        int[] items = HostShuffles.permutation(HostChecks.arrayLength(population), bits::shuffle);
        return Arrays.stream(items, 0, size).asLongStream().toArray();
    }

    /** {@code Generator} shuffles the end of a large population if it wants a large share, whatever the flag says. */
    static long[] of(NumpyBits bits, long population, int size, boolean shuffle) {
        if (population > 10_000 && size > population / (shuffle ? 50 : 20)) {
            long[] items =
                    LongStream.range(0, HostChecks.arrayLength(population)).toArray();
            shuffleEnd(bits, items, size);
            return Arrays.copyOfRange(items, items.length - size, items.length);
        }
        long[] chosen = floyd(bits, population, size);
        if (shuffle) {
            shuffleEnd(bits, chosen, size);
        }
        return chosen;
    }

    /** See J. Bentley and B. Floyd, "A Sample of Brilliance", Communications of the ACM 30(9), 1987. */
    private static long[] floyd(NumpyBits bits, long population, int size) {
        long[] chosen = new long[size];
        Set<Long> taken = HashSet.newHashSet(size);
        for (int i = 0; i < size; i++) {
            long newest = population - size + i;
            long drawn = bits.lemire(newest);
            chosen[i] = taken.contains(drawn) ? newest : drawn;
            taken.add(chosen[i]);
        }
        return chosen;
    }

    /** The first steps of a Fisher-Yates shuffle. Unlike {@code Generator.shuffle}, it uses Lemire's method. */
    private static void shuffleEnd(NumpyBits bits, long[] items, int count) {
        for (int i = items.length - 1; i >= items.length - count; i--) {
            int j = (int) bits.lemire(i);
            long item = items[j];
            items[j] = items[i];
            items[i] = item;
        }
    }
}
