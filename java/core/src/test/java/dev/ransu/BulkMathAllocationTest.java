package dev.ransu;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A bulk call allocates if C2 boxes a kernel's vectors, or keeps the segments that a downcall is given. */
class BulkMathAllocationTest {
    /** With {@code -Xbatch}, the count of calls decides when code is compiled, whatever else the machine is doing. */
    @ParameterizedTest
    @MethodSource("dev.ransu.TestBackends#available")
    void warmCallsAllocateNothing(Backend backend) throws Exception {
        assertThat(ChildJvm.run(Calls.class, ChildJvm.VECTOR_MODULE, "-Xbatch", "-Dransu.backend=" + backend))
                .contains("exp of doubles on " + backend + " is clean")
                .doesNotContain("allocates");
    }

    /** One way to call a function. */
    private record Form(String name, Consumer<BulkFunction> call) {}

    /** All the forms share one JVM, so that C2 sees every kind of memory, as it may in a real program. */
    static final class Calls {
        private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        /** Several of the widest vectors, and a tail. */
        private static final int COUNT = 131;

        private static final int CALLS_MEASURED = 50;
        private static final int MAX_CALLS = 40_000;

        private Calls() {}

        static void main() {
            List<Form> forms = forms();
            // A later form can make C2 recompile an earlier one, so each is tried again.
            for (int round = 0; round < 2; round++) {
                for (Form form : forms) {
                    for (BulkFunction function : BulkFunction.all()) {
                        String verdict = settles(form, function) ? "is clean" : "allocates";
                        IO.println("%s of %s on %s %s".formatted(function, form.name, function.runsOn(), verdict));
                    }
                }
            }
        }

        private static List<Form> forms() {
            double[] doubles = new double[COUNT];
            float[] floats = new float[COUNT];
            Arrays.fill(doubles, 0.3);
            Arrays.fill(floats, 0.3f);
            double[] doubleResults = new double[COUNT];
            float[] floatResults = new float[COUNT];
            Arena arena = Arena.global();
            ValueLayout.OfDouble swapped = JAVA_DOUBLE.withOrder(BIG_ENDIAN);
            return List.of(
                    new Form("doubles", function -> function.apply(doubles, doubleResults)),
                    new Form("floats", function -> function.apply(floats, 1, floatResults, 0, COUNT - 1)),
                    onSegments("native doubles", arena.allocateFrom(JAVA_DOUBLE, doubles), JAVA_DOUBLE),
                    onSegments("native floats", arena.allocateFrom(JAVA_FLOAT, floats), JAVA_FLOAT),
                    onSegments("heap doubles", MemorySegment.ofArray(doubles), JAVA_DOUBLE),
                    onSegments("heap floats", MemorySegment.ofArray(floats), JAVA_FLOAT),
                    onSegments("big-endian doubles", arena.allocateFrom(swapped, doubles), swapped));
        }

        private static Form onSegments(String name, MemorySegment source, ValueLayout layout) {
            MemorySegment target = source.isNative()
                    ? Arena.ofAuto().allocate(source.byteSize())
                    : MemorySegment.ofArray(new byte[(int) source.byteSize()]);
            return new Form(name, function -> function.apply(source, target, layout));
        }

        private static boolean settles(Form form, BulkFunction function) {
            for (int calls = 0; calls < MAX_CALLS; calls += CALLS_MEASURED) {
                long before = THREAD.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < CALLS_MEASURED; i++) {
                    form.call.accept(function);
                }
                if (THREAD.getCurrentThreadAllocatedBytes() == before) {
                    return true;
                }
            }
            return false;
        }
    }
}
