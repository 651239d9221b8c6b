package dev.ransu;

import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/**
 * The threads that a parallel call may use. The result never depends on them.
 *
 * <p>The calling thread is one of the workers, so a call finishes even on a busy executor. It returns only when no
 * worker is still writing. A worker's failure is rethrown to the caller. An interrupt ends the call with
 * {@link java.util.concurrent.CancellationException} and leaves the interrupt flag set.
 */
public final class Threads {
    private static final int MAX_COUNT = 4096;

    // Idle threads end after a minute, and never keep the JVM alive.
    private static final Executor SHARED = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("ransu-", 1).factory());

    private final Executor executor;
    private final int count;

    private Threads(Executor executor, int count) {
        this.executor = executor;
        this.count = count;
    }

    /** {@return one thread for each available processor, from a shared pool} */
    public static Threads all() {
        return of(Math.min(MAX_COUNT, Runtime.getRuntime().availableProcessors()));
    }

    /**
     * {@return up to {@code count} threads: the caller, and the rest from a shared pool}
     *
     * @param count the greatest number of threads that work at once, from 1 to 4096
     * @throws IllegalArgumentException if {@code count} is out of range
     */
    public static Threads of(int count) {
        return on(SHARED, count);
    }

    /**
     * {@return up to {@code count} threads: the caller, and the rest from an executor}
     *
     * @param executor runs the workers other than the caller; Ransu never shuts it down
     * @param count the greatest number of threads that work at once, from 1 to 4096
     * @throws IllegalArgumentException if {@code count} is out of range
     */
    public static Threads on(Executor executor, int count) {
        if (count < 1 || count > MAX_COUNT) {
            throw new IllegalArgumentException("the thread count must be 1 to " + MAX_COUNT + ", not " + count);
        }
        return new Threads(Objects.requireNonNull(executor, "executor"), count);
    }

    /** {@return the greatest number of threads that work at once, including the caller} */
    public int count() {
        return count;
    }

    /** {@return the executor that runs the workers other than the caller} */
    public Executor executor() {
        return executor;
    }

    @Override
    public String toString() {
        return "Threads[" + count + "]";
    }
}
