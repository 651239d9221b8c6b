package dev.ransu.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.ChildJvm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A Vector API kernel that C2 does not compile whole boxes its vectors, and runs several times slower. */
@Tag("slow")
class SamplerAllocationTest {
    /** With {@code -Xbatch}, the count of calls decides when code is compiled, whatever else the machine is doing. */
    @Test
    void warmVectorFillsAllocateNothing() throws Exception {
        assumeTrue(Backend.VECTOR.isAvailable(), Backend.VECTOR::status);
        assertThat(ChildJvm.run(Fills.class, (ChildJvm.VECTOR_MODULE + " -Xbatch").split(" ")))
                .contains("is clean")
                .doesNotContain("allocates");
    }

    static final class Fills {
        private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        private static final int COUNT = 512;
        private static final int MAX_CALLS = 40_000;

        private Fills() {}

        static void main() {
            for (Subject subject : Subject.all()) {
                Rng rng = Seed.of(1).rng(Algorithm.SPLITMIX64).copy(Backend.VECTOR);
                IO.println(subject + (settles(subject, rng) ? " is clean" : " allocates"));
            }
        }

        private static boolean settles(Subject subject, Rng rng) {
            int length = subject.whole(COUNT);
            Object out = subject.newArray(length);
            for (int calls = 0; calls < MAX_CALLS; calls += 50) {
                long before = THREAD.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 50; i++) {
                    subject.fill(rng, out, 0, length);
                }
                if (THREAD.getCurrentThreadAllocatedBytes() == before) {
                    return true;
                }
            }
            return false;
        }
    }
}
