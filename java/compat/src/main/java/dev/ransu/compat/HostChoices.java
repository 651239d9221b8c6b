package dev.ransu.compat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** What the choices of Python and NumPy have in common. */
final class HostChoices {
    private HostChoices() {}

    static double[] cumulative(double[] weights) {
        double[] sums = new double[weights.length];
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            total += weights[i];
            sums[i] = total;
        }
        return sums;
    }

    /** Returns the first index whose value exceeds x, or else the last index. */
    static int bisect(double[] values, double x) {
        return bisect(values.length, i -> x < values[i]);
    }

    /**
     * Returns the first index that passes a test, or else the last index. It probes the same indices as Python's
     * {@code bisect}, which matters when a negative weight leaves the sums unsorted.
     */
    static int bisect(int length, IntPredicate test) {
        int low = 0;
        int high = length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Returns a new list of the items at the indices. */
    static <T> List<T> itemsAt(List<T> items, long[] indices) {
        List<T> chosen = new ArrayList<>(indices.length);
        for (long index : indices) {
            chosen.add(items.get((int) index));
        }
        return chosen;
    }
}
