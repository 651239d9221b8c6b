package dev.ransu.internal.summary;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * Proposes the edges of a stage's bins, at quantiles of the stage before. A bin at level p holds a share of about sqrt(p) /
 * 1000 of the samples, which keeps it in proportion to that quantile's sampling error. There are about 3,500 edges.
 * Results depend on every detail here.
 */
final class Edges {
    private static final double BINS_PER_ROOT_OF_LEVEL = 1000;

    /** Far out, a bin holds at most this share of the tail. */
    private static final double MOST_OF_TAIL = 1.0 / 32;

    // Past the extremes seen so far, where a stage puts some 15 samples, each bin is wider than the last.
    private static final int FINE_BINS_BEYOND = 64;
    private static final int DOUBLING_BINS_BEYOND = 128;
    private static final double FIRST_WIDTH_IF_UNKNOWN = 0x1p-64;

    private static final int MOST_LATTICE_STEPS = 4096;
    private static final int LATTICE_STEPS_BEYOND = 1024;

    /** A gap of less than this share of the range is not a step of a lattice. */
    private static final double ROUND_OFF = 1e-12;

    private final Cells seen;
    private final DoubleStream.Builder edges = DoubleStream.builder();

    private Edges(Cells seen) {
        this.seen = seen;
    }

    /** Returns the edges in ascending order, from the least finite double. */
    static double[] fitting(Cells seen) {
        return new Edges(seen).place();
    }

    private double[] place() {
        double samples = (double) seen.samples();
        double[] ranks = DoubleStream.iterate(
                        1,
                        rank -> rank < samples / 2 + 1,
                        rank -> rank
                                + Math.min(Math.sqrt(rank * samples) / BINS_PER_ROOT_OF_LEVEL, rank * MOST_OF_TAIL))
                .toArray();
        // In ascending order, which saves most of the sorting.
        for (double rank : ranks) {
            addQuantile(rank);
        }
        for (int i = ranks.length - 1; i >= 0; i--) {
            addQuantile(samples + 1 - ranks[i]);
        }
        addBeyond(seen.least(), seen.valueAt(5), -1);
        addBeyond(seen.greatest(), seen.valueAt(samples - 4), 1);
        addLattice();
        add(0); // so that no bin's width overflows
        add(-Double.MAX_VALUE);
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

    /** Where samples are multiples of a step, such as counts, gives a bin also to each multiple that has yet to occur. */
    private void addLattice() {
        double range = seen.greatest() - seen.least();
        double step = seen.leastGapAbove(ROUND_OFF * range);
        if (range / step <= MOST_LATTICE_STEPS && Double.isFinite(step)) {
            for (int point = -LATTICE_STEPS_BEYOND; point <= range / step + LATTICE_STEPS_BEYOND; point++) {
                add(seen.least() + (point + 0.5) * step);
            }
        }
    }

    private void add(double edge) {
        if (Double.isFinite(edge)) {
            edges.add(edge + 0.0);
        }
    }

    static double[] distinct(double[] values) {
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
