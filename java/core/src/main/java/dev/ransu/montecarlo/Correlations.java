package dev.ransu.montecarlo;

import java.io.Serializable;
import java.util.Arrays;

/**
 * The correlation of each kept pair of outputs, or 0 if either is constant. Unlike a sum of products, a correlation
 * cannot overflow or underflow. Results and checkpoints depend on the order of every operation here.
 *
 * @param pairs the pairs that are kept
 * @param values one for each pair
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built, and never handed to a caller
record Correlations(OutputPairs pairs, double[] values) implements Serializable {
    /** Samples are taken in four strips of this length. C2 vectorizes a sum across strips, but not one along an array. */
    private static final int STRIP = 256;

    private static final int STRIPS = 4;

    static Correlations of(OutputPairs pairs, double[][] outputs, Moments moments) {
        double[] sums = new double[pairs.count()];
        int samples = outputs[0].length;
        if (sums.length > 0 && samples > 1) {
            int strip = Math.min(STRIP, Math.ceilDiv(samples, STRIPS));
            double[][][] scores = new double[pairs.anchors() + 1][STRIPS][strip];
            double[] products = new double[strip];
            for (int from = 0; from < samples; from += STRIPS * strip) {
                for (int place = 0, pair = 0; place < pairs.members().length; place++) {
                    int output = pairs.members()[place];
                    double[][] own = scores[pairs.anchorsBefore(place)];
                    standardize(outputs[output], from, moments, output, own);
                    for (int anchor = 0; anchor < pairs.anchorsBefore(place); anchor++) {
                        sums[pair++] += sumOfProducts(scores[anchor], own, products) / samples;
                    }
                }
            }
        }
        return new Correlations(pairs, sums);
    }

    /** Merges by the pairwise update of {@link Moments}, in units of the deviations of the whole. */
    Correlations followedBy(Moments own, Correlations next, Moments others, Moments whole) {
        if (values.length == 0) {
            return this;
        }
        int members = pairs.members().length;
        double[] left = new double[members];
        double[] right = new double[members];
        double[] gaps = new double[members];
        double leftShare = (double) own.samples() / (double) whole.samples();
        double rightShare = (double) others.samples() / (double) whole.samples();
        double[] both = new double[values.length];
        for (int place = 0, pair = 0; place < members; place++) {
            int output = pairs.members()[place];
            if (whole.hasSpread(output)) {
                double deviation = whole.deviation(output);
                left[place] = own.deviation(output) / deviation;
                right[place] = others.deviation(output) / deviation;
                gaps[place] = Moments.standardized(others.mean(output), own.mean(output), 2 / deviation);
            }
            for (int anchor = 0; anchor < pairs.anchorsBefore(place); anchor++, pair++) {
                both[pair] = leftShare * left[anchor] * left[place] * values[pair]
                        + rightShare * right[anchor] * right[place] * next.values[pair]
                        + leftShare * rightShare * gaps[anchor] * gaps[place];
            }
        }
        return new Correlations(pairs, both);
    }

    /** Takes two different outputs. */
    double between(int first, int second) {
        int pair = pairs.indexOf(first, second);
        if (pair < 0) {
            throw new IllegalStateException("the covariance of outputs " + first + " and " + second
                    + " was not kept, only " + pairs + ": name one of the two in MonteCarlo.covariances");
        }
        return Math.clamp(values[pair], -1, 1);
    }

    /** Fills the strips with standard scores, and with zeros past the last sample. */
    private static void standardize(double[] samples, int from, Moments moments, int output, double[][] strips) {
        double mean = moments.mean(output);
        double twiceInverse = moments.hasSpread(output) ? 2 / moments.deviation(output) : 0;
        for (double[] strip : strips) {
            int count = Math.min(strip.length, samples.length - from);
            System.arraycopy(samples, from, strip, 0, count);
            for (int i = 0; i < count; i++) {
                strip[i] = Moments.standardized(strip[i], mean, twiceInverse);
            }
            Arrays.fill(strip, count, strip.length, 0);
            from += count;
        }
    }

    private static double sumOfProducts(double[][] x, double[][] y, double[] products) {
        multiplyAdd(x[0], y[0], x[1], y[1], x[2], y[2], x[3], y[3], products);
        return Moments.sum(products);
    }

    private static void multiplyAdd(
            double[] x0,
            double[] y0,
            double[] x1,
            double[] y1,
            double[] x2,
            double[] y2,
            double[] x3,
            double[] y3,
            double[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = (x0[i] * y0[i] + x1[i] * y1[i]) + (x2[i] * y2[i] + x3[i] * y3[i]);
        }
    }
}
