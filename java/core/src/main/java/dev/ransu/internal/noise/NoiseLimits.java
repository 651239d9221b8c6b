package dev.ransu.internal.noise;

/** The limits on settings and coordinates, which docs/noise-library.md states. */
final class NoiseLimits {
    /** Limits a coordinate, and its product with any frequency. Doubles this large are 1/64 apart. */
    static final double MAX_COORDINATE = 0x1p46;

    static final double MIN_FREQUENCY = 1e-12;
    /** Limits each octave's frequency, and its number of cells across a tile. */
    static final double MAX_CELLS = 0x1p30;

    static final int MAX_OCTAVES = 32;
    static final double MAX_LACUNARITY = 16;
    static final double MAX_GAIN = 16;
    static final double MIN_PERIOD = 1e-6;
    static final double MAX_AMPLITUDE = 1e9;
    /** Each level of warping multiplies the work by the number of dimensions. */
    static final int MAX_WARP_DEPTH = 4;

    private NoiseLimits() {}

    static void check(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(
                    name + " must be from " + text(least) + " to " + text(most) + ", not " + text(value));
        }
    }

    /** Formats a number for a message. A whole number gets no decimal point or exponent. */
    static String text(double value) {
        return Math.abs(value) < 0x1p63 && value == Math.rint(value)
                ? Long.toString((long) value)
                : Double.toString(value);
    }
}
