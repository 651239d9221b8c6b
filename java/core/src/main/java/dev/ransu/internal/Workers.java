package dev.ransu.internal;

import dev.ransu.Threads;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs the numbered parts of a job on several threads, with the guarantees that {@link Threads} documents. The caller and
 * the helper threads each claim the lowest unclaimed part, until none is left.
 */
public final class Workers {
    /** One part of a job. */
    @FunctionalInterface
    public interface Task {
        /** Does one part. A part that takes long should call {@code workers.stopIfCancelled()} at intervals. */
        void run(long part, Workers workers);
    }

    /** Does {@code count} items of a job, from index {@code first}. */
    @FunctionalInterface
    public interface Range {
        void run(long first, int count);
    }

    private final Thread caller = Thread.currentThread();
    private final AtomicLong nextPart = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    // Each thread at work is a registered party. The phaser terminates when the last one deregisters, so a helper
    // that the executor starts after that cannot register, and does nothing.
    private final Phaser working = new Phaser(1);
    private final long parts;
    private final Task task;

    private Workers(long parts, Task task) {
        this.parts = parts;
        this.task = task;
    }

    /** Runs parts 0 to {@code parts - 1}, and throws the first failure once every worker has stopped. */
    public static void run(Threads threads, long parts, Task task) {
        new Workers(parts, task).runOn(threads);
    }

    /** Cuts a job's items into parts. The last also takes the remainder, so no thread is woken for less than a whole part. */
    public static void runInRanges(Threads threads, long items, int partItems, Range range) {
        long parts = Math.max(1, items / partItems);
        run(Objects.requireNonNull(threads, "threads"), parts, (index, _) -> {
            long first = index * partItems;
            range.run(first, index == parts - 1 ? (int) (items - first) : partItems);
        });
    }

    /** Throws {@link CancellationException} if a part has failed, or the caller or this thread has been interrupted. */
    public void stopIfCancelled() {
        if (failure.get() != null
                || caller.isInterrupted()
                || Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }

    private void runOn(Threads threads) {
        try {
            for (int i = 1; i < Math.min(parts, threads.count()); i++) {
                threads.executor().execute(this::help);
            }
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
        }
        work();
        working.awaitAdvance(working.arriveAndDeregister());
        switch (failure.get()) {
            case null -> stopIfCancelled();
            case RuntimeException e -> throw e;
            case Error e -> throw e;
            case Throwable e -> throw new UndeclaredThrowableException(e);
        }
    }

    private void help() {
        if (working.register() >= 0) {
            work();
            working.arriveAndDeregister();
        }
    }

    private void work() {
        try {
            for (long part; (part = nextPart.getAndIncrement()) < parts; ) {
                stopIfCancelled();
                task.run(part, this);
            }
        } catch (Throwable e) {
            failure.compareAndSet(null, e);
        }
    }
}
