package dev.ransu.internal.math;

import static dev.ransu.internal.math.DoubleConstants.*;

/** The definition of each function on doubles. Every kernel gives these bits, so no operation here may move. */
public final class DoubleMath {
    public static final int FRACTION_BITS = 52;
    public static final long SQRT_HALF_BITS = Double.doubleToRawLongBits(SQRT_HALF);

    private DoubleMath() {}

    /** Returns e to the power of {@code x}. */
    public static double exp(double x) {
        if (!(Math.abs(x) < EXP_LIMIT)) {
            return x > 0 ? Double.POSITIVE_INFINITY : x < 0 ? 0 : Double.NaN;
        }
        double eighths = Math.rint(8 * (x * LOG2_E));
        double k = eighths * 0.125;
        double r = (x - k * LN2_HIGH) - k * LN2_LOW;
        int n = (int) eighths;
        double power = POWERS[n & 7];
        return Math.scalb(power + power * (r + (r * r) * polynomial(EXP, r)), n >> 3);
    }

    /** Returns the natural logarithm of {@code x}. */
    public static double log(double x) {
        if (x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE) {
            return logOfScaled(x, 0);
        }
        if (x > 0) {
            return x == Double.POSITIVE_INFINITY ? x : logOfScaled(Math.scalb(x, FRACTION_BITS), FRACTION_BITS);
        }
        return x == 0 ? Double.NEGATIVE_INFINITY : Double.NaN;
    }

    /** The logarithm of {@code x / 2^scale}, for a normal {@code x}. */
    private static double logOfScaled(double x, int scale) {
        long bits = Double.doubleToRawLongBits(x);
        long exponent = (bits - SQRT_HALF_BITS) >> FRACTION_BITS;
        double m = Double.longBitsToDouble(bits - (exponent << FRACTION_BITS));
        double e = (double) (exponent - scale);
        double f = m - 1;
        double s = f / (m + 1);
        double z = s * s;
        // 2s = f - s f, which leaves the exact f as the leading term.
        return e * LN2_HIGH + (f - (s * (f - z * polynomial(LOG, z)) - e * LN2_LOW));
    }

    /** Returns the sine of {@code x} whole turns. */
    public static double sinTurns(double x) {
        if (!Double.isFinite(x)) {
            return Double.NaN;
        }
        return Math.copySign(1, x) * sine(Math.abs(x), 0);
    }

    /** Returns the cosine of {@code x} whole turns. */
    public static double cosTurns(double x) {
        return Double.isFinite(x) ? sine(Math.abs(x), 1) : Double.NaN;
    }

    /** The sine of {@code turns + extraQuarters / 4} turns. The reduction is exact. */
    private static double sine(double turns, int extraQuarters) {
        double quarters = 4 * (turns - Math.floor(turns));
        double nearest = Math.rint(quarters);
        double u = 2 * (quarters - nearest);
        double z = u * u;
        int quadrant = (int) nearest + extraQuarters;
        double value = (quadrant & 1) == 0 ? u + u * polynomial(SIN, z) : 1 + z * polynomial(COS, z);
        return (quadrant & 2) == 0 ? value : 0 - value; // not -value, which would give a negative zero
    }

    /** Returns the value that a standard normal variable is below with probability {@code p}. */
    public static double inverseNormalCdf(double p) {
        double t = p * (1 - p);
        if (t >= TAIL_START) {
            return (p - 0.5) * (SQRT_2PI + (0.25 - t) * polynomial(CENTRE_P, t) / polynomial(CENTRE_Q, t));
        }
        return t >= 0 ? Math.copySign(tail(Math.min(p, 1 - p)), p - 0.5) : Double.NaN;
    }

    /** The value that a standard normal variable is above with the small probability {@code p}. */
    private static double tail(double p) {
        if (p == 0) {
            return Double.POSITIVE_INFINITY;
        }
        double r = Math.sqrt(-2 * log(p));
        return r - polynomial(TAIL_P, r) / polynomial(TAIL_Q, r);
    }

    /** The even and the odd powers are summed apart: two short chains of operations overlap where one could not. */
    private static double polynomial(double[] coefficients, double x) {
        double square = x * x;
        return horner(coefficients, 0, square) + x * horner(coefficients, 1, square);
    }

    /** Horner's rule on every second coefficient from {@code first}. */
    private static double horner(double[] coefficients, int first, double x) {
        int last = first + ((coefficients.length - 1 - first) & -2);
        double sum = coefficients[last];
        for (int i = last - 2; i >= first; i -= 2) {
            sum = sum * x + coefficients[i];
        }
        return sum;
    }
}
