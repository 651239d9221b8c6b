package dev.ransu.cli.compare;

import dev.ransu.Backend;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Times {@link DrawBenchmark} with JMH, in a new JVM each time, so that no generator runs on code compiled for another. */
final class Stopwatch {
    private static final int ITERATIONS = 5;

    /** Vector API code crawls until C2 has compiled it, which takes a second or two. */
    private static final int VECTOR_WARMUPS = 4 * ITERATIONS;

    /** What the jar's manifest grants to this JVM. A fork inherits its flags, but is not started from the jar. */
    private static final String[] MANIFEST_FLAGS = {
        "--enable-native-access=ALL-UNNAMED", "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED"
    };

    /** Values a second: the mean of the timed rounds, and their standard deviation. */
    record Rate(double mean, double deviation) {}

    private final TimeValue iteration;

    /** Spends half of {@code each} on timing, after at least as long to warm up. */
    Stopwatch(Duration each) {
        iteration = TimeValue.microseconds(each.dividedBy(2L * ITERATIONS).toNanos() / 1000);
    }

    Rate single(String name, Backend backend) {
        return time("single", name, backend);
    }

    Rate bulk(String name, Backend backend) {
        return time("bulk", name, backend);
    }

    private Rate time(String method, String name, Backend backend) {
        Options options = new OptionsBuilder()
                .include(Pattern.quote(DrawBenchmark.class.getName() + "." + method))
                .param("name", name)
                .param("backend", backend.name())
                .mode(Mode.Throughput)
                .timeUnit(TimeUnit.SECONDS)
                .forks(1)
                .jvmArgsAppend(MANIFEST_FLAGS)
                .warmupIterations(backend == Backend.VECTOR ? VECTOR_WARMUPS : ITERATIONS)
                .warmupTime(iteration)
                .measurementIterations(ITERATIONS)
                .measurementTime(iteration)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        try {
            Statistics rounds =
                    new Runner(options).runSingle().getPrimaryResult().getStatistics();
            return new Rate(rounds.getMean(), rounds.getStandardDeviation());
        } catch (RunnerException e) {
            throw new IllegalStateException("cannot time " + name + ": " + reason(e), e);
        }
    }

    /** JMH hands back the failure in a fork as suppressed by the cause of its own. */
    private static String reason(RunnerException failure) {
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        Throwable root = cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : cause;
        return Objects.requireNonNullElseGet(root.getMessage(), root::toString);
    }
}
