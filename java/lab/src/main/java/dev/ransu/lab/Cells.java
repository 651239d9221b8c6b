package dev.ransu.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The cells of a histogram's chi-square test: one for each bin and one beyond either end, except that a bin with much
 * of the probability is split into several. Most of a skewed distribution may lie in its first bin, whose shape would
 * otherwise go untested.
 */
final class Cells {
    private static final double CROWDED_MASS = 0.25;
    private static final double CROWDED_BINS = 4;
    private static final double PART_MASS = 1.0 / 16;

    private final Bins bins;

    /** The edges of the bins, and further cuts within the crowded ones. */
    private final double[] cuts;

    private final int[] cutOfEdge;

    /** Entry i counts the values above cut i - 1 and up to cut i. */
    private final long[] counts;

    Cells(Histogram.Law law, Bins bins) {
        double[] edges = bins.edges();
        double crowded = Math.max(CROWDED_MASS, CROWDED_BINS / (edges.length - 1));
        List<Double> all = new ArrayList<>(List.of(edges[0]));
        this.cutOfEdge = new int[edges.length];
        for (int i = 1; i < edges.length; i++) {
            if (!law.isInteger()) {
                split(law, edges[i - 1], edges[i], crowded, all);
            }
            cutOfEdge[i] = all.size();
            all.add(edges[i]);
        }
        this.bins = bins;
        this.cuts = all.stream().mapToDouble(Double::doubleValue).toArray();
        this.counts = new long[cuts.length + 1];
    }

    /**
     * Adds cuts until no part has more than {@code maxMass}. Bisecting by rank among the doubles is bisecting on a
     * logarithmic scale, which resolves a density that is concentrated near 0.
     */
    private static void split(Histogram.Law law, double low, double high, double maxMass, List<Double> cuts) {
        double middle = Doubles.middle(low, high);
        if (low < middle && middle < high && law.atMost(high) - law.atMost(low) > maxMass) {
            split(law, low, middle, PART_MASS, cuts);
            cuts.add(middle);
            split(law, middle, high, PART_MASS, cuts);
        }
    }

    void add(double x) {
        int edge = bins.indexOf(x);
        if (edge == 0 || edge == cutOfEdge.length) {
            counts[edge == 0 ? 0 : cuts.length]++;
        } else {
            // Adding 0 turns -0.0 into 0.0, which the search would tell apart.
            int found = Arrays.binarySearch(cuts, cutOfEdge[edge - 1] + 1, cutOfEdge[edge], x + 0.0);
            counts[found < 0 ? ~found : found]++;
        }
    }

    double[] cuts() {
        return cuts;
    }

    long[] counts() {
        return counts;
    }

    long[] binCounts() {
        long[] sums = new long[cutOfEdge.length - 1];
        Arrays.setAll(
                sums,
                i -> Arrays.stream(counts, cutOfEdge[i] + 1, cutOfEdge[i + 1] + 1)
                        .sum());
        return sums;
    }
}
