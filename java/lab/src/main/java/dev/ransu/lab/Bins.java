package dev.ransu.lab;

import java.util.Arrays;

/** Bins of one width over the part of a distribution that is worth drawing. */
final class Bins {
    private static final double MASS_LEFT_OUT = 1e-5;
    private static final double MAX_SIGMAS = 5;

    private final double[] edges;
    private final double binsPerUnit;

    private Bins(double low, double high, int count) {
        double width = (high - low) / count;
        edges = new double[count + 1];
        Arrays.setAll(edges, i -> low + i * width);
        edges[count] = high; // Exactly, since much of a distribution's mass may round to its upper end.
        binsPerUnit = 1 / width;
        for (int i = 0; i < count; i++) {
            if (!(edges[i] < edges[i + 1])) {
                throw new IllegalArgumentException(
                        "the distribution is too narrow, beside the size of its values, for " + count + " bins");
            }
        }
    }

    static Bins covering(Histogram.Law law, int count) {
        double reach = MAX_SIGMAS * law.standardDeviation();
        double least = law.mean() - reach;
        double greatest = law.mean() + reach;
        if (!(reach > 0 && Double.isFinite(greatest - least))) {
            throw new IllegalArgumentException(
                    "a histogram needs a finite mean and a finite standard deviation above 0, not " + law.mean()
                            + " and " + law.standardDeviation());
        }
        double low = quantile(law, MASS_LEFT_OUT, least, greatest);
        double high = quantile(law, 1 - MASS_LEFT_OUT, least, greatest);
        if (!law.isInteger()) {
            return new Bins(low, high, count);
        }
        double values = high - low + 1;
        double width = Math.ceil(values / count);
        int filled = (int) Math.ceil(values / width);
        return new Bins(low - 0.5, low - 0.5 + filled * width, filled);
    }

    /** The least x between two limits at which the cumulative probability reaches p, or the nearer limit. */
    private static double quantile(Histogram.Law law, double p, double least, double greatest) {
        double low = least;
        double high = greatest;
        for (int i = 0; i < Long.SIZE; i++) {
            double middle = low + (high - low) / 2;
            if (law.atMost(middle) < p) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return law.isInteger() ? Math.rint(high) : high;
    }

    double[] edges() {
        return edges;
    }

    /** The first edge that x does not exceed, or the number of edges if it exceeds them all. */
    int indexOf(double x) {
        int index = (int) Math.clamp(Math.ceil((x - edges[0]) * binsPerUnit), 0, edges.length);
        // Rounding can put that guess on the wrong side of an edge.
        while (index > 0 && x <= edges[index - 1]) {
            index--;
        }
        while (index < edges.length && x > edges[index]) {
            index++;
        }
        return index;
    }
}
