package dev.ransu.montecarlo;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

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
        List<Extreme> outputs = IntStream.range(0, moments.outputs())
                .mapToObj(output -> new Extreme(batch, moments.mean(output), moments.deviation(output)))
                .toList();
        return new Witnesses(batch == 0 ? List.of(moments) : List.of(), outputs, outputs);
    }

    /** A tie goes to the earlier batch, so that the grouping does not matter. */
    Witnesses followedBy(Witnesses next) {
        List<Extreme> low = new ArrayList<>(lowest);
        List<Extreme> high = new ArrayList<>(highest);
        for (int output = 0; output < low.size(); output++) {
            if (next.lowest.get(output).mean < low.get(output).mean) {
                low.set(output, next.lowest.get(output));
            }
            if (next.highest.get(output).mean > high.get(output).mean) {
                high.set(output, next.highest.get(output));
            }
        }
        return new Witnesses(leads, low, high);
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
