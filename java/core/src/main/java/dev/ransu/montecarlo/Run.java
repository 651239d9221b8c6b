package dev.ransu.montecarlo;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run under way: offers rounds of batches to a scheduler and, between them, saves, reports and decides to stop. */
record Run(JobDefinition job, Target target, @Nullable Saver saver) {

    Result finish(Scheduler scheduler, Consumer<? super Result> progress, BooleanSupplier cancelled) {
        Tally tally = saver == null ? null : saver.resume();
        boolean finished = tally != null && isFinished(tally);
        Stage stage = Stage.first(job);
        while (tally == null || !finished) {
            long done = tally == null ? 0 : tally.end();
            if (Thread.currentThread().isInterrupted() || cancelled.getAsBoolean()) {
                throw new CancellationException("the run was cancelled after " + done + " batches");
            }
            // A short last batch is never saved, so that a later run can ask for more samples.
            Saver roundSaver = done < job.fullBatches() ? saver : null;
            if (roundSaver != null) {
                roundSaver.checkWritable();
            }
            stage = tally == null ? stage : stage.after(tally, job);
            Tally round = runRound(scheduler, stage, done);
            tally = tally == null ? round : tally.followedBy(round);
            finished = isFinished(tally);
            if (roundSaver != null) {
                roundSaver.update(tally);
                if (tally.end() < job.fullBatches() && !finished) { // otherwise Saver.close saves it
                    roundSaver.saveIfDue();
                }
            }
            progress.accept(tally.result(job));
        }
        return tally.result(job);
    }

    private boolean isFinished(Tally tally) {
        return tally.end() == job.batches() || target.stopsAt(tally, job);
    }

    private Tally runRound(Scheduler scheduler, Stage stage, long first) {
        long pause = Math.min(target.nextTest(first, job), stage.end());
        long end = first == job.fullBatches() ? job.batches() : Math.min(job.fullBatches(), pause);
        Batches offered = new Batches(job, stage, first, end - first);
        Tally round = scheduler.run(offered);
        if (round.first() != first || round.end() > end) {
            throw new IllegalStateException("the scheduler was offered " + offered + " and returned " + round);
        }
        return round;
    }
}
