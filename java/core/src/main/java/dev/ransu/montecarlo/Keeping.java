package dev.ransu.montecarlo;

import java.io.Serializable;

/**
 * What a run keeps of its samples, besides their means and variances.
 *
 * @param detail what is kept for the run's own use
 * @param covariances the pairs of outputs whose covariance is kept
 * @param distributions the outputs whose distribution is kept, in ascending order
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built, and never handed to a caller
record Keeping(Detail detail, OutputPairs covariances, int[] distributions) implements Serializable {
    /** Each level adds to the one before. */
    enum Detail {
        MOMENTS,
        /** For a target error. */
        SHAPE,
        /** For a checkpoint, which a run with a target error may take up later. */
        WITNESSES
    }
}
