package dev.ransu.internal.summary;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Samples as a list of disjoint ranges, in ascending order. A cell has a sample at each end, and its others are taken
 * to be spread evenly between them.
 */
public final class Cells {
    private final double[] lows;
    private final double[] highs;
    private final double[] means;
    /** The number of samples before each cell, and then the number in all. */
    private final long[] before;

    private int size;
    private boolean hasAtoms;

    Cells(int capacity) {
        lows = new double[capacity];
        highs = new double[capacity];
        means = new double[capacity];
        before = new long[capacity + 1];
    }

    void add(double low, double high, double mean, long count) {
        lows[size] = low;
        highs[size] = high;
        means[size] = mean;
        before[size + 1] = before[size] + count;
        hasAtoms |= low == high && count > 1;
        size++;
    }

    long samples() {
        return before[size];
    }

    double least() {
        return size == 0 ? Double.POSITIVE_INFINITY : lows[0];
    }

    double greatest() {
        return size == 0 ? Double.NEGATIVE_INFINITY : highs[size - 1];
    }

    /** The number of samples at or below x. */
    double rank(double x) {
        int cell = lastStartingBy(x);
        if (!straddles(cell, x)) {
            return (double) before[cell + 1];
        }
        double count = count(cell);
        double fraction = fraction(cell, x);
        return (double) before[cell] + (count < 2 ? fraction : 1 + (count - 2) * fraction);
    }

    /**
     * Estimates the most by which {@link #rank} is wrong, from two signs that the samples of x's cell are not even: a
     * mean that is off centre, and gaps on both sides of the cell, as between the points of a lattice.
     */
    double rankError(double x) {
        int cell = lastStartingBy(x);
        if (!straddles(cell, x)) {
            return 0;
        }
        double gapBelow = cell == 0 ? Double.POSITIVE_INFINITY : lows[cell] - highs[cell - 1];
        double gapAbove = cell == size - 1 ? Double.POSITIVE_INFINITY : lows[cell + 1] - highs[cell];
        double spacing = Math.min(gapBelow, gapAbove) / (highs[cell] - lows[cell]);
        double tilt = 2 * Math.abs(fraction(cell, means[cell]) - 0.5);
        return Math.max(count(cell) - 2, 0) * Math.min(spacing + tilt, 1);
    }

    /** Adds the sum of (max(sample - x, 0) / unit)^(i + 1) to each {@code sums[i]}. */
    void addExcesses(double x, double unit, double[] sums) {
        int cell = lastStartingBy(x);
        if (straddles(cell, x)) {
            addPowers(count(cell) * (1 - fraction(cell, x)), (highs[cell] - x) / unit / 2, sums);
        }
        for (cell++; cell < size; cell++) {
            addPowers(count(cell), means[cell] / unit - x / unit, sums);
        }
    }

    /** The most by which the first of those sums is wrong, through the cell that x cuts. */
    double excessError(double x, double unit) {
        int cell = lastStartingBy(x);
        return straddles(cell, x) ? count(cell) * ((highs[cell] - x) / unit) / 2 : 0;
    }

    /** The value of the sample with a rank from 1 to {@link #samples}, interpolated between whole ranks. */
    double valueAt(double rank) {
        int found = Arrays.binarySearch(before, 0, size, (long) rank - 1);
        int cell = found >= 0 ? found : -found - 2;
        double pastLast = rank - (double) before[cell + 1];
        if (pastLast >= 0) {
            return cell == size - 1 || pastLast == 0
                    ? highs[cell]
                    : highs[cell] + pastLast * (lows[cell + 1] - highs[cell]);
        }
        return lows[cell] + (rank - (double) before[cell] - 1) / (count(cell) - 1) * (highs[cell] - lows[cell]);
    }

    /** Whether several samples equal x, and have a cell to themselves. */
    boolean isAtom(double x) {
        int cell = hasAtoms ? lastStartingBy(x) : -1;
        return cell >= 0 && lows[cell] == x && highs[cell] == x && count(cell) > 1;
    }

    /** Whether every sample between two ranks is in an atom. */
    boolean isDiscrete(double fromRank, double toRank) {
        return IntStream.rangeClosed(lastStartingBy(valueAt(fromRank)), lastStartingBy(valueAt(toRank)))
                .allMatch(cell -> isAtom(lows[cell]));
    }

    /** The least gap between cells that exceeds a limit, or infinity. */
    double leastGapAbove(double limit) {
        return IntStream.range(1, size)
                .mapToDouble(cell -> lows[cell] - highs[cell - 1])
                .filter(gap -> gap > limit)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The number of cells that start from {@code low} and below {@code high}. */
    int cellsWithin(double low, double high) {
        return lastStartingBy(Math.nextDown(high)) - lastStartingBy(Math.nextDown(low));
    }

    /** The last cell whose least sample is at or below x, or -1. */
    private int lastStartingBy(double x) {
        int found = Arrays.binarySearch(lows, 0, size, x + 0.0); // no sample is -0.0, which would sort below 0.0
        return found >= 0 ? found : -found - 2;
    }

    private boolean straddles(int cell, double x) {
        return cell >= 0 && x < highs[cell];
    }

    private double count(int cell) {
        return (double) (before[cell + 1] - before[cell]);
    }

    private double fraction(int cell, double x) {
        return (x - lows[cell]) / (highs[cell] - lows[cell]);
    }

    private static void addPowers(double weight, double value, double[] sums) {
        double term = weight;
        for (int i = 0; i < sums.length; i++) {
            term *= value;
            sums[i] += term;
        }
    }
}
