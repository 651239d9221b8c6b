package dev.ransu.acceptance.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.Algorithm;
import dev.ransu.acceptance.Outcome;
import dev.ransu.cli.Parser;
import dev.ransu.cli.option.DistributionSyntax;
import dev.ransu.cli.option.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The commands, their options and choices, and the keys of their JSON. */
class CommandLineTest {
    /** Between them, these give every form of answer. */
    private static final List<String> JSON_COMMANDS = List.of(
            "lab lattice --engine randu --dim 3 --count 10000",
            "lab lattice --engine pcg32 --seed 1 --count 10000",
            "lab period --engine lcg:37,1,256",
            "lab period --engine pcg32",
            "lab period --shifts 13/17/5",
            "lab reseed --engine unity-engine",
            "lab birthday --draws 10000 --bits 32",
            "lab birthday --probability 0.5 --bits 32",
            "lab first-repeat --engine mt19937 --seed 5489",
            "lab dice --sides 6 --bits 4",
            "lab recover outputs.txt",
            "lab histogram --dist normal --seed 1 --count 10000",
            "compare --engine pcg32 --backend scalar --seconds 0.05");

    @Test
    void commandsAndOptionsAreAsRecorded() throws IOException {
        var facts = new ArrayList<String>();
        describe(Parser.ofAllCommands().getCommandSpec(), facts);
        Algorithm.all().forEach(engine -> facts.add("--engine " + engine.id()));
        DistributionSyntax.all().forEach(syntax -> facts.add("--dist " + syntax.usage()));
        Frozen.named("commands.txt").holds(facts);
    }

    @Test
    void jsonKeysAreAsRecorded() throws IOException {
        Files.writeString(Path.of("outputs.txt"), ransu("generate --engine mt19937 --seed 1 --count 630"));
        var facts = new ArrayList<String>();
        for (String command : JSON_COMMANDS) {
            facts.addAll(JsonShape.of(command, ransu(command + " --json")));
        }
        Frozen.named("command-json.txt").holds(facts);
    }

    @Test
    void everyToolOfTheLabIsAskedForJson() {
        assertThat(JSON_COMMANDS.stream().map(command -> command.split(" ", 3)[1]))
                .containsAll(Parser.ofAllCommands()
                        .getSubcommands()
                        .get("lab")
                        .getSubcommands()
                        .keySet());
    }

    static String ransu(String arguments) {
        return Outcome.ofRansu(List.of(arguments.split(" "))).ok().out();
    }

    private static void describe(CommandSpec command, List<String> facts) {
        String name = command.qualifiedName();
        // One line for all that must be given, since even an addition to that is a break.
        facts.add(name + " needs "
                + command.args().stream()
                        .filter(ArgSpec::required)
                        .flatMap(CommandLineTest::names)
                        .toList());
        command.args().stream()
                .flatMap(argument ->
                        names(argument).flatMap(form -> forms(argument).map(rest -> form + rest)))
                .sorted()
                .forEach(form -> facts.add(name + " " + form));
        command.subcommands().values().forEach(subcommand -> describe(subcommand.getCommandSpec(), facts));
    }

    private static Stream<String> names(ArgSpec argument) {
        return argument instanceof OptionSpec option ? Stream.of(option.names()) : Stream.of("(argument)");
    }

    private static Stream<String> forms(ArgSpec argument) {
        var forms = new ArrayList<>(List.of(" takes " + argument.arity()));
        if (argument.isMultiValue()) {
            forms.add(" repeats" + (argument.splitRegex().isEmpty() ? "" : ", split at " + argument.splitRegex()));
        }
        for (Class<?> type : argument.auxiliaryTypes()) {
            for (Object choice : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
                forms.add(" may be " + Names.of((Enum<?>) choice));
            }
        }
        Object initial = argument.initialValue();
        if (initial instanceof Enum<?> choice) {
            forms.add(" defaults to " + Names.of(choice));
        } else if (initial instanceof Number || initial instanceof String || initial instanceof Algorithm) {
            forms.add(" defaults to " + initial);
        }
        return forms.stream();
    }
}
