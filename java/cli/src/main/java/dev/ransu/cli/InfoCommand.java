package dev.ransu.cli;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.cli.KernelInventory.Operation;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.option.Names;
import dev.ransu.cli.option.VectorModule;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;

/** {@code ransu info}: what runs on this machine and why, and what each engine is like. */
@Command(name = "info", description = "Show which backends run here and why, and each engine's period and weaknesses.")
final class InfoCommand implements Runnable {
    private static final int WIDTH = 100;

    private final PrintWriter out;

    InfoCommand(Terminal terminal) {
        this.out = terminal.out();
    }

    @Override
    public void run() {
        VectorModule.load();
        out.printf(
                Locale.ROOT,
                "%s on Java %s (%s), %s %s, %d processors%n%n",
                Version.text(),
                System.getProperty("java.version"),
                System.getProperty("java.vendor"),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        List<Backend> backends = Arrays.asList(Backend.values()).reversed();
        out.println("Backends, which all give the same bits:");
        for (Backend backend : backends) {
            String state = backend.isAvailable() ? "available" : "unavailable";
            out.printf("  %-8s%-13s%s%n", Names.of(backend), state, backend.status());
        }
        Backend preferred = Backend.preferred();
        boolean forced = !System.getProperty("ransu.backend", "auto").equalsIgnoreCase("auto");
        out.printf(
                "Default backend: %s, %s%n%n",
                Names.of(preferred), forced ? "as -Dransu.backend says" : "the fastest available");
        printEngines(preferred);
        printKernels();
    }

    private void printEngines(Backend preferred) {
        out.println("Engines, of which none is cryptographic:");
        String row = "  %-16s%-9s%-10s%s%n";
        out.printf(row, "ID", "WORD", "RUNS ON", "PERIOD, AND KNOWN WEAKNESSES");
        for (Algorithm engine : Algorithm.all()) {
            out.printf(
                    row, engine.id(), engine.wordBits() + " bits", Names.of(engine.runsOn(preferred)), engine.period());
            printWrapped(" ".repeat(37), 37, engine.weaknesses());
        }
        out.printf(row, "lcg:A,C,M", "32 or 64", "scalar", "at most M, which may be up to 2pow64");
    }

    private void printKernels() {
        out.printf("%nAn operation with no kernel on the chosen backend runs on the next one down.%n");
        Map<List<Backend>, Map<String, String>> groups = KernelInventory.operations().stream()
                .sorted(comparingInt(operation -> -operation.backends().size()))
                .collect(groupingBy(
                        Operation::backends,
                        LinkedHashMap::new,
                        groupingBy(Operation::kind, LinkedHashMap::new, mapping(Operation::name, joining(", ")))));
        groups.forEach((backends, kinds) -> {
            String names = backends.stream().map(Names::of).collect(joining(", "));
            out.println("Kernels on " + names + (backends.size() == 1 ? " only:" : ":"));
            kinds.forEach((kind, operations) -> printWrapped("  %-10s".formatted(kind), 12, operations));
        });
    }

    private void printWrapped(String start, int indent, String text) {
        var line = new StringBuilder(start);
        for (String word : text.split(" ", -1)) {
            if (line.length() + word.length() > WIDTH) {
                out.println(line.toString().stripTrailing());
                line = new StringBuilder(" ".repeat(indent));
            }
            line.append(word).append(' ');
        }
        out.println(line.toString().stripTrailing());
    }
}
