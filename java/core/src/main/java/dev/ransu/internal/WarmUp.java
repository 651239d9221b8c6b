package dev.ransu.internal;

import dev.ransu.Backend;
import dev.ransu.internal.backend.BackgroundThread;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjIntConsumer;

/**
 * Brings one kernel of the default backend up to speed, while fills carry on in scalar Java. Loading the C library takes
 * a tenth of a second or more, and a Vector API kernel is many times slower than scalar code until C2 has compiled it.
 *
 * <p>Once the definition has done enough work to suggest that more will follow, a background thread finds the default
 * backend and rehearses its kernel: one in C for some thousands of calls, and one on the Vector API until it keeps up
 * with the definition. Fills switch at their next block.
 */
public final class WarmUp {
    /** A program that does less work than this would end before a warm-up, which would only compete with it. */
    private static final long NANOS_BEFORE_START = 5_000_000L;

    /** A kernel that has not kept up by then is left until the definition has done much more work. */
    private static final long NANOS_TO_REHEARSE = 10_000_000_000L;

    private static final long NANOS_BEFORE_RETRY = 6 * NANOS_TO_REHEARSE;

    // The values in a rehearsed call. The long one reaches every loop of a kernel, and both leave a partial vector.
    private static final int LONG_CALL = 4110;
    private static final int SHORT_CALL = 78;

    /** C2 inlines a downcall well only if it has been made thousands of times before its caller is compiled. */
    private static final int SHORT_DOWNCALLS = 6000;

    /** Earlier rounds would compare the kernel with a definition that is not compiled either. */
    private static final int FEWEST_ROUNDS = 20;

    /** Allows for a kernel that leaves its work to the definition, as some do on narrow vectors. */
    private static final double TOLERANCE = 1.25;

    /** One each for the program, the rehearsal and the compiler. With fewer, the rehearsal rests half the time. */
    private static final int CORES_TO_SHARE = 3;

    /** Warm-ups take turns, so that together they use one core. */
    private static final Object TURN = new Object();

    private volatile Backend ready = Backend.SCALAR;
    private volatile boolean started;

    // Threads that race may lose a count, which only delays the start.
    private long nanosUntilStart = NANOS_BEFORE_START;

    /** The default backend if its kernel is ready, and otherwise the scalar one. */
    Backend ready() {
        return ready;
    }

    /** As {@link #ready()}, and counts a block of work towards the start. */
    Backend backendFor(Operation<?> operation, long nanos) {
        if (!started) {
            nanosUntilStart -= nanos;
            if (nanosUntilStart < 0) {
                start(operation);
            }
        }
        return ready;
    }

    private synchronized void start(Operation<?> operation) {
        if (!started) {
            started = true;
            BackgroundThread.start(new Task(operation));
        }
    }

    private <K> void warmUp(Operation<K> operation) {
        Leaf<K> leaf = operation.leaf();
        if (!leaf.hasKernels()) {
            return;
        }
        Backend backend = Backend.preferred();
        Backend runsOn = leaf.runsOn(backend);
        if (runsOn == Backend.SCALAR) {
            return;
        }
        K kernel = leaf.on(backend);
        ObjIntConsumer<K> rehearsal = operation.rehearsal(LONG_CALL);
        if (runsOn == Backend.NATIVE) {
            for (int call = 0; call < SHORT_DOWNCALLS; call++) {
                rehearsal.accept(kernel, SHORT_CALL);
            }
            ready = backend;
        } else if (keepsUp(rehearsal, operation.definition(), kernel)) {
            ready = backend;
        } else {
            nanosUntilStart = NANOS_BEFORE_RETRY;
            started = false;
        }
    }

    private static <K> boolean keepsUp(ObjIntConsumer<K> rehearsal, K definition, K kernel) {
        long start = System.nanoTime();
        long fastestDefinition = Long.MAX_VALUE;
        for (int round = 1; System.nanoTime() - start < NANOS_TO_REHEARSE; round++) {
            fastestDefinition = Math.min(fastestDefinition, time(rehearsal, definition));
            long nanos = time(rehearsal, kernel);
            if (nanos <= TOLERANCE * fastestDefinition && round >= FEWEST_ROUNDS) {
                return true;
            }
            if (Runtime.getRuntime().availableProcessors() < CORES_TO_SHARE) {
                LockSupport.parkNanos(nanos);
            }
        }
        return false;
    }

    private static <K> long time(ObjIntConsumer<K> rehearsal, K kernel) {
        long start = System.nanoTime();
        rehearsal.accept(kernel, LONG_CALL);
        return System.nanoTime() - start;
    }

    /** Not a lambda, which the fill's own thread would have to link. */
    private final class Task implements Runnable {
        private final Operation<?> operation;

        Task(Operation<?> operation) {
            this.operation = operation;
        }

        @Override
        public void run() {
            synchronized (TURN) {
                warmUp(operation);
            }
        }
    }
}
