package dev.ransu.montecarlo;

/**
 * Decides where batches are computed, such as on a cluster. It cannot change the result.
 *
 * {@snippet :
 * Scheduler streams = batches -> batches.limit(10_000).split(64).parallelStream()
 *         .map(Batches::run)
 *         .reduce(Tally::followedBy)
 *         .orElseThrow();
 * }
 */
@FunctionalInterface
public interface Scheduler {
    /**
     * Computes the batches, or as many of the first ones as the scheduler chooses. Between calls, the simulation
     * reports progress, saves its checkpoint and checks for cancellation. It then offers the remaining batches.
     *
     * @param batches the batches that may be computed in this call
     * @return the tally of {@code batches}, or of a {@linkplain Batches#limit leading part} of them
     */
    Tally run(Batches batches);
}
