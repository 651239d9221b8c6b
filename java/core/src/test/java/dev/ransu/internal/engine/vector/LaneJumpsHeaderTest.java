package dev.ransu.internal.engine.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LaneJumpsHeaderTest {
    @Test
    void theCommittedHeaderIsCurrent() {
        assertThat(Path.of(System.getProperty("ransu.root"), "native/src/lane_jumps.h"))
                .hasContent(LaneJumpsHeader.text());
    }
}
