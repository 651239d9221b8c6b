package dev.ransu.internal.noise.fastnoise;

/** A point that warps move in place. In two dimensions, z is ignored. */
public final class Point {
    public float x;
    public float y;
    public float z;

    /** Every octave reuses this, since C2 could not remove a new one. */
    final Shift shift = new Shift();

    public Point(float x, float y, float z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }
}
