package dev.ransu.internal.noise;

/** The limits on settings, coordinates and graphs, which docs/noise-library.md states. */
public final class NoiseLimits {
    /** Limits a coordinate, and its product with any frequency. Doubles this large are 1/64 apart. */
    public static final double MAX_COORDINATE = 0x1p46;

    public static final double MIN_FREQUENCY = 1e-12;
    /** Limits each octave's frequency, and its number of cells across a tile. */
    public static final double MAX_CELLS = 0x1p30;

    static final int MAX_OCTAVES = 32;
    static final double MAX_LACUNARITY = 16;
    static final double MAX_GAIN = 16;
    public static final double MIN_PERIOD = 1e-6;
    public static final double MAX_AMPLITUDE = 1e9;

    /** The nodes of a graph, at any depth. */
    public static final int MAX_NODES = 50_000;

    /** The same, counting a node once for each set of points at which it is evaluated. */
    public static final int MAX_EVALUATIONS = 200_000;

    private NoiseLimits() {}

    public static void check(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(
                    name + " must be from " + text(least) + " to " + text(most) + ", not " + text(value));
        }
    }

    /** Checks a frequency, or a number of cells across a tile. */
    public static void checkCells(String what, double cells) {
        if (cells > MAX_CELLS) {
            throw new IllegalArgumentException(what + " would be " + text(cells) + ", above the limit of "
                    + text(MAX_CELLS) + "; lower the frequency, the lacunarity or the octaves");
        }
    }

    public static void checkEvaluations(int count) {
        if (count > MAX_EVALUATIONS) {
            throw new IllegalArgumentException("this noise would evaluate more than " + MAX_EVALUATIONS
                    + " nodes for each point, since warps and other moves repeat the nodes under them");
        }
    }

    /** Rounds a number to a float, which must be finite. */
    public static float toFloat(String name, double value) {
        if (!Float.isFinite((float) value)) {
            throw new IllegalArgumentException(name + " must be finite as a float, not " + value);
        }
        return (float) value;
    }

    /** Formats a number for a message. A whole number gets no decimal point or exponent. */
    public static String text(double value) {
        return Math.abs(value) < 0x1p63 && value == Math.rint(value)
                ? Long.toString((long) value)
                : Double.toString(value);
    }
}
