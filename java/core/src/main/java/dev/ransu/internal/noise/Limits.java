package dev.ransu.internal.noise;

/** The bounds that docs/noise-library.md states. */
final class Limits {
    /** For a coordinate, and for its product with any frequency. Doubles this large still resolve 1/64. */
    static final double COORDINATE = 0x1p46;

    static final double LEAST_FREQUENCY = 1e-12;
    /** For every octave's frequency, and for the cells that it has in a tile. */
    static final double CELLS = 0x1p30;

    static final int OCTAVES = 32;
    static final double LACUNARITY = 16;
    static final double GAIN = 16;
    static final double LEAST_PERIOD = 1e-6;
    static final double AMPLITUDE = 1e9;
    /** Each level of warping multiplies the work by the number of dimensions. */
    static final int WARP_DEPTH = 4;

    private Limits() {}

    static void check(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(
                    name + " must be from " + text(least) + " to " + text(most) + ", not " + text(value));
        }
    }

    /** Whole numbers without a point or an exponent. */
    static String text(double value) {
        return Math.abs(value) < 0x1p63 && value == Math.rint(value)
                ? Long.toString((long) value)
                : Double.toString(value);
    }
}
