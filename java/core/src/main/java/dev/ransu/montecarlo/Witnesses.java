package dev.ransu.montecarlo;

import java.io.Serializable;
import java.util.Arrays;

/**
 * The statistics of a few batches, which a resumed run recomputes to check that the kernel has not changed. They cover
 * the first batches, and each output's batches of lowest and highest mean, which show even an event that occurred once.
 *
 * @param leads the moments of the first 1, 2, 4, ... batches
 * @param lowest each output's batch of lowest mean
 * @param highest each output's batch of highest mean
 */
@SuppressWarnings("ArrayRecordComponent") // never changed; ransu-spark deserializes no collections
record Witnesses(Moments[] leads, Extreme[] lowest, Extreme[] highest) implements Serializable {
    /** Enough to notice a change that touches one sample in ten thousand. */
    private static final int MAX_LEAD_SAMPLES = 1 << 16;

    /**
     * The statistics of one output in one batch.
     *
     * @param batch the index of the batch
     * @param mean the mean of the output's samples in the batch
     * @param deviation their root mean square deviation from that mean
     */
    record Extreme(long batch, double mean, double deviation) implements Serializable {}

    static Witnesses of(long batch, Moments moments) {
        Extreme[] extremes = new Extreme[moments.outputs()];
        Arrays.setAll(extremes, output -> new Extreme(batch, moments.mean(output), moments.deviation(output)));
        return new Witnesses(batch == 0 ? new Moments[] {moments} : new Moments[0], extremes, extremes);
    }

    Witnesses followedBy(Witnesses next) {
        return new Witnesses(leads, furthest(lowest, next.lowest, -1), furthest(highest, next.highest, 1));
    }

    /**
     * Picks the more extreme batch for each output. A tie goes to the earlier batch, which makes merging associative.
     * The array is copied only if an entry changes, which is rare.
     */
    private static Extreme[] furthest(Extreme[] earlier, Extreme[] later, int direction) {
        Extreme[] both = null;
        for (int output = 0; output < earlier.length; output++) {
            if (direction * later[output].mean > direction * earlier[output].mean) {
                both = both == null ? earlier.clone() : both;
                both[output] = later[output];
            }
        }
        return both == null ? earlier : both;
    }

    /** Keeps a newly merged subtree if it is the next lead. */
    Witnesses noting(Subtree merged) {
        if (merged.first() > 0 || merged.moments().samples() > MAX_LEAD_SAMPLES) {
            return this;
        }
        Moments[] longer = Arrays.copyOf(leads, leads.length + 1);
        longer[leads.length] = merged.moments();
        return new Witnesses(longer, lowest, highest);
    }
}
