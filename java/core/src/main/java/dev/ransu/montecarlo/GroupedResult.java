package dev.ransu.montecarlo;

import java.io.Serial;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The serialized form of a {@link Result} whose errors come from pairs or replicates. 0.1.0 would skip those fields of a
 * {@code Result} and report the wrong errors, but it refuses a class that it does not have.
 *
 * @param moments those of all the samples
 * @param correlations those between the outputs
 * @param pairs null unless the run is antithetic
 * @param replicates null unless it is quasi
 * @param distributions those that the run kept
 */
record GroupedResult(
        Moments moments,
        @Nullable Correlations correlations,
        @Nullable Statistics pairs,
        @Nullable Replicates replicates,
        Distributions distributions)
        implements Serializable {

    @Serial
    private Object readResolve() {
        return new Result(this);
    }
}
