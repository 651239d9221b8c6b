package dev.ransu.internal.noise.fastnoise;

/**
 * Finds cells, and the random numbers at their corners. A corner's <i>key</i> is the XOR of the seed and of each of its
 * coordinates times that axis's prime.
 */
public final class Lattice {
    public static final int PRIME_X = 501125321;
    public static final int PRIME_Y = 1136930381;
    public static final int PRIME_Z = 1720413743;
    public static final int MULTIPLIER = 0x27d4eb2d;

    private Lattice() {}

    /** The floor, except that a negative whole number falls in the cell below it, at a fraction of 1. */
    static int cellOf(float coordinate) {
        return (int) coordinate - (coordinate >= 0 ? 0 : 1);
    }

    /** Rounds halves away from zero. */
    static int nearestTo(float coordinate) {
        return (int) (coordinate + Math.copySign(0.5f, coordinate));
    }

    static int hash(int key) {
        return key * MULTIPLIER;
    }

    /** A corner's value, from -1 to 1. */
    static float value(int key) {
        int square = hash(key) * hash(key);
        return (square ^ (square << 19)) * 0x1p-31f;
    }

    /** The height of a corner's ramp, at this displacement from the corner. */
    static float ramp(int key, float dx, float dy) {
        return dot(mixed(key), dx, dy);
    }

    static float ramp(int key, float dx, float dy, float dz) {
        return dot(mixed(key), dx, dy, dz);
    }

    /** The dot product with the gradient that bits 1 to 7 choose. */
    static float dot(int bits, float dx, float dy) {
        int at = bits & 0xfe;
        return dx * Gradients.IN_2D[at] + dy * Gradients.IN_2D[at + 1];
    }

    /** The dot product with the gradient that bits 2 to 7 choose. */
    static float dot(int bits, float dx, float dy, float dz) {
        int at = bits & 0xfc;
        return dx * Gradients.IN_3D[at] + dy * Gradients.IN_3D[at + 1] + dz * Gradients.IN_3D[at + 2];
    }

    static float lerp(float from, float to, float share) {
        return from + share * (to - from);
    }

    static float smoothstep(float t) {
        return t * t * (3 - 2 * t);
    }

    static float fourthPower(float value) {
        return (value * value) * (value * value);
    }

    private static int mixed(int key) {
        return hash(key) ^ (hash(key) >> 15);
    }
}
