package dev.ransu.acceptance.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.cli.Parser;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** What the docs and the help give users to type means the same in sh, cmd and PowerShell. */
class ShellSafetyTest {
    private static final Pattern COMMAND = Pattern.compile("(?:^|[ |])(?:\\./)?ransu ([^|]*)");

    /** PowerShell drops the quotes when it calls ransu.cmd, so they protect only spaces and what cmd leaves alone. */
    private static final String SAFE_ARGUMENTS = "([\\w .,:/=+-]|\"[\\w .,:/=+*#-]*\")*+";

    @Test
    void theCommandsInTheDocsAreSafe() {
        Stream<String> lines = Page.ALL.stream()
                .flatMap(page -> Stream.concat(
                        page.inlineCode(".*").stream(),
                        page.blocks()
                                .filter(block -> block.language().matches("sh|console"))
                                .flatMap(block ->
                                        block.text().replace("\\\n", "").lines())));
        assertThat(arguments(lines)).hasSizeGreaterThan(100).allMatch(words -> words.matches(SAFE_ARGUMENTS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cli", "engines", "explore", "lab", "noise", "textures"})
    void theCommandsPagesShowCaretsOnlyToWarnOfThem(String name) {
        assertThat(Page.of(Path.of("docs", name + ".md")).inlineCode(".*\\d\\^\\d.*"))
                .isSubsetOf("10^3", "\"10^3\"");
    }

    @Test
    void theHelpIsSafe() {
        List<String> lines = help(Parser.ofAllCommands()).flatMap(String::lines).toList();
        assertThat(lines).noneMatch(line -> line.contains("^")).noneMatch(line -> line.matches(".*'\\w+=.*"));
        assertThat(arguments(lines.stream().filter(line -> line.startsWith("  ransu "))))
                .hasSizeGreaterThan(20)
                .allMatch(words -> words.matches(SAFE_ARGUMENTS));
    }

    /** The arguments of each command in these lines, without comments. */
    private static List<String> arguments(Stream<String> lines) {
        return lines.flatMap(line ->
                        COMMAND.matcher(line.replaceFirst("\\s+# .*", "")).results())
                .map(command -> command.group(1))
                .toList();
    }

    private static Stream<String> help(CommandLine command) {
        return Stream.concat(
                Stream.of(command.getUsageMessage(CommandLine.Help.Ansi.OFF)),
                command.getSubcommands().values().stream().flatMap(ShellSafetyTest::help));
    }
}
