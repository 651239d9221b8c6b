package dev.ransu.internal.summary;

import java.util.Arrays;

/**
 * The samples of a later stage, counted in bins. A bin's least and greatest samples make an atom exact, and the sum of
 * its samples' positions gives their mean. Positions are integers, so their sum does not depend on its order.
 *
 * @param stage the stage, from 1
 * @param edges the lower edge of each bin, and then infinity
 * @param ranges for each bin, its least sample and then its greatest; plus and minus infinity if it has none
 * @param totals for each group and bin, the number of samples and then the sum of their positions; a group that has no
 *     samples has an empty array
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built
public record BinnedLayer(int stage, double[] edges, double[] ranges, long[][] totals) implements Layer {
    @Override
    public int groups() {
        return totals.length;
    }

    @Override
    public Layer plus(Layer other) {
        BinnedLayer that = (BinnedLayer) other;
        double[] widest = new double[ranges.length];
        for (int i = 0; i < widest.length; i += 2) {
            widest[i] = Math.min(ranges[i], that.ranges[i]);
            widest[i + 1] = Math.max(ranges[i + 1], that.ranges[i + 1]);
        }
        long[][] sums = new long[totals.length][];
        Arrays.setAll(sums, group -> sum(totals[group], that.totals[group]));
        return new BinnedLayer(stage, edges, widest, sums);
    }

    @Override
    public Cells cells() {
        return cellsOf(Arrays.stream(totals).reduce(BinnedLayer::sum).orElseThrow());
    }

    @Override
    public Cells cells(int group) {
        return cellsOf(totals[group]);
    }

    @Override
    public Object[] contents() {
        return new Object[] {edges, ranges, totals};
    }

    private Cells cellsOf(long[] countsAndSums) {
        int bins = countsAndSums.length / 2;
        Cells cells = new Cells(bins);
        for (int bin = 0; bin < bins; bin++) {
            long count = countsAndSums[2 * bin];
            if (count > 0) {
                double low = ranges[2 * bin];
                double high = ranges[2 * bin + 1];
                double position = (double) countsAndSums[2 * bin + 1] / (double) count + 0.5; // each was rounded down
                double mean = edges[bin] + position / Bins.scale(edges[bin], edges[bin + 1]);
                cells.add(low, high, Math.clamp(mean, low, high), count);
            }
        }
        return cells;
    }

    private static long[] sum(long[] a, long[] b) {
        if (a.length == 0 || b.length == 0) {
            return a.length == 0 ? b : a;
        }
        long[] sum = new long[a.length];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = a[i] + b[i];
        }
        return sum;
    }
}
