package dev.ransu.montecarlo;

import java.io.Serial;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;

/**
 * Consecutive batches of a run, with all that is needed to compute them in any process: the work that a {@link
 * Scheduler} shares out. Immutable and never empty. The serialized form is for use within one release.
 */
public final class Batches implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    /** The run that these batches belong to. */
    final JobDefinition job;
    /** The index of the first batch. */
    final long first;
    /** The number of batches. */
    private final long count;

    /** The stage that all these batches are in. */
    private final Stage stage;

    Batches(JobDefinition job, Stage stage, long first, long count) {
        this.job = job;
        this.stage = stage;
        this.first = first;
        this.count = count;
    }

    /** {@return the number of batches} */
    public long count() {
        return count;
    }

    /**
     * {@return the first {@code maximum} of these batches, or all of them if there are fewer}
     *
     * @param maximum the greatest number of batches to keep, at least 1
     * @throws IllegalArgumentException if {@code maximum} is below 1
     */
    public Batches limit(long maximum) {
        if (maximum < 1) {
            throw new IllegalArgumentException("the limit must be at least 1, not " + maximum);
        }
        return new Batches(job, stage, first, Math.min(count, maximum));
    }

    /**
     * {@return these batches cut into nearly equal parts, in order}
     *
     * @param parts the number of parts, at least 1; there are fewer if there are fewer batches
     * @throws IllegalArgumentException if {@code parts} is below 1
     */
    public List<Batches> split(int parts) {
        if (parts < 1) {
            throw new IllegalArgumentException("the number of parts must be at least 1, not " + parts);
        }
        long each = count / parts;
        long longer = count % parts;
        return IntStream.range(0, (int) Math.min(parts, count))
                .mapToObj(i ->
                        new Batches(job, stage, first + i * each + Math.min(i, longer), i < longer ? each + 1 : each))
                .toList();
    }

    /**
     * Computes the batches on the calling thread.
     *
     * @return their tally
     * @throws CancellationException if the thread is interrupted; its interrupt flag stays set
     * @throws ArithmeticException if the kernel writes a value that is not finite
     */
    public Tally run() {
        Worker worker = newWorker();
        Tally tally = worker.run(first);
        for (long i = 1; i < count; i++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("interrupted");
            }
            tally = tally.followedBy(worker.run(first + i));
        }
        return tally.adding(worker.distributions());
    }

    Worker newWorker() {
        return new Worker(job, stage);
    }

    @Override
    public String toString() {
        return "batches [" + first + ", " + (first + count) + ")";
    }
}
