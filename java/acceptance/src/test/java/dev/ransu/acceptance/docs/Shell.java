package dev.ransu.acceptance.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.acceptance.Checkout;
import dev.ransu.acceptance.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the commands of one page, in an empty folder. */
final class Shell {
    /** The parts of commands that take too long or need too much, and what runs in their place. */
    private static final Map<String, String> SHORTER = Map.of(
            "--count (1e([89]|\\d\\d)|\\d{9,})\\b", "--count 100000",
            "\\$\\(seq (\\d+) \\d+\\)", "$1",
            "(dieharder -g 200) -(a|d ?\\d+)", "$1 -d 100 -p 2",
            "RNG_test \\w+", "head -c 1000000 | wc -c",
            "^((\\./)?ransu compare --engine .*)", "$1 --seconds 0.05");

    /** The last line of {@code ./ransu}, since the rest might rebuild the jars under these tests. */
    private static final String RANSU = """
            set -eo pipefail
            java=$0 cli=$1
            ransu() { "$java" "@$cli/src/archive/jvm.options" $RANSU_OPTS -jar "$cli/target/ransu-cli.jar" "$@"; }
            ./ransu() { ransu "$@"; }
            """;

    private final StringBuilder printed = new StringBuilder();

    /** A command in this process writes to the working directory, which Java cannot change: so that is emptied. */
    void emptyTheFolder() throws IOException {
        Path folder = Path.of("").toAbsolutePath();
        assertThat(folder).as("the working directory").endsWith(Path.of("target", "scratch"));
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
        Files.copy(Checkout.ROOT.resolve("reference/pcg32.jsonl"), folder.resolve("my-cases.jsonl"));
    }

    /** All that the commands have printed so far. */
    String printed() {
        return printed.toString();
    }

    Check check(Command command) {
        String text = command.text();
        for (var shorter : SHORTER.entrySet()) {
            text = text.replaceAll(shorter.getKey(), shorter.getValue());
        }
        Command run = new Command(text, command.comment(), command.output());
        return new Check(run.equals(command) ? "run" : "run as " + text, () -> run(run));
    }

    private void run(Command command) throws IOException, InterruptedException {
        assumeTrue(!command.text().contains("dieharder") || Outcome.isInstalled("dieharder"), "needs dieharder");
        Outcome outcome = start(command).ok();
        printed.append(outcome.out());
        if (!command.output().isEmpty()) {
            assertThat(outcome.out().strip()).matches(Shown.pattern(command.output()));
        }
        List<String> promised = Shown.numbers(command.comment());
        if (!promised.isEmpty()) {
            assertThat(Shown.numbers(outcome.out()))
                    .as("the numbers in the comment, among those of %s", outcome.out())
                    .containsAll(promised);
        }
    }

    private static Outcome start(Command command) throws IOException, InterruptedException {
        if (command.isSimple() && command.text().matches("(\\./)?ransu .*")) {
            List<String> words = command.words();
            return Outcome.ofRansu(words.subList(1, words.size()));
        }
        String cli = Checkout.ROOT.resolve("java/cli").toString();
        return Outcome.ofProcess("bash", "-c", RANSU + command.text(), Outcome.JAVA, cli);
    }
}
