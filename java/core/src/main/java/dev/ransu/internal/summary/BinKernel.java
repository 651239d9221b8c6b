package dev.ransu.internal.summary;

/** Counts samples in bins. */
public interface BinKernel {
    /**
     * Adds some finite samples. The caller has checked the range.
     *
     * @param table from {@link Bins#newTable}; each bin's least and greatest samples are updated
     * @param totals for each bin, the number of samples and the sum of their positions
     */
    void add(Bins bins, double[] samples, int from, int count, double[] table, long[] totals);
}
