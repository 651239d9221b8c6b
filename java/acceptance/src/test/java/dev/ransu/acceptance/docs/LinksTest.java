package dev.ransu.acceptance.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.acceptance.Checkout;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class LinksTest {
    @ParameterizedTest
    @FieldSource("dev.ransu.acceptance.docs.Page#ALL")
    void everyLinkLeadsToAFileAndItsHeading(Page page) {
        assertThat(page.links()).as("the links of %s", page).allSatisfy(link -> {
            assertThat(Checkout.ROOT.resolve(page.resolve(link))).exists();
            if (link.contains("#")) {
                assertThat(Page.of(page.resolve(link)).anchors()).contains(link.substring(link.indexOf('#') + 1));
            }
        });
    }

    @Test
    void theReadmeLeadsToEveryPageOfTheManual() {
        Page readme = Page.of(Path.of("README.md"));
        List<Path> manual = Page.ALL.stream()
                .map(Page::path)
                .filter(path -> path.startsWith("docs"))
                .toList();
        assertThat(readme.links().stream().map(readme::resolve)).containsAll(manual);
    }
}
