package dev.ransu.montecarlo;

import java.io.Serializable;

/**
 * The mean of each output over some samples, and the sum of squared deviations from it. Raw sums of squares would
 * cancel when the mean dwarfs the spread. Results and checkpoints depend on the order of every operation here.
 */
@SuppressWarnings("ArrayRecordComponent") // never changed, and never handed to a caller
record Moments(long samples, double[] means, double[] squaredDeviations) implements Serializable {

    static Moments of(Batch batch, int outputs) {
        double[] means = new double[outputs];
        double[] squaredDeviations = new double[outputs];
        for (int output = 0; output < outputs; output++) {
            double[] values = batch.output(output);
            means[output] = values[0] + sumAbout(values[0], values, false) / values.length;
            squaredDeviations[output] = sumAbout(means[output], values, true);
            if (!Double.isFinite(squaredDeviations[output])) {
                throw new ArithmeticException(
                        "output " + output + " of batch " + batch.index() + " " + whyNotFinite(values));
            }
        }
        return new Moments(batch.size(), means, squaredDeviations);
    }

    /** The pairwise update of Chan, Golub and LeVeque. */
    Moments followedBy(Moments next) {
        long total = samples + next.samples;
        double share = (double) next.samples / (double) total;
        double weight = (double) samples * share;
        double[] newMeans = new double[means.length];
        double[] newDeviations = new double[means.length];
        for (int output = 0; output < means.length; output++) {
            double gap = next.means[output] - means[output];
            newMeans[output] = means[output] + gap * share;
            newDeviations[output] = (squaredDeviations[output] + next.squaredDeviations[output]) + gap * gap * weight;
        }
        return new Moments(total, newMeans, newDeviations);
    }

    /** Keeps four running sums, since with one each addition would wait for the last. */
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

    private static String whyNotFinite(double[] values) {
        for (int i = 0; i < values.length; i++) {
            if (!Double.isFinite(values[i])) {
                return "is " + values[i] + " at sample " + i;
            }
        }
        return "is so widely spread that its variance overflows";
    }
}
