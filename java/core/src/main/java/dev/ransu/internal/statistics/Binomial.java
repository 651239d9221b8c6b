package dev.ransu.internal.statistics;

import dev.ransu.BulkMath;
import java.util.function.DoublePredicate;

/** The binomial distribution. Counts are whole numbers held in doubles, since an effective sample size may pass 2^63. */
public final class Binomial {
    /** From this variance on, the normal approximation is within 1% of a standard deviation. */
    private static final double NEARLY_NORMAL = 1e5;

    private Binomial() {}

    /**
     * The least probability that gives at least so many hits with a chance of {@code tail}. See C. J. Clopper and E. S.
     * Pearson, "The Use of Confidence or Fiducial Limits Illustrated in the Case of the Binomial", Biometrika 26(4), 1934.
     *
     * @param hits at most about half the trials
     */
    public static double lowerLimit(double hits, double trials, double tail) {
        if (hits == 0) {
            return 0;
        }
        return hits > 2 * NEARLY_NORMAL
                ? scoreLimit(hits - 0.5, trials, BulkMath.inverseNormalCdf(tail))
                : leastWhere(p -> atMost(hits - 1, trials, p) <= 1 - tail, hits / trials);
    }

    /** The greatest probability that gives at most so many hits with a chance of {@code tail}. */
    public static double upperLimit(double hits, double trials, double tail) {
        return hits > 2 * NEARLY_NORMAL
                ? scoreLimit(hits + 0.5, trials, -BulkMath.inverseNormalCdf(tail))
                : leastWhere(p -> atMost(hits, trials, p) <= tail, Math.min(farAbove(hits) / trials, 1));
    }

    /** The least count that is not exceeded with a chance of {@code level}. */
    public static double quantile(double trials, double p, double level) {
        if (p > 0.5) {
            return trials - quantile(trials, 1 - p, 1 - level);
        }
        double mean = trials * p;
        double variance = mean * (1 - p);
        if (variance > NEARLY_NORMAL) {
            return Math.rint(mean + Math.sqrt(variance) * BulkMath.inverseNormalCdf(Math.min(level, 1 - 0x1p-53)));
        }
        long low = 0;
        long high = (long) Math.min(trials, farAbove(mean));
        while (low < high) {
            long middle = (low + high) / 2;
            if (atMost((double) middle, trials, p) >= level) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return (double) low;
    }

    /** More than 14 standard deviations above a mean count. */
    private static double farAbove(double count) {
        double root = Math.sqrt(count + 1) + 7;
        return root * root;
    }

    /** Wilson's limit: the p whose mean count is z standard deviations above the hits. */
    private static double scoreLimit(double hits, double trials, double z) {
        return (hits + z * z / 2 + z * Math.sqrt(hits * (1 - hits / trials) + z * z / 4)) / (trials + z * z);
    }

    private static double leastWhere(DoublePredicate holds, double most) {
        double low = 0;
        double high = most;
        while (high - low > 1e-12 * high) {
            double middle = (low + high) / 2;
            if (holds.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }

    /** The CDF. It sums outwards from the mode, in units of the mode's probability, and so needs no factorials. */
    private static double atMost(double hits, double trials, double p) {
        double odds = p / (1 - p);
        long mode = (long) Math.min((trials + 1) * p, trials);
        double total = 0;
        double within = 0;
        double term = 1;
        for (long k = mode; term > 1e-25; k++) {
            total += term;
            within += (double) k <= hits ? term : 0;
            term *= (trials - (double) k) / (double) (k + 1) * odds;
        }
        term = 1;
        for (long k = mode - 1; k >= 0 && term > 1e-25; k--) {
            term *= (double) (k + 1) / (trials - (double) k) / odds;
            total += term;
            within += (double) k <= hits ? term : 0;
        }
        return within / total;
    }
}
