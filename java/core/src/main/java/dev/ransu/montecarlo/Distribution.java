package dev.ransu.montecarlo;

import dev.ransu.internal.summary.Empirical;
import dev.ransu.internal.summary.Summary;
import dev.ransu.montecarlo.Result.Bin;
import dev.ransu.montecarlo.Result.Interval;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The estimates that come from one output's distribution. Each error includes that of the {@link Summary} itself. */
final class Distribution {
    /** A quantile has a standard error only if its interval at this level, which spans two each way, is bounded. */
    private static final double LEVEL_OF_TWO_ERRORS = 0.9545;

    /** A target for a quantile waits for so many samples on each side of it, as one for a rare event does. */
    private static final int FEWEST_BEYOND = 200;

    private final Sampling sampling;
    private final Empirical all;
    /** See {@link Sampling#groups}. Replicates that have not begun are left out. */
    private final List<Empirical> groups;

    private final double samples;

    Distribution(Summary summary, Sampling sampling) {
        this.sampling = sampling;
        all = summary.pooled();
        samples = (double) all.samples();
        groups = IntStream.range(0, summary.groups() == 1 ? 0 : summary.groups())
                .mapToObj(summary::group)
                .filter(group -> group.samples() > 0)
                .toList();
    }

    /** The interval runs between two order statistics, and so holds for any distribution. */
    Estimate quantile(double p) {
        double rank = rankOf(p);
        double value = all.valueAt(rank);
        // At an atom, the counts up to it and before it differ, and either may decide the quantile.
        CountError upTo = errorOf(group -> group.rank(value), p);
        CountError before = errorOf(group -> group.rank(Math.nextDown(value)), p);
        CountError counts = upTo.variance() >= before.variance() ? upTo : before;
        DoubleFunction<Interval> intervals = level -> {
            Interval ranks = counts.ranks(p, level);
            return new Interval(
                    Math.min(valueBeyond(ranks.low(), -1), value), Math.max(valueBeyond(ranks.high(), 1), value));
        };

        double deviation = Math.sqrt(counts.plus(all.rankError(value)).variance());
        // Where the tail allows, the slope is taken over four deviations, so that it feels an atom's edge well before a
        // run could stop on the wrong side of it.
        double reach = Math.ceil(Math.min(Math.max(samplesBeyond(p) / 3, 2 * deviation), 4 * deviation));
        Interval enclosing = counts.ranks(p, LEVEL_OF_TWO_ERRORS);
        double error = enclosing.low() < 1 || enclosing.high() > samples
                ? Double.POSITIVE_INFINITY
                : deviation * slope(Math.max(rank - reach, 1), Math.min(rank + reach, samples));
        return new Estimate(value, error, intervals, _ -> samplesBeyond(p) >= FEWEST_BEYOND);
    }

    /**
     * The quantile plus the mean excess over it, which is also right at an atom. The quantile's own error cancels to first
     * order. See R. T. Rockafellar and S. Uryasev, "Conditional Value-at-Risk for General Loss Distributions", Journal of
     * Banking and Finance 26(7), 2002.
     */
    Estimate expectedShortfall(double p) {
        Estimate quantile = quantile(p);
        double start = quantile.value();
        // A power of two near the greatest excess, so that no fourth power overflows or underflows.
        double unit = Math.scalb(1.0, Math.getExponent(all.greatest() / 2 - start / 2));
        double[] sums = all.excesses(start, unit);
        double tail = (1 - p) * samples;
        double half = sums[0] / tail / 2 * unit; // the whole excess could overflow
        double value = Math.clamp(start + half + half, start, all.greatest());
        boolean isBounded =
                Double.isFinite(quantile.confidenceInterval(LEVEL_OF_TWO_ERRORS).high());
        if (sums[0] == 0 && isBounded && all.least() < start) {
            return quantile; // the whole tail is one atom, such as the cap of a loss
        }
        if (sums[0] == 0 || !isBounded) {
            return new Estimate(
                    value,
                    isBounded ? quantile.standardError() : Double.POSITIVE_INFINITY,
                    level -> new Interval(quantile.confidenceInterval(level).low(), Double.POSITIVE_INFINITY),
                    _ -> false);
        }

        // Central moments of the excess, times the number of samples.
        double mean = sums[0] / samples;
        double second = sums[1] - mean * sums[0];
        double third = sums[2] - mean * (3 * sums[1] - 2 * mean * sums[0]);
        double fourth = sums[3] - mean * (4 * sums[2] - mean * (6 * sums[1] - 3 * mean * sums[0]));

        double variance = second;
        double skewness = third / second / Math.sqrt(second);
        long degrees = all.samples() / sampling.samplesPerPoint() - 1;
        if (sampling.isQuasi()) {
            Statistics replicates = replicates(group -> group.excesses(start, unit)[0]);
            variance = varianceOfTotal(replicates);
            degrees = groups.size() - 1L;
            skewness = replicates.keptShape().skewness()[0] / Math.sqrt(groups.size());
        } else if (sampling.isPaired()) {
            // Cauchy and Schwarz bound the sum of each pair's product. That is exact where a pair has one excess,
            // or two equal ones.
            double products = Math.sqrt(
                    groups.get(0).excesses(start, unit)[1] * groups.get(1).excesses(start, unit)[1]);
            variance = Math.max(sums[1] + 2 * products - 2 * mean * sums[0], 0);
        }
        double own = all.excessError(start, unit);
        double error = Math.sqrt(variance + own * own) / tail * unit;
        boolean isKnown = Shape.isVarianceKnown(samples * fourth / (second * second), all.samples());
        return new Estimate(value, error, Estimate.student(value, error, degrees, skewness), _ -> isKnown);
    }

