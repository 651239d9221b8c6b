package dev.ransu.internal.noise;

/** The basis function that an octave computes. */
public enum NoiseKind {
    PERLIN("perlin", 1, -1, 1),
    VALUE("value", 2, -1, 1),
    SIMPLEX("simplex", 3, -1, 1),
    NEAREST("cellular", 4, 0, 1.25f),
    SECOND_NEAREST("cellular", 4, 0, 1.5f),
    EDGE("cellular", 4, 0, 1.25f),
    CELL_VALUE("cellular", 4, -1, 1),
    WHITE("white", 5, -1, 1);

    /** The name of the public factory. */
    final String label;

    /** Goes into the key, so that kinds with one seed are unrelated. The cellular kinds share their feature points. */
    final int family;

    // The range of the values.
    public final float min;
    public final float max;

    NoiseKind(String label, int family, float min, float max) {
        this.label = label;
        this.family = family;
        this.min = min;
        this.max = max;
    }

    boolean hasOneDimension() {
        return this == PERLIN || this == WHITE;
    }

    /** The fewest cells across a tile. A kind with one value for each cell would be constant with only one. */
    int fewestCells() {
        return this == VALUE || this == CELL_VALUE ? 2 : 1;
    }
}
