package dev.ransu.acceptance.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import dev.ransu.Backend;
import dev.ransu.acceptance.Checkout;
import dev.ransu.acceptance.LocalSpark;
import dev.ransu.acceptance.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs every block and command of every page, in the page's order. Nothing is registered: a block of a kind that is not
 * known here fails. Each test's name, in {@code target/surefire-reports}, ends with how far it was checked.
 */
class ManualTest {
    /** Commands that only touch the scratch folder. */
    private static final Pattern HARMLESS = Pattern.compile("(^|\\s)(\\./)?ransu\\s|^(cat|cmp|echo|head|printf|wc) ");

    private static final Pattern COORDINATES = Pattern.compile(
            "dev\\.ransu(?::|</groupId>\\s*<artifactId>)ransu-(\\w+)(?::|</artifactId>\\s*<version>)([\\w.-]+)");

    private static Snippets snippets;

    @BeforeAll
    static void compile(@TempDir Path classes) throws IOException {
        List<Block> blocks = Page.ALL.stream()
                .flatMap(page -> page.blocks().stream())
                .filter(block ->
                        block.language().equals("java") && block.quotedFile().isEmpty())
                .toList();
        snippets = new Snippets(blocks, classes);
    }

    @TestFactory
    Stream<DynamicNode> everyPage() {
        return Page.ALL.stream().map(page -> {
            try {
                return dynamicContainer(page.toString(), tests(page));
            } catch (IOException | InterruptedException e) {
                throw new AssertionError(page.toString(), e);
            }
        });
    }

    private static List<DynamicTest> tests(Page page) throws IOException, InterruptedException {
        var shell = new Shell();
        shell.emptyTheFolder();
        var tests = new ArrayList<DynamicTest>();
        for (Block block : page.blocks()) {
            if (block.quotedFile().isPresent()
                    || block.ciCheck().isPresent()
                    || block.language().isEmpty()) {
                tests.add(elsewhere(block).of(block.toString()));
            } else if (List.of("sh", "console").contains(block.language())) {
                for (Command command : Command.in(block)) {
                    tests.add(check(command, shell).of(block + " " + command.text()));
                }
            } else {
                tests.add(check(block, shell).of(block.toString()));
            }
        }
        for (String span : page.spans()) {
            check(span, shell).ifPresent(check -> tests.add(check.of(page + " " + span)));
        }
        return tests;
    }

    /** These blocks are listed so that the report is complete. A bare fence must not hide a command. */
    private static Check elsewhere(Block block) {
        String how = block.quotedFile()
                .map(file -> "an excerpt of " + file)
                .or(() -> block.ciCheck().map(script -> "run by " + script))
                .orElse("a formula or a diagram");
        return new Check(
                how, () -> assertThat(block.language() + block.text()).doesNotContainPattern("^(\\$ |\\./|ransu )"));
    }

    private static Check check(Block block, Shell shell) {
        return switch (block.language()) {
            case "java" -> new Check(new Snippet(block).treatment(), () -> snippets.run(block));
            case "sql" -> new Check("run on Spark", () -> runSql(block.text()));
            case "json" -> new Check("replayed by ransu verify", () -> verify(block.text()));
            case "xml", "kotlin" -> new Check("not run: it names an artifact and this version", () -> names(block));
            case "text" ->
                new Check("printed by the commands above it", () -> {
                    assumeTrue(Arrays.stream(Backend.values()).allMatch(Backend::isAvailable), "needs every backend");
                    assertThat(shell.printed()).containsPattern(Shown.pattern(block.text()));
                });
            default -> unchecked();
        };
    }

    private static Check check(Command command, Shell shell) {
        return DryRuns.of(command)
                .orElseGet(() -> HARMLESS.matcher(command.text()).find() ? shell.check(command) : unchecked());
    }

    /** A span is a whole command if it has an option, ends in no placeholder such as FILE, and leaves nothing out. */
    private static Optional<Check> check(String span, Shell shell) {
        if (!span.matches("(\\./)?ransu .*")) {
            boolean isCommand = span.contains(" ") || span.equals("./check") || span.endsWith("/run");
            return isCommand ? DryRuns.of(new Command(span)) : Optional.empty();
        }
        boolean isWhole = span.matches(".* --\\S+ .*") && !span.matches(".*( [A-Z]+\\b|\\.\\.\\.).*");
        return Optional.of(isWhole ? check(new Command(span), shell) : DryRuns.namesExist(span));
    }

    private static Check unchecked() {
        return new Check(
                "unchecked",
                () -> fail("nothing checks this. Link the file that it is an excerpt of just above it, run it from"
                        + " .ci/checks with .ci/block, or teach ManualTest to check it"));
    }

    private static void runSql(String script) {
        Given.WithSpark.orders().createOrReplaceTempView("orders");
        for (String statement : script.strip().split(";\\s*", 0)) {
            assertThat(LocalSpark.SPARK.sql(statement).collectAsList()).isNotEmpty();
        }
    }

    private static void verify(String cases) throws IOException {
        Path file = Files.writeString(Path.of("block.jsonl"), cases);
        Outcome.ofRansu(List.of("verify", file.toString())).ok();
    }

    private static void names(Block dependency) {
        Matcher coordinates = COORDINATES.matcher(dependency.text());
        assertThat(coordinates.find()).as("it names an artifact of Ransu").isTrue();
        assertThat(Checkout.read(Path.of("java", coordinates.group(1), "pom.xml")))
                .contains("<ransu.unpublished>false");
        assertThat(coordinates.group(2)).isEqualTo(Checkout.VERSION);
    }
}
