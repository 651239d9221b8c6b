package dev.ransu.compat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** The indices that CPython's {@code sample} chooses. */
final class PythonSamples {
    private PythonSamples() {}

    /** Returns k distinct integers below n. */
    static long[] indices(PythonBits bits, long n, int k) {
        if (k < 0 || k > n) {
            throw new IllegalArgumentException("cannot sample " + k + " of " + n + " items");
        }
        return n <= poolLimit(k) ? fromAPool(bits, n, k) : byRejection(bits, n, k);
    }

    /** Samples as if index i were there {@code counts[i]} times. Like Python, it checks only their total. */
    static long[] indices(PythonBits bits, long[] counts, int k) {
        long[] sums = new long[counts.length];
        long total = 0;
        try {
            for (int i = 0; i < counts.length; i++) {
                total = Math.addExact(total, counts[i]);
                sums[i] = total;
            }
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException("the sum of the counts does not fit a long", e);
        }
        return Arrays.stream(indices(bits, total, k))
                .map(unit -> HostChoices.bisect(sums.length, i -> unit < sums[i]))
                .toArray();
    }

    /** The largest population that Python copies into a pool, rather than keeping a set of k indices. */
    private static long poolLimit(int k) {
        long table = 1;
        while (table < 3L * k) {
            table *= 4;
        }
        return k > 5 ? 21 + table : 21;
    }

    private static long[] fromAPool(PythonBits bits, long n, int k) {
        int[] pool = IntStream.range(0, HostChecks.arrayLength(n)).toArray();
        long[] chosen = new long[k];
        for (int i = 0; i < k; i++) {
            int slot = (int) bits.below(n - i);
            chosen[i] = pool[slot];
            pool[slot] = pool[pool.length - 1 - i];
        }
        return chosen;
    }

    private static long[] byRejection(PythonBits bits, long n, int k) {
        long[] chosen = new long[k];
        Set<Long> taken = HashSet.newHashSet(k);
        while (taken.size() < k) {
            long index = bits.below(n);
            if (taken.add(index)) {
                chosen[taken.size() - 1] = index;
            }
        }
        return chosen;
    }
}
