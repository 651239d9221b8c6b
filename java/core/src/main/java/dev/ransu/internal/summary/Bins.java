package dev.ransu.internal.summary;

import java.io.Serializable;
import java.util.Arrays;

/**
 * The bins of one stage.
 *
 * @param stage the stage, from 1
 * @param edges the lower edge of each bin, and then infinity
 * @param guide where to start the search for a sample's bin
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built
public record Bins(int stage, double[] edges, Guide guide) implements Serializable {
    // A kernel's table has a row for each edge, so that a sample touches few cache lines: bin_row in native/src/jar.h.
    static final int EDGE = 0;
    static final int SCALE = 1;
    static final int LEAST = 2;
    static final int GREATEST = 3;
    static final int ROW = 4;

    /** A sample's position in its bin is an integer up to this. */
    private static final double POSITIONS = 1 << 22;

    static Bins fitting(Cells seen, int stage) {
        double[] edges = Edges.fitting(seen);
        return new Bins(stage, edges, Guide.of(seen, edges));
    }

    /** Positions for each unit of value. */
    static double scale(double lowerEdge, double upperEdge) {
        return Math.min(POSITIONS / (Math.min(upperEdge, Double.MAX_VALUE) - lowerEdge), Double.MAX_VALUE);
    }

    public int count() {
        return edges.length - 1;
    }

    /** The table of a {@link BinKernel}, with no samples yet. */
    public double[] newTable() {
        double[] table = new double[ROW * edges.length];
        for (int bin = 0; bin < count(); bin++) {
            table[ROW * bin + EDGE] = edges[bin];
            table[ROW * bin + SCALE] = scale(edges[bin], edges[bin + 1]);
            table[ROW * bin + LEAST] = Double.POSITIVE_INFINITY;
            table[ROW * bin + GREATEST] = Double.NEGATIVE_INFINITY;
        }
        table[ROW * count() + EDGE] = edges[count()];
        return table;
    }

    /** Takes what a {@link BinKernel} has gathered, with totals for each group. */
    public Layer layer(double[] table, long[][] totals) {
        double[] ranges = new double[2 * count()];
        for (int bin = 0; bin < count(); bin++) {
            ranges[2 * bin] = table[ROW * bin + LEAST];
            ranges[2 * bin + 1] = table[ROW * bin + GREATEST];
        }
        return new BinnedLayer(stage, edges, ranges, totals);
    }

    /** Takes any finite value but -0.0. */
    int indexOf(double x) {
        char[] guesses = guide.bins();
        int slot = guide.slot(x);
        int bin = guesses[slot];
        // Most slots hold at most one edge. A branch on it would be mispredicted, so this uses the sign bit.
        bin += (int) (~Double.doubleToRawLongBits(x - edges[bin + 1]) >>> 63);
        if (edges[bin] <= x && x < edges[bin + 1]) {
            return bin;
        }
        int found = Arrays.binarySearch(edges, slot == 0 ? 0 : guesses[slot - 1], guesses[slot + 1] + 1, x);
        return found >= 0 ? found : -found - 2;
    }
}
