package dev.ransu.bench;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** The settings that all benchmarks share. With one operation a value, scores are billions of values a second. */
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(NANOSECONDS)
// A small young generation is touched whole during warm-up, so no iteration pays for first page faults.
@Fork(value = 1, jvmArgsPrepend = "-Xmn32m")
@Warmup(iterations = 3, time = 400, timeUnit = MILLISECONDS)
@Measurement(iterations = 10, time = 50, timeUnit = MILLISECONDS)
public abstract class Suite {
    /** The size of a buffer: it fits L2, and not L1. */
    protected static final int BYTES = 256 * 1024;

    /** Stops a benchmark that is not measuring what it claims to. */
    protected static void require(boolean condition, String claim) {
        if (!condition) {
            throw new IllegalStateException("not true: " + claim);
        }
    }
}
