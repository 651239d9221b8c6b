package dev.ransu.internal;

/**
 * Work arrays that each thread makes at first use and keeps, so that fills allocate nothing once warm. Code that may
 * run while an array is in use needs a {@code Scratch} of its own.
 */
public final class Scratch {
    private final ThreadLocal<int[]> ints;
    private final ThreadLocal<long[]> longs;
    private final ThreadLocal<float[]> floats;
    private final ThreadLocal<double[]> doubles;

    /** Each array will take {@code bytes} bytes. */
    public Scratch(int bytes) {
        ints = ThreadLocal.withInitial(() -> new int[bytes / Integer.BYTES]);
        longs = ThreadLocal.withInitial(() -> new long[bytes / Long.BYTES]);
        floats = ThreadLocal.withInitial(() -> new float[bytes / Float.BYTES]);
        doubles = ThreadLocal.withInitial(() -> new double[bytes / Double.BYTES]);
    }

    public int[] ints() {
        return ints.get();
    }

    public long[] longs() {
        return longs.get();
    }

    public float[] floats() {
        return floats.get();
    }

    public double[] doubles() {
        return doubles.get();
    }
}
