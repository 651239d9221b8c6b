package dev.ransu.compat;

/**
 * The exponential of a double-double number, computed to about 68 bits and then rounded.
 *
 * <p>It follows P. T. P. Tang, "Table-Driven Implementation of the Exponential Function in IEEE Floating-Point
 * Arithmetic", ACM Transactions on Mathematical Software 15(2), 1989.
 */
final class WideExp {
    /** Beyond this magnitude, the exponential is 0 or infinite. */
    static final double LIMIT = 750;

    private static final int STEPS = 128;
    private static final double STEP_HEAD = Wide.roundTo(Wide.LN_2.high(), 0x1p-35) / STEPS;
    private static final double STEP_TAIL = Wide.LN_2.after(STEP_HEAD * STEPS) / STEPS;

    // Entry j is 2^(j / 128), in two parts.
    private static final double[] HEADS = new double[STEPS];
    private static final double[] TAILS = new double[STEPS];

    static {
        Wide root = new Wide(1.0054299011128027, 9.499186535455032e-17);
        Wide power = Wide.ONE;
        for (int j = 0; j < STEPS; j++) {
            HEADS[j] = Wide.roundTo(power.high(), 0x1p-25);
            TAILS[j] = power.after(HEADS[j]);
            power = power.times(root);
        }
    }

    private WideExp() {}

    /** For {@code high} within the limit. With high + low = k log(2) / 128 + r, the result is 2^(k / 128) e^r. */
    static double rounded(double high, double low) {
        double k = Wide.roundTo(high * (STEPS / Wide.LN_2.high()), 1);
        double reduced = high - k * STEP_HEAD;
        double rHead = Wide.roundTo(reduced, 0x1p-26);
        double rTail = (reduced - rHead) + (low - k * STEP_TAIL);
        double r = rHead + rTail;
        double z = r * r;
        double fromTheSquare = z * ((0.5 + r * (1.0 / 6)) + z * ((1.0 / 24 + r * (1.0 / 120)) + z * (1.0 / 720)));
        int j = (int) k & (STEPS - 1);
        double head = HEADS[j] * (1 + rHead); // exact, since both factors are short
        double tail = HEADS[j] * (rTail + fromTheSquare) + TAILS[j] * (1 + r + fromTheSquare);
        return scaled(head, tail, Math.floorDiv((int) k, STEPS));
    }

    /** Computes (head + tail) 2^exponent with one rounding. */
    private static double scaled(double head, double tail, int exponent) {
        double result = Math.scalb(head + tail, exponent);
        if (result >= Double.MIN_NORMAL) {
            return result;
        }
        // Between 1 and 2, doubles are evenly spaced as the subnormals are, so adding 1 rounds at the right place.
        double scale = Math.scalb(1.0, exponent - Double.MIN_EXPONENT);
        Wide shifted = Wide.sum(1, head * scale);
        return (shifted.high() + (shifted.low() + tail * scale) - 1) * Double.MIN_NORMAL;
    }
}
