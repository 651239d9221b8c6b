package dev.ransu.montecarlo;

import static java.util.Objects.requireNonNull;

import dev.ransu.internal.summary.Summary;
import java.io.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** In the order of their batches; never empty. */
    private final Subtree[] subtrees;

    /** Null unless the job keeps them. */
    private final @Nullable Witnesses witnesses;

    /** One for each output whose distribution is kept. */
    private final Summary[] distributions;

    Tally(List<Subtree> subtrees, @Nullable Witnesses witnesses, Summary[] distributions) {
        this.subtrees = subtrees.toArray(new Subtree[0]);
        this.witnesses = witnesses;
        this.distributions = distributions;
    }

    /**
     * {@return the tally of this one's batches and those of the next}
     *
     * @param next a tally from the same run that begins where this one ends
     * @throws IllegalArgumentException if {@code next} does not begin where this tally ends
     */
    public Tally followedBy(Tally next) {
        if (next.first() != end()) {
            throw new IllegalArgumentException(this + " cannot be followed by " + next);
        }
        List<Subtree> joined = new ArrayList<>(subtrees());
        Witnesses kept = witnesses == null ? null : witnesses.followedBy(next.witnesses());
        for (Subtree subtree : next.subtrees) {
            Subtree right = subtree;
            while (!joined.isEmpty() && joined.getLast().isLeftSiblingOf(right)) {
                right = joined.removeLast().followedBy(right);
                kept = kept == null ? null : kept.noting(right);
            }
            joined.add(right);
        }
        return new Tally(joined, kept, distributions).adding(next.distributions);
    }

    /** Adds to the distributions, whose samples may be merged in any grouping, and so are gathered apart. */
    Tally adding(Summary[] more) {
        if (more.length == 0) {
            return this;
        }
        Summary[] both = new Summary[more.length];
        Arrays.setAll(both, i -> distributions.length == 0 ? more[i] : distributions[i].followedBy(more[i]));
        return new Tally(subtrees(), witnesses, both);
    }

    long first() {
        return subtrees[0].first();
    }

    long end() {
        return subtrees[subtrees.length - 1].end();
    }

    List<Subtree> subtrees() {
        return List.of(subtrees);
    }

    Witnesses witnesses() {
        return requireNonNull(witnesses);
    }

    Subtree root() {
        return Subtree.rootOf(subtrees());
    }

    Summary[] distributions() {
        return distributions;
    }

    Result result(JobDefinition job) {
        return resultOf(root(), job);
    }

    /** The means are those of the subtree, and the distributions those of the whole tally. */
    Result resultOf(Subtree subtree, JobDefinition job) {
        return new Result(subtree, new Distributions(job.keeping().distributions(), distributions, job.sampling()));
    }

    @Override
    public String toString() {
        return "the tally of batches [" + first() + ", " + end() + ")";
    }
}
