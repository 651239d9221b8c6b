package dev.ransu.cli.compare;

import static dev.ransu.cli.option.BadInput.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.cli.compare.Comparison.Standing;
import dev.ransu.cli.compare.Stopwatch.Rate;
import dev.ransu.cli.io.ClosedPipeException;
import dev.ransu.cli.io.Endings;
import dev.ransu.cli.io.Output;
import dev.ransu.cli.io.Progress;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.lab.Png;
import dev.ransu.cli.option.Names;
import dev.ransu.cli.option.VectorModule;
import dev.ransu.lab.Screen;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code ransu compare}: screens each generator, then times it on each of its backends. */
@Command(
        name = "compare",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Time and screen generators on this machine: ours, the JDK's and Commons RNG's.",
        footer = {
            "%nThe default set takes about two minutes. Leave the machine idle meanwhile.",
            "%nExamples:",
            "  ransu compare -o speed.png -o speed.csv",
            "  ransu compare --engine mt19937 commons:MT jdk:Random --backend native"
        })
public final class CompareCommand implements Callable<Integer> {
    private static final List<String> ENDINGS = List.of("png", "csv", "json");

    private enum ReportFormat {
        TABLE,
        CSV,
        JSON
    }

    @Option(
            names = "--engine",
            paramLabel = "ID",
            arity = "1..*",
            description = "Engines that 'ransu info' lists, lcg:A,C,M, jdk:NAME or commons:NAME."
                    + " Default: five of ours, four of each peer, and two bad ones.")
    private @Nullable List<String> names;

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            split = ",",
            description = "For our engines: native, vector or scalar. Default: all that are available.")
    private @Nullable List<Backend> backends;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "The time for each rate, half of it to warm up (the vector backend warms up four times"
                    + " as long): 0.05 to 600. Default: 1.5. With less, rates come out too low.")
    private double seconds = 1.5;

    @Option(names = "--format", paramLabel = "FORMAT", description = "What to print: table (the default), csv or json.")
    private ReportFormat format = ReportFormat.TABLE;

    @Option(names = "--json", description = "Short for --format json.")
    private boolean json;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Also write FILE.png (a bar chart), FILE.csv or FILE.json. May be repeated.")
    private List<Path> files = List.of();

    private final Terminal terminal;

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        require(seconds >= 0.05 && seconds <= 600, "--seconds must be from 0.05 to 600, not " + seconds);
        require(!json || format != ReportFormat.CSV, "give only one of --json and --format");
        for (Path file : files) {
            require(ENDINGS.contains(Endings.of(file)), "-o needs FILE.png, FILE.csv or FILE.json, not " + file);
        }
        Map<Path, Output> outputs = new LinkedHashMap<>();
        try {
            // Finds out now, and not in two minutes, if one cannot be written.
            files.forEach(file -> outputs.computeIfAbsent(file, _ -> Output.open(terminal, file)));
            VectorModule.load();
            Comparison comparison = new Comparison(Machine.current(), measure(plan()));
            terminal.out().print(text(comparison, json ? ReportFormat.JSON : format));
            terminal.out().flush();
            for (var output : outputs.entrySet()) {
                write(comparison, Endings.of(output.getKey()), output.getValue());
            }
        } finally {
            for (Output output : outputs.values()) {
                output.close();
            }
        }
        return ExitCode.OK;
    }

    /** Each generator with the backends to time it on. One that has no kernel would only repeat a lower one's row. */
    private Map<String, List<Backend>> plan() {
        List<Backend> wanted = backends != null
                ? backends
                : Arrays.stream(Backend.values()).filter(Backend::isAvailable).toList();
        Map<String, List<Backend>> plan = new LinkedHashMap<>();
        for (String typed : names != null ? names : Contenders.DEFAULTS) {
            String name = Contenders.spelling(typed);
            plan.put(
                    name,
                    Contenders.isOurs(name)
                            ? wanted.stream()
                                    .map(Algorithm.named(name)::runsOn)
                                    .distinct()
                                    .sorted(Comparator.reverseOrder())
                                    .toList()
                            : List.of(Backend.SCALAR));
        }
        return plan;
    }

    private List<Standing> measure(Map<String, List<Backend>> plan) {
        Stopwatch stopwatch = new Stopwatch(Duration.ofMillis(Math.round(seconds * 1000)));
        List<Standing> rows = new ArrayList<>();
        int rates = 2 * plan.values().stream().mapToInt(List::size).sum();
        try (Progress progress = terminal.progress("compare", rates)) {
            plan.forEach((name, chosen) -> {
                List<String> faults = faults(name);
                for (Backend backend : chosen) {
                    Rate single = stopwatch.single(name, backend);
                    progress.advance(1);
                    Rate bulk = stopwatch.bulk(name, backend);
                    progress.advance(1);
                    rows.add(new Standing(
                            name, Contenders.isOurs(name) ? Names.of(backend) : null, single, bulk, faults));
                }
            });
        }
        return rows;
    }

    /** Once for all backends, which give the same bits. */
    static List<String> faults(String name) {
        return Screen.of(Contenders.create(name)).checks().stream()
                .filter(check -> check.verdict().isFault())
                .map(Screen.Check::name)
                .toList();
    }

    private static void write(Comparison comparison, String ending, Output output) throws IOException {
        var bytes = new ByteArrayOutputStream();
        if (ending.equals("png")) {
            Png.write(comparison::chart, bytes);
        } else {
            bytes.write(
                    text(comparison, Names.parse(ReportFormat.class, ending)).getBytes(UTF_8));
        }
        try {
            bytes.writeTo(output.sink());
            output.commit();
        } catch (ClosedPipeException _) {
            // One reader has left; the other files are still wanted.
        }
    }

    private static String text(Comparison comparison, ReportFormat format) throws IOException {
        return switch (format) {
            case TABLE -> comparison.table();
            case CSV -> comparison.csv();
            case JSON -> comparison.json();
        };
    }
}
