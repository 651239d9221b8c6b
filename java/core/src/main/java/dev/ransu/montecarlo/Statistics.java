package dev.ransu.montecarlo;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The moments of some values of each output, up to the order that a job keeps.
 *
 * @param moments the means and squared deviations
 * @param shape the skewness and kurtosis, or null if the job keeps only moments
 * @param correlations null if some of the values are from a version 1 checkpoint
 */
record Statistics(
        Moments moments, @Nullable Shape shape, @Nullable Correlations correlations) implements Serializable {

    static Statistics of(double[][] outputs, long batch, Keeping keeping) {
        Moments moments = Moments.of(outputs, batch);
        Shape shape = keeping.detail() == Keeping.Detail.MOMENTS ? null : Shape.of(outputs, moments);
        return new Statistics(moments, shape, Correlations.of(keeping.covariances(), outputs, moments));
    }

    /** Takes the replicates' values of some quantities, and keeps everything. */
    static Statistics ofReplicates(double[]... quantities) {
        Moments moments = Moments.of(quantities, 0);
        Correlations correlations = Correlations.of(OutputPairs.among(quantities.length), quantities, moments);
        return new Statistics(moments, Shape.of(quantities, moments), correlations);
    }

    Statistics followedBy(Statistics next) {
        Moments both = moments.followedBy(next.moments);
        Shape shapeOfBoth = null;
        if (shape != null && next.shape != null) {
            shapeOfBoth = new Shape(both.outputs());
            shapeOfBoth.add(shape, moments, both);
            shapeOfBoth.add(next.shape, next.moments, both);
        }
        Correlations correlationsOfBoth = correlations == null || next.correlations == null
                ? null
                : correlations.followedBy(moments, next.correlations, next.moments, both);
        return new Statistics(both, shapeOfBoth, correlationsOfBoth);
    }

    Statistics withoutShape() {
        return new Statistics(moments, null, correlations);
    }

    Shape keptShape() {
        return requireNonNull(shape);
    }

    /** It is 0 if either output is constant. */
    double correlation(int first, int second) {
        if (first == second) {
            return moments.hasSpread(first) ? 1 : 0;
        }
        if (correlations == null) {
            throw new IllegalStateException(
                    "no covariances are known, since this result, or the checkpoint that its run"
                            + " resumed from, was saved by Ransu 0.1.0: run it afresh");
        }
        return correlations.between(first, second);
    }
}
