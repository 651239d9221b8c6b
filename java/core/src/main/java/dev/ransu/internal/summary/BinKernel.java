package dev.ransu.internal.summary;

/** Counts samples in bins. */
public interface BinKernel {
    /**
     * Adds some finite samples. The caller has checked the range.
     *
     * @param ranges for each bin, its least sample and minus its greatest
     * @param totals for each bin, the number of samples and the sum of their positions, or in a bin of whole slots,
     *     of their keys modulo 2^64
     */
    void add(Bins bins, double[] samples, int from, int count, double[] ranges, long[] totals);
}
