package dev.ransu.lab;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/** Pearson's test of counts against their expected values. */
public final class ChiSquare {
    /** With fewer expected in a cell, the statistic does not follow the chi-square distribution. */
    static final double MIN_EXPECTED = 5;

    private final double statistic;
    private final int degreesOfFreedom;
    private final double pValue;
    private final Verdict verdict;

    private ChiSquare(double statistic, int degreesOfFreedom, double leastExpected) {
        this.statistic = statistic;
        this.degreesOfFreedom = degreesOfFreedom;
        if (degreesOfFreedom < 1) {
            pValue = 1;
            verdict = Verdict.INCONCLUSIVE;
            return;
        }
        ChiSquaredDistribution distribution = ChiSquaredDistribution.of(degreesOfFreedom);
        pValue = distribution.survivalProbability(statistic);
        // Counts are whole, so a perfect fit has a real chance: allow for half of the statistic's smallest step.
        double asEven = distribution.cumulativeProbability(statistic + 1 / leastExpected);
        verdict = leastExpected < MIN_EXPECTED ? Verdict.INCONCLUSIVE : Verdict.of(pValue, asEven);
    }

    static ChiSquare ofEqualCells(long[] counts) {
        double[] expected = new double[counts.length];
        Arrays.fill(expected, (double) Arrays.stream(counts).sum() / counts.length);
        return of(counts, expected);
    }

    static ChiSquare of(long[] counts, double[] expected) {
        double statistic = 0;
        for (int i = 0; i < counts.length; i++) {
            double excess = counts[i] - expected[i];
            statistic += excess == 0 ? 0 : excess * excess / expected[i];
        }
        return new ChiSquare(
                statistic, counts.length - 1, Arrays.stream(expected).min().orElse(0));
    }

    /** {@return the sum over the cells of (count - expected)<sup>2</sup> / expected} */
    public double statistic() {
        return statistic;
    }

    /** {@return one less than the number of cells} */
    public int degreesOfFreedom() {
        return degreesOfFreedom;
    }

    /** {@return the chance of a statistic at least this large} Near 0 is too uneven, and near 1 too even. */
    public double pValue() {
        return pValue;
    }

    /** {@return the verdict, which is inconclusive when a cell expects fewer than five} */
    public Verdict verdict() {
        return verdict;
    }
}
