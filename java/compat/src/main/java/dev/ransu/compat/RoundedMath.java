package dev.ransu.compat;

/**
 * Elementary functions, computed to about 64 bits so that the result is nearly always correctly rounded. Modern C
 * libraries are nearly always correctly rounded too, so the results match the hosts'. {@link StrictMath} is one ulp off
 * in several percent of calls, and that error can grow to four ulps in a normal value. It serves only for special
 * arguments and for {@code log1p}, where glibc uses the same method.
 */
final class RoundedMath {
    private static final Wide HALF_PI = new Wide(Math.PI / 2, 6.123233995736766e-17);
    private static final Wide LOG2_E = new Wide(1.4426950408889634, 2.0355273740931033e-17);

    private RoundedMath() {}

    /**
     * The series defines the result. The table is many times faster, and gives the same double unless the logarithm is
     * so near the midpoint of two doubles that their errors could matter.
     */
    static double log(double x) {
        if (!isPositiveAndFinite(x)) {
            return StrictMath.log(x);
        }
        Wide log = WideLog.byTable(x);
        boolean clear = log.high() + log.low() * (1 + 0x1p-8) == log.high();
        return clear ? log.high() : logNearAMidpoint(x);
    }

    private static double logNearAMidpoint(double x) {
        boolean inRange = x >= Double.MIN_NORMAL && x < 0x1p1023;
        return (inRange ? WideLog.bySeries(x, 3) : WideLog.byTable(x)).high();
    }

    static double log2(double x) {
        return isPositiveAndFinite(x) ? WideLog.byTable(x).times(LOG2_E).high() : StrictMath.log(x);
    }

    static double exp(double x) {
        return Math.abs(x) < WideExp.LIMIT ? WideExp.rounded(x, 0) : StrictMath.exp(x);
    }

    /** For {@code x} that is not negative. As in C, a power of 1 is always 1. */
    static double pow(double x, double y) {
        if (x == 1) {
            return 1;
        }
        if (!isPositiveAndFinite(x)) {
            return StrictMath.pow(x, y);
        }
        Wide log = WideLog.byTable(x);
        if (!(Math.abs(y * log.high()) < WideExp.LIMIT)) {
            return StrictMath.exp(y * log.high());
        }
        Wide product = log.times(Wide.of(y));
        return WideExp.rounded(product.high(), product.low());
    }

    /** For an angle from 0 to 2 pi. */
    static double sin(double angle) {
        return sine(angle, 0).high();
    }

    /** For an angle from 0 to 2 pi. */
    static double cos(double angle) {
        return sine(angle, 1).high();
    }

    /** Corrects StrictMath's angle by one step of Newton's method. */
    static double acos(double x) {
        double angle = StrictMath.acos(x);
        if (!(Math.abs(x) < 1)) {
            return angle;
        }
        return angle + sine(angle, 1).after(x) / Math.sqrt((1 - x) * (1 + x));
    }

    private static boolean isPositiveAndFinite(double x) {
        return x > 0 && x < Double.POSITIVE_INFINITY;
    }

    private static Wide sine(double angle, int extraQuarters) {
        int quarters = (int) Math.rint(angle / HALF_PI.high());
        Wide r = Wide.of(angle).plus(HALF_PI.times(Wide.of(-quarters)));
        int quadrant = quarters + extraQuarters;
        Wide value = (quadrant & 1) == 0 ? r.times(taylor(r, 3)) : taylor(r, 2);
        double sign = (quadrant & 2) == 0 ? 1 : -1;
        return new Wide(sign * value.high(), sign * value.low());
    }

    /** 1 - r^2 / (n (n - 1)) * (1 - r^2 / ((n + 2) (n + 1)) * ...), which is cos r from n = 2 and sin r / r from 3. */
    private static Wide taylor(Wide r, int first) {
        Wide z = r.times(r);
        double smallTerms = 1;
        for (int n = first + 18; n > first + 4; n -= 2) {
            smallTerms = 1 - z.high() / (n * (n - 1)) * smallTerms;
        }
        Wide sum = Wide.of(smallTerms);
        for (int n = first + 4; n >= first; n -= 2) {
            sum = Wide.ONE.plus(z.over(Wide.of(-n * (n - 1))).times(sum));
        }
        return sum;
    }
}
