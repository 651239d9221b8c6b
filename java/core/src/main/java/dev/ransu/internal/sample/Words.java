package dev.ransu.internal.sample;

/** The ways in which samplers read raw bits. */
final class Words {
    static final long ONE_BITS = 0x3ff0000000000000L;
    static final long TWO_BITS = 0x4000000000000000L;

    /** Bits of a word that a double's fraction has no room for. */
    static final int SPARE_BITS = 12;

    /** Subtracted from a double in [1, 2), exactly, this gives the middle of its step in (0, 1). */
    static final double HALF_STEP_BELOW_ONE = 1 - 0x1p-53;

    private Words() {}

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
