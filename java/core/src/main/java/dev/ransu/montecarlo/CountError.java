package dev.ransu.montecarlo;

import dev.ransu.internal.statistics.Binomial;
import dev.ransu.internal.statistics.Student;
import dev.ransu.montecarlo.Result.Interval;

/**
 * The error of a count of samples, such as those below a threshold. Where samples are not independent, the count is
 * treated as binomial with an effective number of trials. See E. L. Korn and B. I. Graubard, "Confidence Intervals for
 * Proportions With Small Expected Number of Positive Counts Estimated From Survey Data", Survey Methodology 24(2), 1998.
 *
 * @param samples the number of samples
 * @param variance the variance of the count
 * @param degrees the degrees of freedom of that variance
 */
record CountError(double samples, double variance, long degrees) {
    private static final long EXACT = Long.MAX_VALUE;

    static CountError ofIndependent(double samples, double p) {
        return new CountError(samples, samples * p * (1 - p), EXACT);
    }

    /** Units may agree by chance, so this adds the variance of one event more, which moves the count by {@code step}. */
    static CountError ofUnits(double samples, double observedVariance, long degrees, int step) {
        return new CountError(samples, observedVariance + step * step, degrees);
    }

    CountError plus(double error) {
        return new CountError(samples, variance + error * error, degrees);
    }

    /** Clopper and Pearson's interval for the share p of the samples. */
    Interval interval(double p, double level) {
        if (p > 0.5) {
            Interval ofMisses = interval(1 - p, level);
            return new Interval(1 - ofMisses.high(), 1 - ofMisses.low());
        }
        double trials = trials(p, level);
        double hits = p == 0 ? 0 : Math.max(1, Math.floor(p * trials + 1e-3));
        trials = p == 0 ? trials : Math.rint(hits / p);
        double tail = (1 - level) / 2;
        return new Interval(Binomial.lowerLimit(hits, trials, tail), Binomial.upperLimit(hits, trials, tail));
    }

    /** The ranks of two samples that enclose the quantile at p. They lie outside the samples if none will do. */
    Interval ranks(double p, double level) {
        double trials = trials(p, level);
        double fewest = Binomial.quantile(trials, p, (1 - level) / 2);
        double most = Binomial.quantile(trials, p, (1 + level) / 2);
        return new Interval(Math.floor(fewest * (samples / trials)), Math.ceil(most * (samples / trials)) + 1);
    }

    private double trials(double p, double level) {
        if (degrees == 0) {
            return 1;
        }
        if (p == 0) {
            return Math.ceil(samples / Math.sqrt(Math.max(variance, 1)));
        }
        double ratio = Student.criticalValue(level, EXACT) / Student.criticalValue(level, degrees);
        return Math.max(1, Math.rint(samples * p * (1 - p) / variance * samples * ratio * ratio));
    }
}
