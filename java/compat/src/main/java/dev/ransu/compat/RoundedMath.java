package dev.ransu.compat;

/**
 * Logarithm, sine and cosine, computed to about 64 bits so that the result is nearly always correctly rounded. Modern C
 * libraries are nearly always correctly rounded too, so the results match the hosts'. {@link StrictMath} is one ulp off
 * in several percent of calls, and that error can grow to four ulps in a normal value.
 *
 * <p>The double-double arithmetic is from T. J. Dekker, "A Floating-Point Technique for Extending the Available
 * Precision", Numerische Mathematik 18(3), 1971.
 */
final class RoundedMath {
    private static final Wide ONE = Wide.of(1);
    private static final Wide ONE_THIRD = ONE.over(Wide.of(3));
    private static final Wide LN_2 = new Wide(0.6931471805599453, 2.3190468138462996e-17);
    private static final Wide HALF_PI = new Wide(Math.PI / 2, 6.123233995736766e-17);

    private RoundedMath() {}

    /** For a positive normal {@code x}. With s = (m - 1) / (m + 1), log m = 2 (s + s^3 / 3 + s^5 / 5 + ...). */
    static double log(double x) {
        int exponent = Math.getExponent(x * Math.sqrt(2));
        double m = Math.scalb(x, -exponent);
        Wide s = Wide.of(m - 1).over(Wide.sum(m, 1));
        Wide z = s.times(s);
        double smallTerms = 0;
        for (int n = 25; n >= 5; n -= 2) {
            smallTerms = z.high * (1.0 / n + smallTerms);
        }
        Wide series = ONE.plus(z.times(ONE_THIRD.plus(Wide.of(smallTerms))));
        return LN_2.times(Wide.of(exponent)).plus(s.plus(s).times(series)).high;
    }

    /** For an angle from 0 to 2 pi. */
    static double sin(double angle) {
        return sine(angle, 0);
    }

    /** For an angle from 0 to 2 pi. */
    static double cos(double angle) {
        return sine(angle, 1);
    }

    private static double sine(double angle, int extraQuarters) {
        int quarters = (int) Math.rint(angle / HALF_PI.high);
        Wide r = Wide.of(angle).plus(HALF_PI.times(Wide.of(-quarters)));
        int quadrant = quarters + extraQuarters;
        Wide value = (quadrant & 1) == 0 ? r.times(taylor(r, 3)) : taylor(r, 2);
        return (quadrant & 2) == 0 ? value.high : -value.high;
    }

    /** 1 - r^2 / (n (n - 1)) * (1 - r^2 / ((n + 2) (n + 1)) * ...), which is cos r from n = 2 and sin r / r from 3. */
    private static Wide taylor(Wide r, int first) {
        Wide z = r.times(r);
        double smallTerms = 1;
        for (int n = first + 18; n > first + 4; n -= 2) {
            smallTerms = 1 - z.high / (n * (n - 1)) * smallTerms;
        }
        Wide sum = Wide.of(smallTerms);
        for (int n = first + 4; n >= first; n -= 2) {
            sum = ONE.plus(z.over(Wide.of(-n * (n - 1))).times(sum));
        }
        return sum;
    }

    /** A double-double number: the unevaluated sum {@code high + low}, where {@code high} is that sum rounded. */
    private record Wide(double high, double low) {
        static Wide of(double value) {
            return new Wide(value, 0);
        }

        static Wide sum(double a, double b) {
            double sum = a + b;
            double fromB = sum - a;
            return new Wide(sum, (a - (sum - fromB)) + (b - fromB));
        }

        Wide plus(Wide other) {
            Wide highs = sum(high, other.high);
            return sum(highs.high, highs.low + (low + other.low));
        }

        Wide times(Wide other) {
            double product = high * other.high;
            return sum(product, productError(high, other.high) + (high * other.low + low * other.high));
        }

        Wide over(Wide other) {
            double quotient = high / other.high;
            return sum(quotient, plus(other.times(of(-quotient))).high / other.high);
        }

        /**
         * Computes {@code Math.fma(a, b, -a * b)} by splitting, because {@code fma} is very slow on a CPU without the
         * instruction.
         */
        private static double productError(double a, double b) {
            double a1 = upperHalf(a);
            double b1 = upperHalf(b);
            return ((a1 * b1 - a * b) + a1 * (b - b1) + (a - a1) * b1) + (a - a1) * (b - b1);
        }

        private static double upperHalf(double value) {
            double scaled = value * (0x1p27 + 1);
            return scaled - (scaled - value);
        }
    }
}
