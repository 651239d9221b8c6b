package dev.ransu.bench.report;

import dev.ransu.Backend;
import dev.ransu.bench.NativePeers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs JMH with its log on standard error, then prints the table of ratios. The forks of a benchmark run in rounds, with
 * all the others between them, so that a slow spell of the machine falls on a benchmark and its peer alike.
 */
public final class BenchmarkRunner {
    private static final int ROUNDS = 3;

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
        int forks = options.getForkCount().orElse(ROUNDS);
        ours.forks(Math.min(forks, 1));
        Map<String, List<RunResult>> results = new LinkedHashMap<>();
        for (int round = 0; round < Math.max(forks, 1); round++) {
            for (RunResult result :
                    new Runner(ours.build(), OutputFormatFactory.createFormatInstance(System.err, verbosity)).run()) {
                results.computeIfAbsent(result.getParams().id(), _ -> new ArrayList<>())
                        .add(result);
            }
        }
        IO.println("Java " + Runtime.version() + "; native: " + Backend.NATIVE.status() + "; vector: "
                + Backend.VECTOR.status() + "\n");
        IO.print(
                RatioTable.format(results.values().stream().map(Measurement::of).toList()));
    }
}
