package dev.ransu.sample;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.TestBackends;
import org.junit.jupiter.api.Test;

class CompiledCodeTest {
    /** Compiled code could differ from interpreted code, as the Vector API's own logarithm does. */
    @Test
    void normalsAreTheSameOnTheFirstCallAndAfterWarmingUp() {
        for (Subject subject : Subject.everyType(Samplers.normal(1.5, 3))) {
            long[] first = subject.draw(Subject.rng(6).copy(Backend.SCALAR), 1024);
            for (Backend backend : TestBackends.available()) {
                Rng start = Subject.rng(6).copy(backend);
                for (int call = 0; call < 2000; call++) {
                    assertArrayEquals(first, subject.draw(start.copy(), first.length));
                }
            }
        }
    }
}
