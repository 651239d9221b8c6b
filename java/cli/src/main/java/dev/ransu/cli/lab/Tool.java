package dev.ransu.cli.lab;

import dev.ransu.cli.io.Terminal;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** A command that ends in a {@link Report}. Finding a fault is a result, so it is still a success. */
@Command(sortOptions = false, abbreviateSynopsis = true)
abstract class Tool implements Callable<Integer> {
    @Option(names = "--json", order = Integer.MAX_VALUE - 1, description = "Print the results as one JSON object.")
    private boolean json;

    final Terminal terminal;

    Tool(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Does the work. Nothing of the report is printed unless this returns. */
    abstract void examine(Report report) throws IOException;

    void printText(Report report) {
        terminal.out().print(report.text());
    }

    @Override
    public final Integer call() throws IOException {
        Report report = new Report();
        examine(report);
        if (json) {
            terminal.out().println(report.json());
        } else {
            printText(report);
        }
        return ExitCode.OK;
    }
}
