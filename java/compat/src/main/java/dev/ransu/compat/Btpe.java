package dev.ransu.compat;

import static dev.ransu.compat.RoundedMath.log;

import java.util.function.LongSupplier;

/**
 * Binomial values for p up to 1/2, by rejection from a triangle, two parallelograms and two exponential tails.
 *
 * <p>The method is from V. Kachitvichyanukul and B. W. Schmeiser, "Binomial Random Variate Generation", Communications
 * of the ACM 31(2), 1988.
 */
final class Btpe implements LongSupplier {
    private final NumpyBits bits;
    private final long n;
    private final double p;
    private final double q;
    private final double variance;
    private final long mode;

    // The triangle's middle and corners, the parallelograms' height, and the rates of the tails.
    private final double middle;
    private final double left;
    private final double right;
    private final double height;
    private final double leftRate;
    private final double rightRate;

    // The area up to the end of each region. The triangle's is also half its width.
    private final double triangle;
    private final double parallelograms;
    private final double leftTail;
    private final double total;

    Btpe(NumpyBits bits, long n, double p) {
        this.bits = bits;
        this.n = n;
        this.p = p;
        q = 1 - p;
        variance = n * p * q;
        double peak = n * p + p;
        mode = (long) peak;
        triangle = Math.floor(2.195 * Math.sqrt(variance) - 4.6 * q) + 0.5;
        middle = mode + 0.5;
        left = middle - triangle;
        right = middle + triangle;
        height = 0.134 + 20.5 / (15.3 + mode);
        leftRate = rate((peak - left) / (peak - left * p));
        rightRate = rate((right - peak) / (right * q));
        parallelograms = triangle * (1 + 2 * height);
        leftTail = parallelograms + height / leftRate;
        total = leftTail + height / rightRate;
    }

    private static double rate(double a) {
        return a * (1 + a / 2);
    }

    @Override
    public long getAsLong() {
        while (true) {
            double u = bits.nextDouble() * total;
            double v = bits.nextDouble();
            if (u <= triangle) {
                return (long) Math.floor(middle - triangle * v + u);
            }
            long k;
            boolean possible;
            if (u <= parallelograms) {
                double x = left + (u - triangle) / height;
                k = (long) Math.floor(x);
                v = v * height + 1 - Math.abs(mode - x + 0.5) / triangle;
                possible = v <= 1;
            } else if (u <= leftTail) {
                k = (long) Math.floor(left + log(v) / leftRate);
                possible = k >= 0;
                v = v * (u - parallelograms) * leftRate;
            } else {
                k = (long) Math.floor(right - log(v) / rightRate);
                possible = k <= n && v > 0;
                v = v * (u - leftTail) * rightRate;
            }
            if (possible && accepts(k, v)) {
                return k;
            }
        }
    }

    /** Whether v is at most the probability of k, relative to that of the mode. */
    private boolean accepts(long k, double v) {
        long distance = Math.abs(k - mode);
        if (distance <= 20 || distance >= variance / 2 - 1) {
            return v <= ratioByRecurrence(k);
        }
        // The normal approximation and a bound on its error settle most cases. The square can overflow, as in NumPy.
        double normal = (double) (-distance * distance) / (2 * variance);
        double error = distance / variance * ((distance * (distance / 3.0 + 0.625) + 1.0 / 6) / variance + 0.5);
        double logV = log(v);
        return logV < normal - error || !(logV > normal + error || logV > logRatioByStirling(k));
    }

    private double ratioByRecurrence(long k) {
        double odds = p / q;
        double scaledOdds = odds * (double) (n + 1);
        double ratio = 1;
        for (long i = Math.min(k, mode) + 1; i <= Math.max(k, mode); i++) {
            double step = scaledOdds / i - odds;
            ratio = k > mode ? ratio * step : ratio / step;
        }
        return ratio;
    }

    /** The last two corrections should be subtracted. The paper adds them, and so does NumPy 2.4. */
    private double logRatioByStirling(long k) {
        double hits = k + 1.0;
        double misses = (double) n - k + 1;
        double hitsAtMode = mode + 1.0;
        double missesAtMode = n + 1.0 - mode;
        return middle * log(hitsAtMode / hits)
                + ((double) (n - mode) + 0.5) * log(missesAtMode / misses)
                + (double) (k - mode) * log(misses * p / (hits * q))
                + correction(hitsAtMode)
                + correction(missesAtMode)
                + correction(hits)
                + correction(misses);
    }

    /** Stirling's series has 13860 where NumPy has 13680. */
    private static double correction(double x) {
        double square = x * x;
        return (13680 - (462 - (132 - (99 - 140 / square) / square) / square) / square) / x / 166320;
    }
}
