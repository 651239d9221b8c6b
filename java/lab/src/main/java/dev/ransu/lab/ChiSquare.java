package dev.ransu.lab;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/** Pearson's test of counts against their expected values. */
public final class ChiSquare {
    /** With fewer expected in a cell, the statistic does not follow the chi-square distribution. */
    static final double MIN_EXPECTED = 5;

    private final double statistic;
    private final int degreesOfFreedom;
    private final double pValue;
    private final Verdict verdict;

    private ChiSquare(double statistic, int degreesOfFreedom, double pValue, Verdict verdict) {
        this.statistic = statistic;
        this.degreesOfFreedom = degreesOfFreedom;
        this.pValue = pValue;
        this.verdict = verdict;
    }

    /** Judges a statistic that is known between two bounds, so that the doubt never counts as a fault. */
    private static ChiSquare between(double least, double most, int degreesOfFreedom, double leastExpected) {
        if (degreesOfFreedom < 1) {
            return new ChiSquare(least, degreesOfFreedom, 1, Verdict.INCONCLUSIVE);
        }
        ChiSquaredDistribution distribution = ChiSquaredDistribution.of(degreesOfFreedom);
        double pValue = distribution.survivalProbability(least);
        // Counts are whole, so a perfect fit has a real chance: allow for half of the statistic's smallest step.
        double asEven = distribution.cumulativeProbability(most + 1 / leastExpected);
        Verdict verdict = leastExpected < MIN_EXPECTED ? Verdict.INCONCLUSIVE : Verdict.of(pValue, asEven);
        return new ChiSquare(least, degreesOfFreedom, pValue, verdict);
    }

    static ChiSquare ofEqualCells(long[] counts) {
        double expected = (double) Arrays.stream(counts).sum() / counts.length;
        double statistic = 0;
        for (long count : counts) {
            statistic += term(count, expected);
        }
        return between(statistic, statistic, counts.length - 1, expected);
    }

    /** Tests the counts of some cells against the chance of each. */
    static ChiSquare of(List<Long> counts, List<Chance> chances) {
        double total = (double) counts.stream().mapToLong(Long::longValue).sum();
        double least = 0;
        double most = 0;
        double leastExpected = total;
        for (int i = 0; i < counts.size(); i++) {
            long count = counts.get(i);
            double low = total * chances.get(i).least();
            double high = total * chances.get(i).most();
            least += term(count, Math.max(low, Math.min((double) count, high)));
            most += Math.max(term(count, low), term(count, high));
            leastExpected = Math.min(leastExpected, low);
        }
        return between(least, most, counts.size() - 1, leastExpected);
    }

    /** The test of a distribution with one value, if the sample has no other. */
    static ChiSquare ofPoint() {
        return new ChiSquare(0, 0, 1, Verdict.PLAUSIBLE);
    }

    /** This test, for a sample with a value that cannot occur. */
    ChiSquare refuted() {
        return new ChiSquare(statistic, degreesOfFreedom, 0, Verdict.TOO_UNEVEN);
    }

    private static double term(long count, double expected) {
        double excess = count - expected;
        return excess == 0 ? 0 : excess * excess / expected;
    }

    /** {@return the sum over the cells of (count - expected)<sup>2</sup> / expected} Where rounding leaves the expected values in doubt, it is the least that they allow. */
    public double statistic() {
        return statistic;
    }

    /** {@return one less than the number of cells} */
    public int degreesOfFreedom() {
        return degreesOfFreedom;
    }

    /** {@return the chance of a statistic at least this large} Near 0 is too uneven, and near 1 too even. It is 0 if a value was impossible. */
    public double pValue() {
        return pValue;
    }

    /** {@return the verdict, which is inconclusive when a cell expects fewer than five} */
    public Verdict verdict() {
        return verdict;
    }
}
