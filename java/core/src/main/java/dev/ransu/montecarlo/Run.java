package dev.ransu.montecarlo;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run under way: offers rounds of batches to a scheduler and, between them, saves, reports and decides to stop. */
final class Run implements AutoCloseable {
    private final Job job;
    private final Target target;
    private final @Nullable Checkpoint checkpoint;

    /** Of the full batches so far. A short last batch is never saved, so that a later run can ask for more samples. */
    private @Nullable Tally tally;

    private long savedBatches;
    private long savedAtNanos;

    Run(Job job, Target target, @Nullable Checkpoint checkpoint) {
        this.job = job;
        this.target = target;
        this.checkpoint = checkpoint;
        if (checkpoint != null) {
            List<Tally.Subtree> saved = checkpoint.load(job, target);
            if (saved.isEmpty()) {
                checkpoint.save(job, target, saved); // finds an unwritable place before any work is done
            } else {
                tally = new Tally(saved);
            }
        }
        savedBatches = batchesDone();
        savedAtNanos = System.nanoTime();
    }

    Result finish(Scheduler scheduler, Consumer<? super Result> progress, BooleanSupplier cancelled) {
        Tally all = tally;
        while (all == null || !isFinished(all)) {
            if (Thread.currentThread().isInterrupted() || cancelled.getAsBoolean()) {
                throw new CancellationException("the run was cancelled after " + batchesDone() + " batches");
            }
            Tally round = runRound(scheduler);
            all = all == null ? round : all.followedBy(round);
            if (all.end() <= job.fullBatches()) {
                tally = all;
            }
            if (checkpoint != null && sinceSaved().compareTo(checkpoint.interval()) >= 0) {
                save();
            }
            progress.accept(all.result());
        }
        return all.result();
    }

    private boolean isFinished(Tally all) {
        return all.end() == job.batches() || target.stopsAt(all.end(), all.result());
    }

    private Tally runRound(Scheduler scheduler) {
        long first = batchesDone();
        long end = first == job.fullBatches() ? job.batches() : Math.min(job.fullBatches(), target.nextTest(first));
        Batches offered = new Batches(job, first, end - first);
        Tally round = scheduler.run(offered);
        if (round.first() != first || round.end() > end) {
            throw new IllegalStateException("the scheduler was offered " + offered + " and returned " + round);
        }
        return round;
    }

    private long batchesDone() {
        return tally == null ? 0 : tally.end();
    }

    private Duration sinceSaved() {
        return Duration.ofNanos(System.nanoTime() - savedAtNanos);
    }

    private void save() {
        if (checkpoint != null && tally != null && tally.end() > savedBatches) {
            checkpoint.save(job, target, tally.subtrees());
            savedBatches = tally.end();
            savedAtNanos = System.nanoTime();
        }
    }

    /** Keeps the finished rounds, however the run ended. */
    @Override
    public void close() {
        save();
    }
}
