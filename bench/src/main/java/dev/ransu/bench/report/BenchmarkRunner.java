package dev.ransu.bench.report;

import dev.ransu.Backend;
import dev.ransu.bench.NativePeers;
import java.io.IOException;
import java.util.Collection;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs JMH with its log on standard error, then prints the table of ratios. */
public final class BenchmarkRunner {
    private BenchmarkRunner() {}

    public static void main(String[] arguments) throws CommandLineOptionException, IOException, RunnerException {
        CommandLineOptions options = new CommandLineOptions(arguments);
        if (options.shouldHelp() || options.shouldList() || options.shouldListWithParams()) {
            org.openjdk.jmh.Main.main(arguments);
            return;
        }
        VerboseMode verbosity = options.verbosity().orElse(VerboseMode.NORMAL);
        // Leave out the benchmark behind `ransu compare`, which is on the class path too.
        ChainedOptionsBuilder ours = new OptionsBuilder().parent(options).exclude("^dev.ransu.cli");
        if (System.getenv(NativePeers.LIBRARY) == null) {
            ours.exclude(NativePeers.class.getName());
        }
        Collection<RunResult> results =
                new Runner(ours.build(), OutputFormatFactory.createFormatInstance(System.err, verbosity)).run();
        IO.println("Java " + Runtime.version() + "; native: " + Backend.NATIVE.status() + "; vector: "
                + Backend.VECTOR.status() + "\n");
        IO.print(RatioTable.format(results.stream().map(Measurement::of).toList()));
    }
}
