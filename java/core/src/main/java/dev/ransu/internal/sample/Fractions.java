package dev.ransu.internal.sample;

/** The ways in which samplers turn raw bits into a fraction. */
public final class Fractions {
    // Under the exponent bits of 1.0 or 2.0, 52 random bits make a uniform double in [1, 2) or [2, 4).
    public static final long ONE_BITS = 0x3ff0000000000000L;
    public static final long TWO_BITS = 0x4000000000000000L;

    /** The low bits of a word, which do not fit a double's significand. */
    public static final int SPARE_BITS = 12;

    /** Subtracting this from a double in [1, 2) is exact, and gives an odd multiple of 2^-53 in (0, 1). */
    public static final double HALF_STEP_BELOW_ONE = 1 - 0x1p-53;

    private Fractions() {}

    /** The top 52 bits, in [0, 1). */
    static double fraction(long word) {
        return Double.longBitsToDouble((word >>> SPARE_BITS) | ONE_BITS) - 1;
    }

    /** The top 52 bits, in (0, 1). */
    static double openFraction(long word) {
        return Double.longBitsToDouble((word >>> SPARE_BITS) | ONE_BITS) - HALF_STEP_BELOW_ONE;
    }

    /** The top 52 bits, in [-1, 1). */
    static double signedFraction(long word) {
        return Double.longBitsToDouble((word >>> SPARE_BITS) | TWO_BITS) - 3;
    }

    /** The top 31 bits, in (0, 1]: small values keep their precision, and the largest round to 1. */
    static float positiveFloatFraction(int unit) {
        return ((float) (unit >>> 1) + 0.5f) * 0x1p-31f;
    }
}
