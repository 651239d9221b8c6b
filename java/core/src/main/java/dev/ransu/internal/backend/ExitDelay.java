package dev.ransu.internal.backend;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;

/** Makes a JVM that starts to exit wait until this is closed. */
final class ExitDelay implements AutoCloseable {
    private final Semaphore closed = new Semaphore(0);
    private final Thread hook = new Thread(closed::acquireUninterruptibly, "ransu-exit-delay");

    /**
     * If the JVM is already exiting, a {@link BackgroundThread} gets a {@link CancellationException}. Any other thread
     * goes on, since it may be a shutdown hook, for which the JVM waits anyway.
     */
    ExitDelay() {
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            if (Thread.currentThread() instanceof BackgroundThread) {
                throw new CancellationException(exiting.getMessage());
            }
        }
    }

    @Override
    public void close() {
        closed.release();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            // The JVM is exiting, and the hook has been released.
        }
    }
}
