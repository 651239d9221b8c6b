package dev.ransu.montecarlo;

import java.io.UncheckedIOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Manages one run's checkpoint: resumes from it, and saves to it periodically and at the end. */
final class Saver implements AutoCloseable {
    private final Checkpoint checkpoint;
    private final JobDefinition job;
    private final CheckpointFormat format;
    private final CheckpointFile file;

    /** Work that the file does not hold yet. */
    private @Nullable Tally unsaved;

    private long savedAtNanos;

    Saver(Checkpoint checkpoint, JobDefinition job, Target target) {
        this.checkpoint = checkpoint;
        this.job = job;
        this.format = new CheckpointFormat(checkpoint, job, target);
        this.file = new CheckpointFile(checkpoint.file());
    }

    /** Returns the saved work after checking that it belongs to this job, or null if there is none. */
    @Nullable
    Tally resume() {
        CheckpointFormat.Contents saved = format.decode(file.read(CheckpointFormat.MAGIC));
        Tally tally = null;
        if (saved.witnesses() != null) {
            new KernelCheck(
                            checkpoint,
                            job.inBatchesOf(saved.batchSize()),
                            saved.tally().root())
                    .check(saved.witnesses());
            // Smaller batches are those of a short quasi run, whose samples all lie in this run's first round.
            tally = saved.batchSize() == job.batchSize() ? saved.tally() : null;
        } else if (!saved.subtrees().isEmpty()) {
            tally = Migration.ofVersion1(checkpoint, job, saved.subtrees());
        } else {
            file.replace(format.encode(null)); // fails before any work is done if the file cannot be written
        }
        savedAtNanos = System.nanoTime();
        return tally;
    }

    void checkWritable() {
        file.checkWritable();
    }

    /** Takes the tally of the full batches so far, for the next save. */
    void update(Tally tally) {
        unsaved = tally;
    }

    void saveIfDue() {
        if (Duration.ofNanos(System.nanoTime() - savedAtNanos).compareTo(checkpoint.interval()) >= 0) {
            save();
        }
    }

    private void save() {
        if (unsaved != null) {
            file.replace(format.encode(unsaved));
            unsaved = null;
            savedAtNanos = System.nanoTime();
        }
    }

    /**
     * Saves the finished rounds, however the run ended. A failure is only logged, as throwing would lose the result
     * too.
     */
    @Override
    public void close() {
        try (file) {
            save();
        } catch (UncheckedIOException e) {
            System.getLogger(MonteCarlo.class.getName())
                    .log(System.Logger.Level.WARNING, "The last batches were not saved: " + e.getMessage());
        }
    }
}
