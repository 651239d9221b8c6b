package dev.ransu.acceptance.frozen;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class CApiTest {
    @Test
    void isAsRecorded() throws IOException, InterruptedException {
        Frozen.named("c.txt").holds(CHeader.declarations());
    }
}
