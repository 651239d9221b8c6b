package dev.ransu.internal.math;

import static dev.ransu.internal.math.FloatConstants.*;

/**
 * The definition of each math function on floats: the methods that {@link DoubleMath} explains and cites, with polynomials
 * of lower degree. Every kernel gives the same bits, so no operation here may be reordered or fused.
 */
public final class FloatMath {
    public static final int FRACTION_BITS = 23;
    public static final int SQRT_HALF_BITS = Float.floatToRawIntBits(SQRT_HALF);

    /** The slope of {@link #inverseNormalCdf} at 1/2. */
    public static final float INVERSE_CDF_SLOPE = FloatConstants.SQRT_2PI;

    private FloatMath() {}

    /** Returns a copy of the table from which the vector kernels build the powers of two for {@code exp}. */
    public static float[] powerOffsets() {
        return POWER_OFFSETS.clone();
    }

    /** Returns e to the power of {@code x}. */
    public static float exp(float x) {
        if (!(Math.abs(x) < EXP_LIMIT)) {
            return x > 0 ? Float.POSITIVE_INFINITY : x < 0 ? 0 : Float.NaN;
        }
        float eighths = (float) Math.rint(8 * (x * LOG2_E));
        float k = eighths * 0.125f;
        float r = (x - k * LN2_HIGH) - k * LN2_LOW;
        int n = (int) eighths;
        float power = POWERS[n & 7];
        return Math.scalb(power + power * (r + (r * r) * polynomial(EXP, r)), n >> 3);
    }

    /** Returns the natural logarithm of {@code x}. */
    public static float log(float x) {
        if (x >= Float.MIN_NORMAL && x <= Float.MAX_VALUE) {
            return logOfScaled(x, 0);
        }
        if (x > 0) {
            return x == Float.POSITIVE_INFINITY ? x : logOfScaled(Math.scalb(x, FRACTION_BITS), FRACTION_BITS);
        }
        return x == 0 ? Float.NEGATIVE_INFINITY : Float.NaN;
    }

    /** The logarithm of {@code x / 2^scale}, where {@code x} is positive, finite and not subnormal. */
    private static float logOfScaled(float x, int scale) {
        int bits = Float.floatToRawIntBits(x);
        int exponent = (bits - SQRT_HALF_BITS) >> FRACTION_BITS;
        float m = Float.intBitsToFloat(bits - (exponent << FRACTION_BITS));
        float e = (float) (exponent - scale);
        float f = m - 1;
        float s = f / (m + 1);
        float z = s * s;
        // Writing 2s as f - s f makes the leading term f, which has no rounding error.
        return e * LN2_HIGH + (f - (s * (f - z * polynomial(LOG, z)) - e * LN2_LOW));
    }

    /** Returns the sine of {@code x} whole turns. */
    public static float sinTurns(float x) {
        if (!Float.isFinite(x)) {
            return Float.NaN;
        }
        return Math.copySign(1, x) * sine(Math.abs(x), 0);
    }

    /** Returns the cosine of {@code x} whole turns. */
    public static float cosTurns(float x) {
        return Float.isFinite(x) ? sine(Math.abs(x), 1) : Float.NaN;
    }

    /** The sine of {@code turns + extraQuarters / 4} turns. The argument reduction has no rounding error. */
    private static float sine(float turns, int extraQuarters) {
        float quarters = 4 * (turns - (float) Math.floor(turns));
        float nearest = (float) Math.rint(quarters);
        float u = 2 * (quarters - nearest);
        float z = u * u;
        int quadrant = (int) nearest + extraQuarters;
        float value = (quadrant & 1) == 0 ? u + u * polynomial(SIN, z) : 1 + z * polynomial(COS, z);
        return (quadrant & 2) == 0 ? value : 0 - value; // not -value, which would give a negative zero
    }

    /** Returns the value that a standard normal variable is below with probability {@code p}. */
    public static float inverseNormalCdf(float p) {
        float t = p * (1 - p);
        if (t >= TAIL_START) {
            return (p - 0.5f) * (SQRT_2PI + (0.25f - t) * polynomial(CENTRE_P, t) / polynomial(CENTRE_Q, t));
        }
        return t >= 0 ? Math.copySign(tail(Math.min(p, 1 - p)), p - 0.5f) : Float.NaN;
    }

    /** The value that a standard normal variable is above with the small probability {@code p}. */
    private static float tail(float p) {
        if (p == 0) {
            return Float.POSITIVE_INFINITY;
        }
        float r = (float) Math.sqrt(-2 * log(p));
        return r - polynomial(TAIL_P, r) / polynomial(TAIL_Q, r);
    }

    /** Second-order Horner's rule: the even and the odd powers form two dependency chains, which the CPU overlaps. */
    private static float polynomial(float[] coefficients, float x) {
        float square = x * x;
        return horner(coefficients, 0, square) + x * horner(coefficients, 1, square);
    }

    /** Horner's rule on every second coefficient from {@code first}. */
    private static float horner(float[] coefficients, int first, float x) {
        int last = first + ((coefficients.length - 1 - first) & -2);
        float sum = coefficients[last];
        for (int i = last - 2; i >= first; i -= 2) {
            sum = sum * x + coefficients[i];
        }
        return sum;
    }
}
