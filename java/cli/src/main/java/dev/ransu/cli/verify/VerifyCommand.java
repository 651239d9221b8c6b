package dev.ransu.cli.verify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ransu.Backend;
import dev.ransu.cli.io.Excerpt;
import dev.ransu.cli.io.Input;
import dev.ransu.cli.io.Progress;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.option.Names;
import dev.ransu.cli.option.VectorModule;
import dev.ransu.cli.verify.model.Case;
import dev.ransu.cli.verify.model.Mismatch;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** {@code ransu verify}: runs every case on every available backend, and counts the outcomes. */
@Command(
        name = "verify",
        description = "Check Ransu against recorded output of other implementations, on every available backend.",
        footer = "%nExits with 1 if any case gives another value or cannot be run.")
public final class VerifyCommand implements Callable<Integer> {
    private static final int MAX_FILE_BYTES = 64 << 20;
    private static final int MAX_PROBLEMS_SHOWN = 50;
    private static final int MAX_CAUSE_LENGTH = 500;

    @Parameters(
            paramLabel = "FILE.jsonl",
            description = "Files of reference cases, or - for standard input. Default: the built-in set.")
    private List<Path> paths = new ArrayList<>();

    private final Terminal terminal;
    private final Map<Backend, CaseCounts> tallies = new EnumMap<>(Backend.class);
    private final List<String> problems = new ArrayList<>();
    private int problemsNotShown;
    private int cases;

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, URISyntaxException {
        VectorModule.load();
        List<CaseFile> files = paths.isEmpty()
                ? CaseFile.builtIn()
                : paths.stream().map(this::read).toList();
        for (Backend backend : Backend.values()) {
            if (backend.isAvailable()) {
                tallies.put(backend, new CaseCounts());
            }
        }
        try (Progress progress = terminal.progress("verify", files.size())) {
            for (CaseFile file : files) {
                verify(file);
                progress.advance(1);
            }
        }
        report();
        return problems.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private CaseFile read(Path path) {
        Input.refuseStandardOutput(terminal, path);
        return new CaseFile(path.toString(), Input.read(terminal, path, MAX_FILE_BYTES));
    }

    private void verify(CaseFile file) {
        int before = cases;
        try {
            file.forEach(this::verify);
            if (cases == before) {
                note(file.name() + ": there are no cases in this file");
            }
        } catch (IOException e) {
            tallies.values().forEach(tally -> tally.notRun++);
            problems.add(describe(e)); // Always shown, since it says that cases were left unread.
        }
    }

    private void verify(String place, JsonNode json) {
        cases++;
        // Backends that fail alike share a line.
        var failures = new LinkedHashMap<String, List<String>>();
        tallies.forEach((backend, tally) -> {
            String failure;
            try {
                CaseRunner.run(new Case(json), backend);
                tally.passed++;
                return;
            } catch (Mismatch e) {
                tally.mismatched++;
                failure = describe(e);
            } catch (RuntimeException e) {
                tally.notRun++;
                failure = "cannot run: " + describe(e);
            }
            failures.computeIfAbsent(failure, _ -> new ArrayList<>()).add(Names.of(backend));
        });
        failures.forEach((failure, backends) -> note(place + ": " + failure + " " + backends));
    }

    private void note(String problem) {
        if (problems.size() < MAX_PROBLEMS_SHOWN) {
            problems.add(problem);
        } else {
            problemsNotShown++;
        }
    }

    private void report() {
        problems.forEach(terminal::tell);
        if (problemsNotShown > 0) {
            terminal.tell("and " + problemsNotShown + " more");
        }
        for (Backend backend : Backend.values()) {
            CaseCounts tally = tallies.get(backend);
            terminal.out()
                    .println(Names.of(backend) + ": " + (tally != null ? tally : "not available: " + backend.status()));
        }
    }

    private static String describe(Exception e) {
        return Excerpt.of(Objects.requireNonNullElseGet(e.getMessage(), e::toString), MAX_CAUSE_LENGTH);
    }
}