    /** Even bins from the least sample to the greatest. */
    List<Bin> histogram(int bins) {
        double least = all.least();
        double greatest = all.greatest();
        double halfWidth = (greatest / 2 - least / 2) / bins; // the whole range could overflow
        double[] edges = IntStream.rangeClosed(0, least == greatest ? 1 : bins)
                .mapToDouble(i -> i == bins ? greatest : least + halfWidth * i + halfWidth * i)
                .map(edge -> Math.min(edge, greatest))
                .toArray();
        return histogram(edges);
    }

    /** Each bin holds its lower edge, and the last also its upper one. */
    List<Bin> histogram(double[] edges) {
        return IntStream.range(1, edges.length)
                .mapToObj(i -> bin(edges[i - 1], edges[i], i == edges.length - 1))
                .toList();
    }

    private Bin bin(double low, double high, boolean holdsHigh) {
        double before = Math.nextDown(low);
        double last = holdsHigh ? high : Math.nextDown(high);
        long count = Math.round(all.rank(last)) - Math.round(all.rank(before));
        double p = (double) count / samples;
        CountError counts = errorOf(group -> group.rank(last) - group.rank(before), p)
                .plus(all.rankError(before) + all.rankError(last));
        return new Bin(
                low,
                high,
                count,
                new Estimate(
                        p,
                        Math.sqrt(counts.variance()) / samples,
                        level -> counts.interval(p, level),
                        _ -> samplesBeyond(p) >= FEWEST_BEYOND));
    }

    /** The number of samples on the rarer side of a share p. */
    private double samplesBeyond(double p) {
        return Math.min(p, 1 - p) * samples;
    }

    /** The least rank that is at least a share p. It allows for the rounding of p: 0.07 times 100 is just above 7. */
    private double rankOf(double p) {
        double rank = p * samples;
        return Math.clamp(Math.ceil(rank - Math.min(2 * Math.ulp(rank), 0.25)), 1, samples);
    }

    /** The sample of a rank, after moving that outwards by the summary's error there. */
    private double valueBeyond(double rank, int direction) {
        double value = all.valueAt(rank);
        return Double.isInfinite(value)
                ? value
                : all.valueAt(Math.clamp(rank + direction * all.rankError(value), 1, samples));
    }

    private double slope(double fromRank, double toRank) {
        return (all.valueAt(toRank) / 2 - all.valueAt(fromRank) / 2) / (toRank - fromRank) * 2;
    }

    /** The error of the number of samples in a range, which should be a share p of them. */
    private CountError errorOf(ToDoubleFunction<Empirical> count, double p) {
        if (sampling.isQuasi()) {
            double variance = groups.size() == 1 ? Double.POSITIVE_INFINITY : varianceOfTotal(replicates(count));
            return CountError.ofUnits(samples, variance, groups.size() - 1, sampling.samplesPerPoint());
        }
        if (sampling.isPaired()) {
            // At most so many pairs have both samples in the range. For all that is below a threshold, just so many do.
            double lesser = count.applyAsDouble(groups.get(0));
            double greater = count.applyAsDouble(groups.get(1));
            double total = lesser + greater;
            double variance = total + 2 * Math.min(lesser, greater) - total * total / (samples / 2);
            return CountError.ofUnits(samples, Math.max(variance, 0), all.samples() / 2 - 1, 2);
        }
        return CountError.ofIndependent(samples, p);
    }

    /** The statistics of a sum over each replicate, for each sample. */
    private Statistics replicates(ToDoubleFunction<Empirical> sum) {
        return Statistics.ofReplicates(groups.stream()
                .mapToDouble(group -> sum.applyAsDouble(group) / (double) group.samples())
                .toArray());
    }

    private double varianceOfTotal(Statistics replicates) {
        double deviation = replicates.moments().standardError(0) * samples;
        return deviation * deviation;
    }
}
