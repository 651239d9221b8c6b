package dev.ransu.acceptance.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.ransu.acceptance.Checkout;
import dev.ransu.acceptance.LocalSpark;
import dev.ransu.acceptance.docs.Page.Block;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples in the Markdown, and follows its links. CONTRIBUTING.md gives the rules for each kind of block. */
class ManualTest {
    /** Inline code is a whole command if it gives an option a value, and has no placeholder such as FILE or "...". */
    private static final String WHOLE_COMMAND = "(\\./)?ransu (?!.*( [A-Z]+\\b|\\.\\.\\.)).* --\\S+ .*";

    @TestFactory
    Stream<DynamicTest> examplesRun(@TempDir Path classes) throws Exception {
        var snippets = new Snippets(Page.ALL.stream().flatMap(Page::blocks).toList(), classes);
        return DynamicTest.stream(Page.ALL.stream(), page -> page.path().toString(), page -> {
            var shell = new Shell();
            for (Block block : page.blocks().toList()) {
                try {
                    check(block, snippets, shell);
                } catch (AssertionError e) {
                    fail(block.page() + ":" + block.line() + ": " + e.getMessage(), e);
                }
            }
            for (String command : page.inlineCode(WHOLE_COMMAND)) {
                shell.run(command);
            }
        });
    }

    private static void check(Block block, Snippets snippets, Shell shell) throws Exception {
        String text = block.text();
        switch (block.sources().isEmpty() ? block.language() : "excerpt") {
            case "excerpt" ->
                assertThat(block.sources())
                        .anyMatch(file -> unspaced(Checkout.read(file)).contains(unspaced(text)), "has the excerpt");
            case "java" -> snippets.run(block);
            case "sh", "console" -> shell.run(text);
            case "text" -> shell.assertPrinted(text);
            case "sql" -> {
                Given.WithSpark.orders().createOrReplaceTempView("orders");
                for (String statement : text.strip().split(";\\s*", 0)) {
                    assertThat(LocalSpark.SPARK.sql(statement).collectAsList()).isNotEmpty();
                }
            }
            case "json" -> shell.run("ransu verify " + Files.writeString(Path.of("block.jsonl"), text));
            case "xml", "kotlin" -> assertThat(text).contains(Checkout.VERSION);
            case "", "cmake" -> assertThat(text).as("an unchecked block").doesNotContainPattern("^(\\$ |\\./|ransu )");
            default -> fail("nothing checks this language. If it is an excerpt, link to its file just above it");
        }
    }

    private static String unspaced(String source) {
        return source.replaceAll("\\s", "");
    }

    @Test
    void everyLinkLeadsToAFileAndItsHeading() {
        for (Page page : Page.ALL) {
            assertThat(Page.links(page.document()))
                    .as("the links of %s", page.path())
                    .allSatisfy(link -> {
                        assertThat(Checkout.ROOT.resolve(page.resolve(link))).exists();
                        if (link.contains("#")) {
                            assertThat(Page.of(page.resolve(link)).anchors()).contains(link.replaceFirst(".*#", ""));
                        }
                    });
        }
    }

    @Test
    void theReadmeLeadsToEveryPageOfTheManual() {
        Page readme = Page.of(Path.of("README.md"));
        assertThat(Page.links(readme.document()).map(readme::resolve).map(Checkout.ROOT::resolve))
                .containsAll(Checkout.files("docs", ".md"));
    }
}
