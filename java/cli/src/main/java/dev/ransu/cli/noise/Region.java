package dev.ransu.cli.noise;

import java.util.List;

/** The points whose values are written, in their order. */
interface Region {
    /** The number of coordinates that each point has. */
    int dimensions();

    /** The length of each side, x first. A list of points has one. */
    List<Integer> sides();

    default long size() {
        return sides().stream().mapToLong(Integer::longValue).reduce(1, Math::multiplyExact);
    }

    /** Throws unless the surface is defined at every point. */
    void check(Surface surface);

    /** Fills {@code out} with the values from point number {@code first} on. */
    void fill(Surface surface, long first, float[] out);
}
