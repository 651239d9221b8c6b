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
     * Computes the batches, or as many of the leading ones as suits it. The runner reports progress, saves its
     * checkpoint and looks for cancellation between calls, and then offers what is left.
     *
     * @param batches the work on offer
     * @return the tally of {@code batches}, or of a {@linkplain Batches#limit leading part} of them
     */
    Tally run(Batches batches);
}
