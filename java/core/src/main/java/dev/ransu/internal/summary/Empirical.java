package dev.ransu.internal.summary;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** The empirical distribution of the samples in a {@link Summary}. Ranks count from 1. */
public final class Empirical {
    private final List<Cells> layers;

    Empirical(List<Cells> layers) {
        this.layers = layers;
    }

    public long samples() {
        return layers.stream().mapToLong(Cells::samples).sum();
    }

    public double least() {
        return layers.stream().mapToDouble(Cells::least).min().orElseThrow();
    }

    public double greatest() {
        return layers.stream().mapToDouble(Cells::greatest).max().orElseThrow();
    }

    /** The number of samples at or below x. */
    public double rank(double x) {
        return sum(cells -> cells.rank(x));
    }

    /** About the most by which {@link #rank} differs from a count of the samples themselves. */
    public double rankError(double x) {
        return sum(cells -> cells.rankError(x));
    }

    /** The sample of a given rank. Below the first rank it is minus infinity, and above the last, infinity. */
    public double valueAt(double rank) {
        if (rank < 0.5 || rank - 0.5 >= (double) samples()) {
            return rank < 0.5 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        // Bisects on the doubles themselves, so as to land exactly on an atom.
        long low = ordinal(least());
        long high = ordinal(greatest());
        while (low < high) {
            long middle = (low & high) + ((low ^ high) >> 1);
            if (rank(atOrdinal(middle)) > rank - 0.5) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return atOrdinal(low) + 0.0;
    }

    /**
     * The sums of the first four powers of max(sample - x, 0) / unit.
     *
     * @param unit a power of two
     */
    public double[] excesses(double x, double unit) {
        double[] sums = new double[4];
        for (Cells cells : layers) {
            cells.addExcesses(x, unit, sums);
        }
        return sums;
    }

    /** The most by which the first of the {@link #excesses} differs from that of the samples themselves. */
    public double excessError(double x, double unit) {
        return sum(cells -> cells.excessError(x, unit));
    }

    /** A plain loop, since a stream's sum may change with the JDK. */
    private double sum(ToDoubleFunction<Cells> term) {
        double sum = 0;
        for (Cells cells : layers) {
            sum += term.applyAsDouble(cells);
        }
        return sum;
    }

    /** Numbers the doubles in ascending order. */
    private static long ordinal(double x) {
        long bits = Double.doubleToRawLongBits(x);
        return bits ^ (bits >> 63 >>> 1);
    }

    private static double atOrdinal(long ordinal) {
        return Double.longBitsToDouble(ordinal ^ (ordinal >> 63 >>> 1));
    }
}
