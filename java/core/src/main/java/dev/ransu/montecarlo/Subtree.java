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
 * @param moments the means and squared deviations of their samples
 * @param shape their skewness and kurtosis, or null if the job keeps only moments
 */
record Subtree(
        long first, long batches, Moments moments, @Nullable Shape shape) implements Serializable {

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
        Moments both = moments.followedBy(next.moments);
        Shape shapeOfBoth = null;
        if (shape != null && next.shape != null) {
            shapeOfBoth = new Shape(both.outputs());
            shapeOfBoth.add(shape, moments, both);
            shapeOfBoth.add(next.shape, next.moments, both);
        }
        return new Subtree(first, batches + next.batches, both, shapeOfBoth);
    }

    Subtree with(Shape newShape) {
        return new Subtree(first, batches, moments, newShape);
    }

    Shape keptShape() {
        return requireNonNull(shape);
    }

    boolean knowsVariance(int output) {
        return keptShape().knowsVariance(output, moments.samples());
    }
}
