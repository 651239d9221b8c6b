package dev.ransu.montecarlo;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The merged statistics of consecutive batches. In a {@link Tally}, {@code batches} is a power of two that divides
 * {@code first}.
 *
 * @param first the index of the first batch
 * @param batches the number of batches
 * @param samples the statistics of their samples
 * @param pairs those of the means of their antithetic pairs, if the errors come from those
 * @param replicates the means of each replicate, in a quasi run
 */
record Subtree(
        long first,
        long batches,
        Statistics samples,
        @Nullable Statistics pairs,
        @Nullable Replicates replicates) implements Serializable {

    /**
     * Merges the subtrees from right to left, which gives the root of the binary tree with its missing leaves omitted.
     */
    static Subtree rootOf(List<Subtree> subtrees) {
        return subtrees.reversed().stream()
                .reduce((right, left) -> left.followedBy(right))
                .orElseThrow();
    }

    long end() {
        return first + batches;
    }

    boolean isLeftSiblingOf(Subtree next) {
        return batches == next.batches && (first & batches) == 0;
    }

    Subtree followedBy(Subtree next) {
        return new Subtree(
                first,
                batches + next.batches,
                samples.followedBy(next.samples),
                pairs == null ? null : pairs.followedBy(requireNonNull(next.pairs)),
                replicates == null ? null : replicates.followedBy(requireNonNull(next.replicates)));
    }

    Subtree with(Shape shape) {
        return new Subtree(first, batches, new Statistics(moments(), shape, samples.correlations()), pairs, replicates);
    }

    Moments moments() {
        return samples.moments();
    }

    /** The statistics that tell whether the tails have been seen: those of the pairs if there are any. */
    Statistics units() {
        return pairs == null ? samples : pairs;
    }

    boolean knowsVariance(int output) {
        return units().keptShape().knowsVariance(output, units().moments().samples());
    }
}
