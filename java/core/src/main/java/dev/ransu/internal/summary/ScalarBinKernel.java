package dev.ransu.internal.summary;

import static dev.ransu.internal.summary.Bins.DIVIDED;

import java.util.Arrays;

/** The definition of counting in bins. */
public final class ScalarBinKernel implements BinKernel {
    @Override
    public void add(Bins bins, double[] samples, int from, int count, double[] ranges, long[] totals) {
        Slots slots = bins.slots();
        char[] firstBins = bins.firstBins();
        for (int i = from; i < from + count; i++) {
            double x = samples[i];
            long position = slots.key(x);
            int slot = (int) (position >> Slots.POSITION_BITS);
            int bin = firstBins[slot];
            if (bin >= DIVIDED) {
                int found = Arrays.binarySearch(bins.edges(), bin % DIVIDED, firstBins[slot + 1] % DIVIDED, x + 0.0);
                bin = found >= 0 ? found : -found - 2;
                position = (long) ((x - bins.edges()[bin]) * bins.scales()[bin]);
            }
            totals[2 * bin]++;
            totals[2 * bin + 1] += position;
            if (x < ranges[2 * bin]) {
                ranges[2 * bin] = x;
            }
            if (-x < ranges[2 * bin + 1]) {
                ranges[2 * bin + 1] = -x;
            }
        }
    }
}
