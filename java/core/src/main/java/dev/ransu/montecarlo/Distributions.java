package dev.ransu.montecarlo;

import dev.ransu.internal.summary.Summary;
import java.io.Serializable;
import java.util.Arrays;

/**
 * The distributions that a run has kept.
 *
 * @param outputs the outputs, in ascending order
 * @param summaries one for each
 * @param sampling the meaning of their groups
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built, and never handed to a caller
record Distributions(int[] outputs, Summary[] summaries, Sampling sampling) implements Serializable {
    static final Distributions NONE = new Distributions(new int[0], new Summary[0], Sampling.PLAIN);

    Distribution of(int output) {
        int index = Arrays.binarySearch(outputs, output);
        if (index < 0) {
            throw new IllegalStateException("the distribution of output " + output + " was not kept: call distribution("
                    + output + ") before the run");
        }
        return new Distribution(summaries[index], sampling);
    }
}
