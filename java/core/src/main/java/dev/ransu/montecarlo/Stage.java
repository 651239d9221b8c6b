package dev.ransu.montecarlo;

import dev.ransu.internal.summary.Bins;
import dev.ransu.internal.summary.Summary;
import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A range of batches whose distributions are gathered in the same bins. Those come from the batches before, so a round
 * never crosses the end of a stage. See {@link Summary}.
 *
 * @param end the index of the first batch after this stage
 * @param bins one for each distribution; in the first stage they are null
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built, and never handed to a caller
record Stage(long end, @Nullable Bins[] bins) implements Serializable {
    /** The only stage of a run that keeps no distribution. */
    static final Stage NONE = new Stage(Long.MAX_VALUE, new Bins[0]);

    static Stage first(JobDefinition job) {
        int distributions = job.keeping().distributions().length;
        return distributions == 0 ? NONE : new Stage(Summary.endOfStage(0, job.batchSize()), new Bins[distributions]);
    }

    /** The stage of the batch that follows a tally of the first batches: this one or a later one. */
    Stage after(Tally done, JobDefinition job) {
        if (done.end() < end) {
            return this;
        }
        int number = Summary.stageOf(done.end(), job.batchSize());
        return new Stage(
                Summary.endOfStage(number, job.batchSize()),
                Arrays.stream(done.distributions())
                        .map(summary -> summary.binsOf(number))
                        .toArray(Bins[]::new));
    }
}
