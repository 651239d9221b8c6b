package dev.ransu.montecarlo;

import dev.ransu.Threads;
import dev.ransu.internal.Workers;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/** Computes batches on local threads, in rounds short enough for progress reports and cancellation. */
record ThreadScheduler(Threads threads) implements Scheduler {
    private static final long ROUND_NANOS = Duration.ofMillis(100).toNanos();
    /** Threads wait for each other at the end of a wave, so each gets several batches even when batches are slow. */
    private static final int MIN_BATCHES_PER_THREAD = 4;

    private static final int MAX_BATCHES_PER_THREAD = 256;
    /** Bounds the memory of a wave whose batches have many outputs or covariances. */
    private static final int MAX_STATISTICS_PER_THREAD = MIN_BATCHES_PER_THREAD * MonteCarlo.MAX_OUTPUTS;

    @Override
    public Tally run(Batches batches) {
        long deadline = System.nanoTime() + ROUND_NANOS;
        long end = batches.first + batches.count();
        Tally tally = wave(batches, batches.first, end, deadline);
        while (tally.end() < end && System.nanoTime() - deadline < 0) {
            tally = tally.followedBy(wave(batches, tally.end(), end, deadline));
        }
        return tally;
    }

    /**
     * Runs one parallel pass over the batches from {@code first}, until the deadline or the limit on a wave's size.
     * Threads claim batches in order and finish each one that they claim, so the completed range has no gaps.
     */
    private Tally wave(Batches batches, long first, long end, long deadline) {
        int perThread = Math.min(
                MAX_BATCHES_PER_THREAD,
                Math.max(MIN_BATCHES_PER_THREAD, MAX_STATISTICS_PER_THREAD / batches.job.statistics()));
        Tally[] done = new Tally[(int) Math.min(end - first, (long) perThread * threads.count())];
        int least = threads.count() == 1 ? 1 : MIN_BATCHES_PER_THREAD * threads.count();
        AtomicInteger claimed = new AtomicInteger();
        Worker[] team = new Worker[Math.min(threads.count(), done.length)];
        Arrays.setAll(team, _ -> batches.newWorker());
        Workers.run(threads, team.length, (member, workers) -> {
            while (claimed.get() < least || System.nanoTime() - deadline < 0) {
                workers.stopIfCancelled();
                int slot = claimed.getAndIncrement();
                if (slot >= done.length) {
                    return;
                }
                done[slot] = team[(int) member].run(first + slot);
            }
        });
        Tally tally = Arrays.stream(done)
                .takeWhile(Objects::nonNull)
                .reduce(Tally::followedBy)
                .orElseThrow();
        for (Worker worker : team) {
            tally = tally.adding(worker.distributions());
        }
        return tally;
    }
}
