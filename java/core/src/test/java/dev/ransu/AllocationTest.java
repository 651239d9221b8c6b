package dev.ransu;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.management.ManagementFactory;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A Vector API kernel that outgrows C2's inlining starts to allocate, and runs several times slower. */
@Tag("slow")
class AllocationTest {
    /** With {@code -Xbatch}, the count of calls decides when code is compiled, whatever else the machine is doing. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Dinto=ints",
                "-Dinto=doubles -Dransu.vectorBits=256",
                "-Dinto=segment",
                "-Dinto=doubles -Dcount=300"
            })
    void warmFillsAllocateNothing(String flags) throws Exception {
        assertThat(ChildJvm.run(Fills.class, (ChildJvm.VECTOR_MODULE + " -Xbatch " + flags).split(" ")))
                .contains("mt19937 on SCALAR] is clean")
                .doesNotContain("allocates");
    }

    static final class Fills {
        private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        private static final int COUNT = Integer.getInteger("count", 4200);
        private static final int MAX_CALLS = 40_000;

        private Fills() {}

        static void main() {
            int[] ints = new int[COUNT];
            double[] doubles = new double[COUNT];
            MemorySegment segment = Arena.ofAuto().allocate(ValueLayout.JAVA_FLOAT, COUNT);
            Consumer<Rng> fill = switch (System.getProperty("into")) {
                case "ints" -> rng -> rng.fill(ints);
                case "doubles" -> rng -> rng.fill(doubles);
                default -> rng -> rng.fill(segment, ValueLayout.JAVA_FLOAT);
            };
            for (Algorithm algorithm : TestEngines.withFullWords()) {
                for (Rng rng : TestEngines.onEachKernel(Seed.of(1).rng(algorithm))) {
                    IO.println(rng + (settles(fill, rng) ? " is clean" : " allocates"));
                }
            }
        }

        private static boolean settles(Consumer<Rng> fill, Rng rng) {
            for (int calls = 0; calls < MAX_CALLS; calls += 50) {
                long before = THREAD.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 50; i++) {
                    fill.accept(rng);
                }
                if (THREAD.getCurrentThreadAllocatedBytes() == before) {
                    return true;
                }
            }
            return false;
        }
    }
}
