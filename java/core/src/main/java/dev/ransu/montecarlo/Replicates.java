package dev.ransu.montecarlo;

import java.io.Serializable;
import java.util.Arrays;

/**
 * The means within each replicate of a quasi run. Replicates are independent, and the samples within one are not.
 *
 * @param batches the number of batches in each replicate; they are all of one size
 * @param means for each replicate, each output's mean; empty for one with no batches
 * @param jumps what the means of the replicates may fail to show
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built, and never handed to a caller
record Replicates(long[] batches, double[][] means, Jumps jumps) implements Serializable {
    private static final double[] NO_MEANS = {};

    static Replicates ofBatch(int replicates, int replicate, Moments batch, Jumps jumps) {
        Replicates one = new Replicates(new long[replicates], new double[replicates][], jumps);
        Arrays.fill(one.means, NO_MEANS);
        one.batches[replicate] = 1;
        one.means[replicate] = batch.means();
        return one;
    }

    Replicates followedBy(Replicates next) {
        Replicates both = new Replicates(batches.clone(), means.clone(), jumps.followedBy(next.jumps));
        for (int i = 0; i < batches.length; i++) {
            both.batches[i] += next.batches[i];
            if (next.batches[i] > 0) {
                double share = (double) next.batches[i] / (double) both.batches[i];
                both.means[i] = batches[i] == 0 ? next.means[i] : blend(means[i], next.means[i], share);
            }
        }
        return both;
    }

    /** One output's mean in each replicate that has begun. */
    double[] meansOf(int output) {
        return Arrays.stream(means)
                .filter(row -> row.length > 0)
                .mapToDouble(row -> row[output])
                .toArray();
    }

    private static double[] blend(double[] from, double[] to, double share) {
        double[] blend = new double[from.length];
        for (int i = 0; i < blend.length; i++) {
            blend[i] = from[i] + (to[i] * share - from[i] * share); // their plain difference could overflow
        }
        return blend;
    }
}
