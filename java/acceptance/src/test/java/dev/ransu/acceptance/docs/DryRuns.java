package dev.ransu.acceptance.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.acceptance.Checkout;
import dev.ransu.cli.Parser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.function.Executable;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine;

/** Checks, as far as is possible, the commands that no test can run. */
final class DryRuns {
    private DryRuns() {}

    static Optional<Check> of(Command command) {
        // Without the variables before it, or the redirection or pipe after it.
        Command bare = new Command(
                command.text().replaceFirst("^(\\w+=('[^']*'|\\S*) +)+", "").replaceFirst(" [|>].*", ""));
        String text = bare.text();
        String program = text.replaceFirst("(?s)\\s.*", "");
        if (text.matches("(\\./)?ransu (explore.*|compare(?! --engine).*)")) {
            return check(
                    "parsed, as it runs for minutes or until stopped",
                    () -> Parser.ofAllCommands().parseArgs(arguments(bare)));
        }
        return switch (program) {
            case "ransu", "./ransu" -> Optional.empty();
            case "bench/run", "bench/spark/run" ->
                check("parsed by JMH, and matched to benchmarks", () -> benchmarks(program, arguments(bare)));
            case "./check" -> check("not run: its profiles, modules and tests exist", () -> mavenArguments(text));
            case ".ci/run" ->
                check("not run: its checks exist", () -> filesExist(text, " (\\w[\\w-]*)", ".ci/checks/%s.sh"));
            case "spark-submit" -> check("not run: its jars exist", () -> filesExist(text, "(java/[^ ,]+)", "%s"));
            case "apt" ->
                check("not run: it installs packages", () -> assertThat(text).startsWith("apt install "));
            default ->
                program.matches("(bench|tools|java|\\.ci)/.+")
                        ? check(
                                "not run: the script exists",
                                () -> assertThat(Checkout.ROOT.resolve(program)).isExecutable())
                        : Optional.empty();
        };
    }

    /** For a mention such as {@code ransu generate --save FILE}, which is not a whole command. */
    static Check namesExist(String mention) {
        return new Check("its command and options exist", () -> {
            CommandLine command = Parser.ofAllCommands();
            for (String word : List.of(mention.split(" +")).subList(1, mention.split(" +").length)) {
                if (word.matches("--?[a-z].*")) {
                    assertThat(command.getCommandSpec().optionsMap()).containsKey(word);
                } else if (word.matches("[a-z-]+") && !command.getSubcommands().isEmpty()) {
                    assertThat(command.getSubcommands()).containsKey(word);
                    command = command.getSubcommands().get(word);
                }
            }
        });
    }

    private static void benchmarks(String script, String... arguments) throws Exception {
        var options = new CommandLineOptions(arguments);
        Path list = Checkout.ROOT.resolve(script).resolveSibling("target/classes/META-INF/BenchmarkList");
        var log = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);
        for (String pattern : options.getIncludes().isEmpty() ? List.of(".") : options.getIncludes()) {
            assertThat(BenchmarkList.fromFile(list.toString()).find(log, List.of(pattern), options.getExcludes()))
                    .extracting(BenchmarkListEntry::getUsername)
                    .as("the benchmarks that match %s", pattern)
                    .isNotEmpty();
        }
    }

    private static void mavenArguments(String text) {
        filesExist(text, "(?:-pl|--projects) (\\S+)", "%s/pom.xml");
        String poms = Checkout.read(Path.of("pom.xml")) + Checkout.read(Path.of("java/core/pom.xml"));
        assertThat(found(text, " -P(\\w+)")).allSatisfy(id -> assertThat(poms).contains("<id>" + id + "</id>"));
        assertThat(found(text, " -Dtest='?(\\w+)"))
                .allMatch(name -> !Checkout.files("java", "/" + name + ".java").isEmpty(), "is a test class");
    }

    private static void filesExist(String text, String regex, String format) {
        assertThat(found(text, regex))
                .allMatch(name -> Files.exists(Checkout.ROOT.resolve(format.formatted(name))), "exists as " + format);
    }

    private static List<String> found(String text, String regex) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static String[] arguments(Command command) throws Exception {
        return command.words().stream().skip(1).toArray(String[]::new);
    }

    private static Optional<Check> check(String how, Executable test) {
        return Optional.of(new Check(how, test));
    }
}
