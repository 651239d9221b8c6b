package dev.ransu.internal.sobol;

/** Writes one coordinate of consecutive scrambled points. */
public interface ColumnKernel {
    /** The largest count. The C kernel has room for the direction numbers of that many points. */
    int MOST_POINTS = 1 << 15;

    /** The caller has checked the ranges, and that {@code count} is a power of two that divides {@code firstPoint}. */
    void fill(long key, int dimension, long firstPoint, double[] out, int offset, int count);
}
