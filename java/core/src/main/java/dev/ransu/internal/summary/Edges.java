package dev.ransu.internal.summary;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * Places the edges of a stage's bins at quantiles of the stage before. A bin at level p holds a share of about sqrt(p) /
 * 1400 of the samples, which keeps it in proportion to that quantile's sampling error. There are about 4,700 bins, and
 * always fewer than 12,000. Results depend on every detail here.
 */
final class Edges {
    private static final double BINS_PER_ROOT_OF_LEVEL = 1400;

    /** Far out, a bin holds at most this share of the tail. */
    private static final double MOST_OF_TAIL = 1.0 / 16;

    // Past the extremes seen so far, where a stage puts some 15 samples, each bin is wider than the last.
    private static final int FINE_BINS_BEYOND = 64;
    private static final int DOUBLING_BINS_BEYOND = 128;
    private static final double FIRST_WIDTH_IF_UNKNOWN = 0x1p-64;

    private final Cells seen;
    private final DoubleStream.Builder edges = DoubleStream.builder();

    private Edges(Cells seen) {
        this.seen = seen;
    }

    /** Returns the edges in ascending order, from the least finite double to infinity. */
    static double[] fitting(Cells seen) {
        return new Edges(seen).place();
    }

    private double[] place() {
        double samples = (double) seen.samples();
        for (double rank = 1; rank < samples / 2 + 1; ) {
            addQuantile(rank);
            addQuantile(samples + 1 - rank);
            rank += Math.min(Math.sqrt(rank * samples) / BINS_PER_ROOT_OF_LEVEL, rank * MOST_OF_TAIL);
        }
        addBeyond(seen.least(), seen.valueAt(5), -1);
        addBeyond(seen.greatest(), seen.valueAt(samples - 4), 1);
        add(0); // so that no bin's width overflows
        add(-Double.MAX_VALUE);
        edges.add(Double.POSITIVE_INFINITY);
        return distinct(edges.build().toArray());
    }

    private void addQuantile(double rank) {
        double value = seen.valueAt(rank);
        add(value);
        if (seen.isAtom(value)) {
            add(Math.nextUp(value));
        }
    }

    /** Gives an extreme a bin of its own, since a cap or a floor makes it an atom, and then covers all that is past it. */
    private void addBeyond(double extreme, double nearby, int direction) {
        add(Math.nextUp(extreme));
        double reach = extreme != nearby ? Math.abs(extreme - nearby) / 64 : FIRST_WIDTH_IF_UNKNOWN;
        reach = Math.max(reach, Math.max(Math.ulp(extreme), Double.MIN_NORMAL));
        for (int bin = 0; Double.isFinite(extreme + direction * reach); bin++) {
            add(extreme + direction * reach);
            reach *= bin < FINE_BINS_BEYOND ? 1.25 : bin < FINE_BINS_BEYOND + DOUBLING_BINS_BEYOND ? 2 : 256;
        }
    }

    private void add(double edge) {
        if (Double.isFinite(edge)) {
            edges.add(edge + 0.0);
        }
    }

    private static double[] distinct(double[] values) {
        Arrays.sort(values);
        int count = 1;
        for (double value : values) {
            if (value > values[count - 1]) {
                values[count++] = value;
            }
        }
        return Arrays.copyOf(values, count);
    }
}
