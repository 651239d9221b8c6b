package dev.ransu.montecarlo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The work arrays that a kernel borrows. The next batch gets the same ones, which are then still in the cache. */
final class Scratch {
    private final List<double[]> arrays = new ArrayList<>();
    private int length;
    private int lent;

    /** Takes all the arrays back, for a batch of the given size. */
    void reclaim(int size) {
        if (size != length) {
            arrays.clear();
            length = size;
        }
        lent = 0;
    }

    /** Zeroes the array, or a kernel could depend on which batches its thread had run. */
    double[] lend() {
        if (lent == arrays.size()) {
            arrays.add(new double[length]);
        } else {
            Arrays.fill(arrays.get(lent), 0);
        }
        return arrays.get(lent++);
    }
}
