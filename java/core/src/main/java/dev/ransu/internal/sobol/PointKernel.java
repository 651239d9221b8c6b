package dev.ransu.internal.sobol;

/** Writes the points of one {@link SobolSequence}. */
public interface PointKernel {
    /** Writes one or more consecutive points end to end, from {@code out[offset]}. The caller has checked the ranges. */
    void fill(long firstPoint, double[] out, int offset, int points);
}
