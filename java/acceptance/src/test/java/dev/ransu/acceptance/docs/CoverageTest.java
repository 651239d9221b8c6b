package dev.ransu.acceptance.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ransu.acceptance.Checkout;
import dev.ransu.cli.option.DistributionSyntax;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CoverageTest {
    @Test
    void everySamplerInTheCatalogueIsInTheManual() {
        String samplers = Checkout.read(Path.of("docs/samplers.md"));
        String command = Checkout.read(Path.of("docs/cli.md"));
        for (DistributionSyntax syntax : DistributionSyntax.all()) {
            assertThat(samplers).contains("`" + syntax.family().name() + "(");
            assertThat(command).contains("`" + syntax.usage() + "`");
        }
    }
}
