package dev.ransu.acceptance.frozen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrozenTest {
    private static final String RECORDED = "# A heading\na\nc\n";

    private Path file;

    @BeforeEach
    void record(@TempDir Path folder) throws IOException {
        file = Files.writeString(folder.resolve("api.txt"), RECORDED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChangeFailsEvenWhenRecording(boolean recording) {
        assertThatThrownBy(() -> new Frozen(file, recording).holds(List.of("a", "d")))
                .hasMessageContaining("no longer hold:\n- c\n+ d");
        assertThat(file).hasContent(RECORDED);
    }

    @Test
    void anAdditionFailsUntilItIsRecorded() throws IOException {
        List<String> more = List.of("a", "b", "c");
        assertThatThrownBy(() -> new Frozen(file, false).holds(more)).hasMessageContainingAll("+ b", "tools/record");
        new Frozen(file, true).holds(more);
        assertThat(file).hasContent("# A heading\na\nb\nc\n");
        new Frozen(file, false).holds(more);
    }
}
