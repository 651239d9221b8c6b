package dev.ransu.internal.statistics;

import dev.ransu.BulkMath;

/**
 * Critical values of Student's t distribution, for confidence intervals.
 *
 * <p>The formulas are from M. Abramowitz and I. A. Stegun, "Handbook of Mathematical Functions", National Bureau of
 * Standards, 1964, section 26.7.
 */
public final class Student {
    private static final int MOST_DEGREES_TO_SUM = 2000;

    private Student() {}

    /** The t for which |T| is below t with probability {@code level}. */
    public static double criticalValue(double level, long degrees) {
        return degrees <= MOST_DEGREES_TO_SUM
                ? byBisection(level, (int) degrees)
                : byExpansion(level, (double) degrees);
    }

    /** Fisher's asymptotic expansion about the normal quantile: formula 26.7.5. */
    private static double byExpansion(double level, double degrees) {
        double z = -BulkMath.inverseNormalCdf((1 - level) / 2);
        double s = z * z;
        double first = (s + 1) / 4;
        double second = ((5 * s + 16) * s + 3) / 96;
        double third = (((3 * s + 19) * s + 17) * s - 15) / 384;
        return z * (1 + (first + (second + third / degrees) / degrees) / degrees);
    }

    /** Searches for the angle whose tangent is t / sqrt(degrees). */
    private static double byBisection(double level, int degrees) {
        double low = 0;
        double high = Math.PI / 2;
        for (double middle = high / 2; low < middle && middle < high; middle = (low + high) / 2) {
            if (probabilityWithin(middle, degrees) < level) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Math.sqrt(degrees) * StrictMath.tan(high);
    }

    /** Returns P(|T| &lt; t) as a finite series in the angle's cosine: formulas 26.7.3 and 26.7.4. */
    private static double probabilityWithin(double angle, int degrees) {
        double cos = StrictMath.cos(angle);
        boolean odd = degrees % 2 == 1;
        double term = StrictMath.sin(angle) * (odd ? cos : 1);
        double sum = 0;
        for (int k = odd ? 3 : 2; k <= degrees; k += 2) {
            sum += term;
            term *= cos * cos * (k - 1) / k;
        }
        return odd ? (angle + sum) / (Math.PI / 2) : sum;
    }
}
