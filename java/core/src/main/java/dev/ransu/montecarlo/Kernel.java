package dev.ransu.montecarlo;

import java.io.Serializable;

/**
 * The simulation itself: computes the samples of one batch.
 *
 * <p>It is called from several threads at once, and may be called again for a batch that it has done. So its values
 * must depend on the batch alone, and it must keep no state between calls. It is serialized only by a {@link Scheduler}
 * that sends batches to other processes.
 *
 * <p>For the same result on every machine, use {@link dev.ransu.BulkMath} or {@link StrictMath} in place of
 * {@link Math#exp} and its kin, whose last bit may vary.
 */
@FunctionalInterface
public interface Kernel extends Serializable {
    /**
     * Writes a finite value for each sample into each of the batch's outputs.
     *
     * @param batch the random stream to use and the arrays to fill
     */
    void run(Batch batch);
}
