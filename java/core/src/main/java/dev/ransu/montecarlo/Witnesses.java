package dev.ransu.montecarlo;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What the kernel gave in a few places, kept so that a resumed run can compute them again and know it for the same
 * kernel. Each output has its batches of lowest and highest mean: if it ever varied, one of those shows it.
 *
 * @param leads the moments of the first 1, 2, 4 ... batches
 */
record Witnesses(List<Moments> leads, List<Extreme> lowest, List<Extreme> highest) implements Serializable {
    /** Enough to notice a change that touches one sample in ten thousand. */
    private static final int MAX_LEAD_SAMPLES = 1 << 16;

    /** One output of one batch. */
    record Extreme(long batch, double mean, double deviation) implements Serializable {}

    static Witnesses of(long batch, Moments moments) {
        Extreme[] extremes = new Extreme[moments.outputs()];
        Arrays.setAll(extremes, output -> new Extreme(batch, moments.mean(output), moments.deviation(output)));
        List<Extreme> outputs = List.of(extremes);
        return new Witnesses(batch == 0 ? List.of(moments) : List.of(), outputs, outputs);
    }

    Witnesses followedBy(Witnesses next) {
        return new Witnesses(leads, furthest(lowest, next.lowest, -1), furthest(highest, next.highest, 1));
    }

    /** A tie goes to the earlier batch, so that the grouping does not matter. Most batches set no record. */
    private static List<Extreme> furthest(List<Extreme> earlier, List<Extreme> later, int direction) {
        List<Extreme> both = null;
        for (int output = 0; output < earlier.size(); output++) {
            if (direction * later.get(output).mean > direction * earlier.get(output).mean) {
                both = both == null ? new ArrayList<>(earlier) : both;
                both.set(output, later.get(output));
            }
        }
        return both == null ? earlier : both;
    }

    /** Keeps a newly merged subtree if it is the next lead. */
    Witnesses noting(Subtree merged) {
        if (merged.first() > 0 || merged.moments().samples() > MAX_LEAD_SAMPLES) {
            return this;
        }
        List<Moments> longer = new ArrayList<>(leads);
        longer.add(merged.moments());
        return new Witnesses(longer, lowest, highest);
    }
}
