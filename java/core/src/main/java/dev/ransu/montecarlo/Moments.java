package dev.ransu.montecarlo;

import java.io.Serializable;
import java.util.Arrays;

/**
 * The mean of each output over some samples, and the sum of squared deviations from it. Raw sums of squares would
 * cancel when the mean dwarfs the spread. Results and checkpoints depend on the order of every operation here.
 *
 * <p>Squares need twice a double's range of exponents. So very large and very small samples are first divided by a
 * power of two, which is exact, and the true sum is {@code squaredDeviations[i] * 4^scales[i]}. The scale is 0 whenever
 * a double can hold the sum.
 *
 * <p>Moments are merged by the pairwise update of T. F. Chan, G. H. Golub and R. J. LeVeque, "Updating Formulae and a
 * Pairwise Algorithm for Computing Sample Variances", Stanford University report STAN-CS-79-773, 1979.
 *
 * @param samples the number of samples
 * @param means each output's mean
 * @param squaredDeviations each output's sum of squared deviations from its mean, after scaling
 * @param scales each output's scale, as an exponent of 4
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built, and never handed to a caller
record Moments(long samples, double[] means, double[] squaredDeviations, int[] scales) implements Serializable {
    /**
     * Values whose binary exponent is within plus or minus this need no scaling: no significant square leaves the
     * range.
     */
    private static final int MAX_PLAIN_EXPONENT = 400;

    /** A spread of up to this many units in the mean's last place is taken for round-off. */
    private static final int ROUND_OFF_ULPS = 256;

    Moments {
        if (scales == null) { // as in a Result that 0.1.0 serialized
            scales = new int[means.length];
        }
    }

    private Moments(long samples, int outputs) {
        this(samples, new double[outputs], new double[outputs], new int[outputs]);
    }

    /**
     * Takes each output's samples.
     *
     * @param batch the index of their batch, for the message about a sample that is not finite
     */
    static Moments of(double[][] outputs, long batch) {
        Moments moments = new Moments(outputs[0].length, outputs.length);
        for (int output = 0; output < outputs.length; output++) {
            double[] values = outputs[output];
            moments.measure(output, values, 0);
            if (!isPlain(moments.exponent(output)) && !isAllZeros(values)) {
                double largest = Arrays.stream(values).map(Math::abs).max().orElseThrow();
                if (!Double.isFinite(largest)) {
                    throw notFinite(batch, output, values);
                }
                int scale = Math.getExponent(largest);
                moments.measure(
                        output,
                        Arrays.stream(values)
                                .map(value -> Math.scalb(value, -scale))
                                .toArray(),
                        scale);
            }
        }
        return moments;
    }

    /** Merges these moments with those of the samples that follow, by the pairwise update. */
    Moments followedBy(Moments next) {
        Moments both = new Moments(samples + next.samples, outputs());
        double share = (double) next.samples / (double) both.samples;
        double weight = (double) samples * share;
        for (int output = 0; output < outputs(); output++) {
            int exponent = Math.max(exponent(output), next.exponent(output));
            int scale = isPlain(exponent) ? 0 : exponent;
            double mean = scalb(means[output], -scale);
            double gap = scalb(next.means[output], -scale) - mean;
            double within = squaresAt(output, scale) + next.squaresAt(output, scale);
            both.set(output, mean + gap * share, within + gap * gap * weight, scale);
        }
        return both;
    }

    int outputs() {
        return means.length;
    }

    double mean(int output) {
        return means[output];
    }

    /** The unbiased variance, which may overflow or underflow. */
    double variance(int output) {
        return scalb(squaredDeviations[output] / (double) (samples - 1), 2 * scales[output]);
    }

    /** The root mean square of the deviations. */
    double deviation(int output) {
        return rootOfSquares(output, (double) samples, 1);
    }

    double standardError(int output) {
        return rootOfSquares(output, (double) (samples - 1), (double) samples);
    }

    /** Whether the samples differ by more than the rounding errors of a constant would. */
    boolean hasVaried(int output) {
        return deviation(output) > ROUND_OFF_ULPS * Math.ulp(means[output]);
    }

    /** Whether the samples can be standardized. The reciprocal of a subnormal deviation could overflow. */
    boolean hasSpread(int output) {
        return deviation(output) >= Double.MIN_NORMAL;
    }

    /** Returns (value - mean) / deviation. It subtracts halves, since the difference of two doubles may overflow. */
    static double standardized(double value, double mean, double twiceInverseDeviation) {
        return (value * 0.5 - mean * 0.5) * twiceInverseDeviation;
    }

    /** The arrays that make up these moments. */
    Object[] contents() {
        return new Object[] {samples, means, squaredDeviations, scales};
    }

    /** Whether sums that were made without scaling escaped overflow and underflow. */
    boolean neededNoScale(int output) {
        return isPlain(exponent(output))
                || (means[output] == 0 && squaredDeviations[output] == 0)
                || (Double.isFinite(means[output] + squaredDeviations[output]) && exponent(output) > 0);
    }

    /**
     * Returns sqrt(sum of squares / divisor / secondDivisor), clamped in case rounding takes it out of a double's
     * range.
     */
    private double rootOfSquares(int output, double divisor, double secondDivisor) {
        int scale = rootExponent(output);
        double root = Math.sqrt(squaresAt(output, scale) / divisor / secondDivisor);
        return root == 0 ? 0 : Math.clamp(scalb(root, scale), Double.MIN_VALUE, Double.MAX_VALUE);
    }

    /** The binary exponent of the mean or of the root of the squares, whichever is larger. */
    private int exponent(int output) {
        int ofMean = Math.getExponent(means[output]);
        return squaredDeviations[output] == 0 ? ofMean : Math.max(ofMean, rootExponent(output));
    }

    private int rootExponent(int output) {
        return Math.getExponent(squaredDeviations[output]) / 2 + scales[output];
    }

    private double squaresAt(int output, int scale) {
        return scalb(squaredDeviations[output], 2 * (scales[output] - scale));
    }

    private void measure(int output, double[] values, int scale) {
        double mean = values[0] + sumAbout(values[0], values, false) / values.length;
        set(output, mean, sumAbout(mean, values, true), scale);
    }

    private void set(int output, double mean, double squares, int scale) {
        double unscaled = scalb(squares, 2 * scale);
        boolean fits = squares == 0 || (unscaled >= Double.MIN_NORMAL && unscaled <= Double.MAX_VALUE);
        means[output] = scalb(mean, scale);
        squaredDeviations[output] = fits ? unscaled : squares;
        scales[output] = fits ? 0 : scale;
    }

    private static boolean isPlain(int exponent) {
        return Math.abs(exponent) <= MAX_PLAIN_EXPONENT;
    }

    private static double scalb(double value, int exponent) {
        return exponent == 0 ? value : Math.scalb(value, exponent);
    }

    static double sum(double[] values) {
        return sumAbout(0, values, false);
    }

    /** Sums the deviations from a centre, or their squares. Four accumulators hide the latency of the additions. */
    private static double sumAbout(double centre, double[] values, boolean squared) {
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int i = 0;
        for (; i < values.length - 3; i += 4) {
            a += term(values[i] - centre, squared);
            b += term(values[i + 1] - centre, squared);
            c += term(values[i + 2] - centre, squared);
            d += term(values[i + 3] - centre, squared);
        }
        double sum = (a + b) + (c + d);
        for (; i < values.length; i++) {
            sum += term(values[i] - centre, squared);
        }
        return sum;
    }

    private static double term(double deviation, boolean squared) {
        return squared ? deviation * deviation : deviation;
    }

    /**
     * Compares the array with itself shifted by one, which the JVM vectorizes. Most batches of a rare event take this
     * path.
     */
    private static boolean isAllZeros(double[] values) {
        return values[0] == 0 && Arrays.equals(values, 0, values.length - 1, values, 1, values.length);
    }

    private static ArithmeticException notFinite(long batch, int output, double[] values) {
        int sample = 0;
        while (Double.isFinite(values[sample])) {
            sample++;
        }
        return new ArithmeticException(
                "output " + output + " of batch " + batch + " is " + values[sample] + " at sample " + sample);
    }
}
