package dev.ransu.montecarlo;

import java.io.Serializable;

/**
 * Each output's skewness and kurtosis: the mean third and fourth powers of its standardized samples, or 0 if the
 * samples are all equal. The kurtosis tells how well the variance is known. The skewness is needed to merge kurtoses.
 *
 * <p>Merging uses a standardized form of the pairwise update in P. Pébay, "Formulas for Robust, One-Pass Parallel
 * Computation of Covariances and Arbitrary-Order Statistical Moments", Sandia report SAND2008-6212, 2008.
 *
 * @param skewness each output's third standardized moment
 * @param kurtosis each output's fourth standardized moment, which is 3 for a normal distribution
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built, and never handed to a caller
record Shape(double[] skewness, double[] kurtosis) implements Serializable {
    /**
     * The variance counts as known once its own standard error is at most 7% of it. At twice this limit, the 95%
     * intervals of runs that stop at once cover a lognormal's mean only 93% of the time.
     */
    private static final double MAX_VARIANCE_OF_VARIANCE = 0.005;

    /** The number of accumulators. C2 vectorizes a loop over an array of them, but not a floating-point reduction. */
    private static final int LANES = 256;

    Shape(int outputs) {
        this(new double[outputs], new double[outputs]);
    }

    static Shape of(double[][] outputs, Moments moments) {
        Shape shape = new Shape(moments.outputs());
        for (int output = 0; output < moments.outputs(); output++) {
            if (moments.hasSpread(output)) {
                shape.measure(output, outputs[output], moments.mean(output), moments.deviation(output));
            }
        }
        return shape;
    }

    /**
     * Adds one part's contribution to the shape of the whole, moving its moments to the whole's mean by the binomial
     * theorem.
     */
    void add(Shape shape, Moments part, Moments whole) {
        double share = (double) part.samples() / (double) whole.samples();
        for (int output = 0; output < whole.outputs(); output++) {
            if (whole.hasSpread(output)) {
                double deviation = whole.deviation(output);
                double offset = Moments.standardized(part.mean(output), whole.mean(output), 2 / deviation);
                double ratio = part.deviation(output) / deviation;
                double second = ratio * ratio;
                double third = second * ratio * shape.skewness[output];
                double fourth = second * second * shape.kurtosis[output];
                skewness[output] += share * (third + offset * (3 * second + offset * offset));
                kurtosis[output] += share * (fourth + offset * (4 * third + offset * (6 * second + offset * offset)));
            }
        }
    }

    /**
     * Whether an output's variance is well estimated from so many samples. Its relative variance is (kurtosis - 1) /
     * samples, which is about 1 / k when k samples hold most of it.
     */
    boolean knowsVariance(int output, long samples) {
        return isVarianceKnown(kurtosis[output], samples);
    }

    static boolean isVarianceKnown(double kurtosis, long samples) {
        return kurtosis > 0 && kurtosis - 1 <= MAX_VARIANCE_OF_VARIANCE * (double) samples;
    }

    private void measure(int output, double[] values, double mean, double deviation) {
        double twiceInverse = 2 / deviation;
        double[] block = new double[Math.min(LANES, values.length)];
        double[] thirds = new double[block.length];
        double[] fourths = new double[block.length];
        for (int from = 0; from < values.length; from += block.length) {
            int count = Math.min(block.length, values.length - from);
            System.arraycopy(values, from, block, 0, count); // C2 needs one index for all the arrays
            for (int i = 0; i < count; i++) {
                double z = Moments.standardized(block[i], mean, twiceInverse);
                double square = z * z;
                thirds[i] += square * z;
                fourths[i] += square * square;
            }
        }
        double third = 0;
        double fourth = 0;
        for (int i = 0; i < block.length; i++) {
            third += thirds[i];
            fourth += fourths[i];
        }
        skewness[output] = third / values.length;
        kurtosis[output] = fourth / values.length;
    }
}
