package dev.ransu.acceptance.docs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Backend;
import dev.ransu.acceptance.Checkout;
import dev.ransu.acceptance.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the {@code ransu} commands of one page in an empty folder, and checks the output that the page shows. */
final class Shell {
    static final String NUMBER = "-?\\d+(\\.\\d+)?([eE]-?\\d+)?";

    /** Defines the command for Bash. The script {@code ./ransu} is avoided, as it might rebuild the jars under test. */
    private static final String PRELUDE = """
            set -eo pipefail
            java=$0 cli=$1
            ransu() { "$java" "@$cli/src/archive/jvm.options" $RANSU_OPTS -jar "$cli/target/ransu-cli.jar" "$@"; }
            """;

    private final StringBuilder printed = new StringBuilder();

    /** Empties the working directory: most commands run in this JVM, which cannot change to another one. */
    Shell() throws IOException {
        File folder = new File("").getAbsoluteFile();
        assertThat(folder.toPath()).as("the working directory").endsWith(Path.of("target", "scratch"));
        Stream.of(folder.listFiles()).forEach(File::delete);
        Files.copy(Checkout.ROOT.resolve("reference/pcg32.jsonl"), Path.of("my-cases.jsonl"));
        Files.writeString(Path.of("hills.tres"), "[gd_resource type=\"FastNoiseLite\" format=3]\n[resource]\n");
    }

    /** Runs each command of the block that calls {@code ransu}. In a console block, output follows each command. */
    void run(String block) throws IOException, InterruptedException {
        boolean isConsole = block.startsWith("$ ");
        String separator = isConsole ? "(?m)^\\$ " : "\n(?![\\s#]|done\\b)";
        for (String entry :
                block.replace("\\\n", "").replace("./ransu", "ransu").split(separator, 0)) {
            String[] parts = entry.split(isConsole ? "\n" : "\\s+# ", 2);
            if (!parts[0].matches("(?s)(.*\\s)?ransu\\s(?!explore).*")) {
                continue;
            }
            String output = execute(shortened(parts[0].strip()));
            printed.append(output);
            String shown = parts.length == 2 ? parts[1] : "";
            if (isConsole) {
                assertThat(output.strip()).as(entry).matches(pattern(shown));
            } else if (!numbers(shown).isEmpty()) {
                assertThat(numbers(output)).as(entry).containsAll(numbers(shown));
            }
        }
    }

    /** Checks that the commands so far have printed this text. The pages show a machine that has every backend. */
    void assertPrinted(String shown) {
        assumeTrue(Stream.of(Backend.values()).allMatch(Backend::isAvailable), "needs every backend");
        assertThat(printed).containsPattern(pattern(shown));
    }

    /** Cuts down what would take minutes: huge counts, loops, test batteries and benchmarks. */
    private static String shortened(String command) {
        return command.replaceAll("--count (1e([89]|\\d\\d)|\\d{9,})\\b", "--count 100000")
                .replaceAll("\\$\\(seq (\\d+) \\d+\\)", "$1")
                .replaceAll("\\| (dieharder|RNG_test) .*", "| head -c 1000000 | wc -c")
                .replaceAll("ransu compare(?! --engine)", "$0 --engine jdk:Random")
                .replaceAll("(ransu compare --engine \\S+)( \\w\\S*)*", "$1 --seconds 0.05");
    }

    private static String execute(String command) throws IOException, InterruptedException {
        String cli = Checkout.ROOT.resolve("java/cli").toString();
        Outcome outcome = command.matches("ransu [^|&;<>$`'\"\n]*")
                ? Outcome.ofRansu(Stream.of(command.split(" +")).skip(1).toList())
                : Outcome.ofProcess("bash", "-c", PRELUDE + command, Outcome.JAVA, cli);
        return outcome.ok().out();
    }

    /** Matches output as a page shows it, where "..." stands for any text. */
    static String pattern(String shown) {
        return Stream.of(shown.strip().split("\\s*\\.{3}\\s*", -1))
                .map(Pattern::quote)
                .collect(joining("(?s:.*)"));
    }

    /** The numbers in a text, without the commas that group their digits. */
    private static List<String> numbers(String text) {
        return Pattern.compile("(?<![\\w.])" + NUMBER + "(?!\\w)")
                .matcher(text.replaceAll("(?<=\\d),(?=\\d{3})", ""))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
