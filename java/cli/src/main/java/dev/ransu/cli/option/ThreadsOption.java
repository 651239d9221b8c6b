package dev.ransu.cli.option;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --threads} option. */
public final class ThreadsOption {
    private static final int MAX = 1024;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads work, 1 to " + MAX + ". The output does not depend on it.")
    private @Nullable Integer count;

    /** The number of threads asked for, or that of the processors. */
    public int count() {
        return countOr(Runtime.getRuntime().availableProcessors());
    }

    /** The number of threads asked for, or {@code fallback}. */
    public int countOr(int fallback) {
        if (count == null) {
            return fallback;
        }
        if (count < 1 || count > MAX) {
            throw new IllegalArgumentException("--threads must be from 1 to " + MAX + ", not " + count);
        }
        return count;
    }
}
