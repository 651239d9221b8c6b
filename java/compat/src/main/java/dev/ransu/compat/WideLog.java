package dev.ransu.compat;

/**
 * The natural logarithm of a positive finite number to more than double precision, by a table or by a series.
 *
 * <p>The first follows P. T. P. Tang, "Table-Driven Implementation of the Logarithm Function in IEEE Floating-Point
 * Arithmetic", ACM Transactions on Mathematical Software 16(4), 1990.
 */
final class WideLog {
    private static final long SQRT_HALF_BITS = Double.doubleToRawLongBits(Math.sqrt(0.5));
    private static final double LN_2_HEAD = Wide.roundTo(Wide.LN_2.high(), 0x1p-42);
    private static final double LN_2_TAIL = Wide.LN_2.after(LN_2_HEAD);

    // Entry i serves the numbers near i / 256, from sqrt(1/2) to sqrt(2). It has a short number c that is near their
    // reciprocal, and -log c in two parts.
    private static final double[] RECIPROCALS = new double[512];
    private static final double[] HEADS = new double[512];
    private static final double[] TAILS = new double[512];

    static {
        for (int i = 181; i <= 362; i++) {
            RECIPROCALS[i] = Wide.roundTo(256.0 / i, 0x1p-12);
            Wide log = bySeries(RECIPROCALS[i], 7);
            double head = Wide.roundTo(log.high(), 0x1p-42);
            HEADS[i] = -head;
            TAILS[i] = -log.after(head);
        }
    }

    private WideLog() {}

    /** Has a relative error below 2^-67. With x = 2^e m and r = m c - 1, log x = e log 2 - log c + log(1 + r). */
    static Wide byTable(double x) {
        boolean subnormal = x < Double.MIN_NORMAL;
        long bits = Double.doubleToRawLongBits(subnormal ? x * 0x1p54 : x);
        long exponent = (bits - SQRT_HALF_BITS) >> 52;
        double m = Double.longBitsToDouble(bits - (exponent << 52));
        double e = subnormal ? exponent - 54 : exponent;
        int i = (int) Double.doubleToRawLongBits(m + 0x1p44) & 511; // the sum's last place is 1 / 256

        // r is in two parts that are short enough for every operation in `exact` to be exact.
        double mHead = Wide.roundTo(m, 0x1p-20);
        double rHead = mHead * RECIPROCALS[i] - 1;
        double rTail = (m - mHead) * RECIPROCALS[i];
        Wide exact = Wide.orderedSum(e * LN_2_HEAD + HEADS[i] + rHead, rTail - 0.5 * rHead * rHead);
        double rest = e * LN_2_TAIL + TAILS[i] - rTail * (rHead + 0.5 * rTail) + fromTheCube(rHead + rTail);
        return Wide.orderedSum(exact.high(), exact.low() + rest);
    }

    /** The series of log(1 + r) without its first two terms. */
    private static double fromTheCube(double r) {
        double z = r * r;
        return z * r * ((1.0 / 3 - r / 4) + z * ((1.0 / 5 - r * (1.0 / 6)) + z * (1.0 / 7 - r / 8)));
    }

    /**
     * With s = (m - 1) / (m + 1), log m = 2 (s + s^3 / 3 + s^5 / 5 + ...). The terms up to the power {@code lastWide}
     * are summed in double-double. With 3 the relative error is below 2^-63, and with 7 below 2^-70.
     */
    static Wide bySeries(double x, int lastWide) {
        int exponent = Math.getExponent(x * Math.sqrt(2));
        double m = Math.scalb(x, -exponent);
        Wide s = Wide.of(m - 1).over(Wide.sum(m, 1));
        Wide z = s.times(s);
        double smallTerms = 0;
        for (int n = 25; n > lastWide; n -= 2) {
            smallTerms = z.high() * (1.0 / n + smallTerms);
        }
        Wide terms = Wide.of(smallTerms);
        for (int n = lastWide; n >= 3; n -= 2) {
            terms = z.times(Wide.ONE.over(Wide.of(n)).plus(terms));
        }
        return Wide.LN_2.times(Wide.of(exponent)).plus(s.plus(s).times(Wide.ONE.plus(terms)));
    }
}
