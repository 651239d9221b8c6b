package dev.ransu.internal.summary;

import static dev.ransu.internal.summary.Bins.EDGE;
import static dev.ransu.internal.summary.Bins.GREATEST;
import static dev.ransu.internal.summary.Bins.LEAST;
import static dev.ransu.internal.summary.Bins.ROW;
import static dev.ransu.internal.summary.Bins.SCALE;

/** The definition of counting in bins. */
public final class ScalarBinKernel implements BinKernel {
    @Override
    public void add(Bins bins, double[] samples, int from, int count, double[] table, long[] totals) {
        for (int i = from; i < from + count; i++) {
            double x = samples[i] + 0.0; // not -0.0
            int bin = bins.indexOf(x);
            int row = ROW * bin;
            totals[2 * bin]++;
            totals[2 * bin + 1] += (long) ((x - table[row + EDGE]) * table[row + SCALE]);
            if (x < table[row + LEAST]) {
                table[row + LEAST] = x;
            }
            if (x > table[row + GREATEST]) {
                table[row + GREATEST] = x;
            }
        }
    }
}
