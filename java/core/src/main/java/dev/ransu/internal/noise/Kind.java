package dev.ransu.internal.noise;

/** What one octave computes. */
public enum Kind {
    PERLIN("Perlin", 0, 1, -1, 1),
    VALUE("value", 1, 2, -1, 1),
    SIMPLEX("simplex", 2, 3, -1, 1),
    NEAREST("cellular", 3, 4, 0, 1.25f),
    SECOND_NEAREST("cellular", 4, 4, 0, 1.5f),
    EDGE("cellular", 5, 4, 0, 1.25f),
    CELL_VALUE("cellular", 6, 4, -1, 1),
    WHITE("white", -1, 5, -1, 1);

    final String label;
    /** The C library's {@code ransu_noise_kind}, which has no white noise. */
    final int code;
    /** Keeps kinds with one seed unrelated, except for the cellular ones, which must share their points. */
    final int family;

    public final float min;
    public final float max;

    Kind(String label, int code, int family, float min, float max) {
        this.label = label;
        this.code = code;
        this.family = family;
        this.min = min;
        this.max = max;
    }

    /** Whether each backend has its own code for this kind. If not, scalar Java runs on all of them. */
    public boolean hasKernels() {
        return this != WHITE;
    }

    boolean hasOneDimension() {
        return this == PERLIN || this == WHITE;
    }

    /** The fewest cells that a tile gets. A kind with one value for each cell would be flat with only one. */
    int fewestCells() {
        return this == VALUE || this == CELL_VALUE ? 2 : 1;
    }
}
