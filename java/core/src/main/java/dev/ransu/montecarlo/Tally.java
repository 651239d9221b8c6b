package dev.ransu.montecarlo;

import java.io.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * The statistics of consecutive batches, as a {@link Scheduler} passes them around. Immutable.
 *
 * <p>Batches are merged in a binary tree that their indices fix, and a tally holds the largest complete subtrees of its
 * range. So joining tallies gives the same bits however the range was cut and in whatever grouping, and a tally of n
 * batches has at most about 2 log2 n entries for each output. The serialized form is for use within one release.
 */
public final class Tally implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    /** The merged batches from {@code first}, a multiple of {@code batches}, which is a power of two. */
    record Subtree(long first, long batches, Moments moments) implements Serializable {
        boolean isLeftSiblingOf(Subtree next) {
            return batches == next.batches && (first & batches) == 0;
        }
    }

    /** In the order of their batches; never empty. */
    private final Subtree[] subtrees;

    Tally(List<Subtree> subtrees) {
        this.subtrees = subtrees.toArray(new Subtree[0]);
    }

    /**
     * {@return the tally of this one's batches and those of the next}
     *
     * @param next a tally from the same run that begins where this one ends
     * @throws IllegalArgumentException if there is a gap or an overlap
     */
    public Tally followedBy(Tally next) {
        if (next.first() != end()) {
            throw new IllegalArgumentException(this + " cannot be followed by " + next);
        }
        List<Subtree> joined = new ArrayList<>(subtrees());
        for (Subtree subtree : next.subtrees) {
            Subtree right = subtree;
            while (!joined.isEmpty() && joined.getLast().isLeftSiblingOf(right)) {
                Subtree left = joined.removeLast();
                right = new Subtree(left.first, 2 * left.batches, left.moments.followedBy(right.moments));
            }
            joined.add(right);
        }
        return new Tally(joined);
    }

    long first() {
        return subtrees[0].first;
    }

    long end() {
        Subtree last = subtrees[subtrees.length - 1];
        return last.first + last.batches;
    }

    List<Subtree> subtrees() {
        return List.of(subtrees);
    }

    /** Merges from the right, which is the root of the tree once its missing leaves are left out. */
    Result result() {
        Moments total = subtrees[subtrees.length - 1].moments;
        for (int i = subtrees.length - 2; i >= 0; i--) {
            total = subtrees[i].moments.followedBy(total);
        }
        return new Result(total);
    }

    @Override
    public String toString() {
        return "the tally of batches [" + first() + ", " + end() + ")";
    }
}
