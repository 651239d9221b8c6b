package dev.ransu.internal.backend;

import java.util.concurrent.CancellationException;

/** A daemon thread for work that a program can do without. It ends with its task, and never fails the program. */
public final class BackgroundThread extends Thread {
    private final Runnable task;

    private BackgroundThread(Runnable task) {
        super(null, null, "ransu-warm-up", 0, /* inheritInheritableThreadLocals= */ false);
        this.task = task;
        setDaemon(true);
    }

    public static void start(Runnable task) {
        try {
            new BackgroundThread(task).start();
        } catch (OutOfMemoryError _) {
            // The process may have no more threads.
        }
    }

    @Override
    public void run() {
        try {
            task.run();
        } catch (CancellationException | LinkageError | OutOfMemoryError _) {
            // The JVM is exiting, Ransu's class loader has been closed, or the program needs all the memory.
        }
    }
}
