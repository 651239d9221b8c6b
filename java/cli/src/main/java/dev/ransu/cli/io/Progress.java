package dev.ransu.cli.io;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** A progress bar on one line of standard error, wiped when the work ends. Any thread may advance it. */
public final class Progress implements AutoCloseable {
    private static final long FIRST_NANOS = 500_000_000;
    private static final long REPEAT_NANOS = 100_000_000;
    private static final int CELLS = 30;

    private final PrintWriter err;
    private final BooleanSupplier watched;
    private final String label;
    private final long total;
    private final LongSupplier clock;
    private final long start;
    private long dueNanos = FIRST_NANOS;
    private long done;
    private int widthShown;

    Progress(PrintWriter err, BooleanSupplier watched, String label, long total, LongSupplier clock) {
        this.err = err;
        this.watched = watched;
        this.label = label;
        this.total = total;
        this.clock = clock;
        this.start = clock.getAsLong();
    }

    /** Counts {@code steps} more as done. */
    public synchronized void advance(long steps) {
        done += steps;
        long elapsed = clock.getAsLong() - start;
        if (elapsed < dueNanos || done == 0 || total <= 0) {
            return;
        }
        // Asked this late because the answer takes a native call, which short runs are spared.
        if (widthShown == 0 && !watched.getAsBoolean()) {
            dueNanos = Long.MAX_VALUE;
            return;
        }
        dueNanos = elapsed + REPEAT_NANOS;
        double share = Math.min(1, (double) done / total);
        long secondsLeft = Math.round(elapsed / 1e9 * (1 - share) / share);
        int cells = (int) (share * CELLS);
        show(String.format(
                Locale.ROOT,
                "%s [%s%s] %3d%%  %d:%02d left",
                label,
                "#".repeat(cells),
                "-".repeat(CELLS - cells),
                (int) (share * 100),
                secondsLeft / 60,
                secondsLeft % 60));
    }

    @Override
    public synchronized void close() {
        if (widthShown > 0) {
            show("");
        }
    }

    private void show(String line) {
        err.print(line + " ".repeat(Math.max(0, widthShown - line.length())) + "\r");
        err.flush();
        widthShown = line.length();
    }
}
