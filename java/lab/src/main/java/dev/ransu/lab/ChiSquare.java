package dev.ransu.lab;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/**
 * The result of Pearson's chi-square test of observed counts against their expected values.
 *
 * <p>The test is from K. Pearson, "On the Criterion that a Given System of Deviations from the Probable in the Case of
 * a Correlated System of Variables is Such that it Can be Reasonably Supposed to have Arisen from Random Sampling",
 * Philosophical Magazine 50(302), 1900.
 */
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

    /**
     * Judges a statistic that is known only within bounds. Each tail is tested with the bound that favours the sample.
     */
    private static ChiSquare between(double least, double most, int degreesOfFreedom, double leastExpected) {
        if (degreesOfFreedom < 1) {
            return new ChiSquare(least, degreesOfFreedom, 1, Verdict.INCONCLUSIVE);
        }
        ChiSquaredDistribution distribution = ChiSquaredDistribution.of(degreesOfFreedom);
        double pValue = distribution.survivalProbability(least);
        // Continuity correction: the statistic is discrete, so add half of its smallest step.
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

    /** Returns the passing result for a distribution with a single value. */
    static ChiSquare ofPoint() {
        return new ChiSquare(0, 0, 1, Verdict.PLAUSIBLE);
    }

    /** Returns this result turned into a failure, for a sample that contains an impossible value. */
    ChiSquare refuted() {
        return new ChiSquare(statistic, degreesOfFreedom, 0, Verdict.TOO_UNEVEN);
    }

    private static double term(long count, double expected) {
        double excess = count - expected;
        return excess == 0 ? 0 : excess * excess / expected;
    }

    /**
     * {@return the sum over the cells of (count - expected)<sup>2</sup> / expected} If rounding makes the expected
     * counts uncertain, this is the smallest statistic consistent with them.
     */
    public double statistic() {
        return statistic;
    }

    /** {@return the degrees of freedom: one less than the number of cells} */
    public int degreesOfFreedom() {
        return degreesOfFreedom;
    }

    /**
     * {@return the probability of a statistic at least this large} A value near 0 means that the counts are too uneven,
     * and one near 1 that they are too even. It is 0 if the sample contains an impossible value.
     */
    public double pValue() {
        return pValue;
    }

    /** {@return the verdict, which is inconclusive if the expected count of any cell is below five} */
    public Verdict verdict() {
        return verdict;
    }
}
