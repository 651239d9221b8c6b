package dev.ransu.internal;

import static dev.ransu.Backend.NATIVE;
import static dev.ransu.Backend.SCALAR;
import static dev.ransu.Backend.VECTOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.Backend;
import dev.ransu.ChildJvm;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Each kernel here is just the backend that it stands for. */
class LeafTest {
    private final List<Backend> made = new ArrayList<>();
    private final Leaf<Backend> scalarOnly = Leaf.of(SCALAR);

    @Test
    void eachBackendGetsItsOwnKernel() {
        assumeTrue(VECTOR.isAvailable(), VECTOR::status);
        assertRuns(scalarOnly.withVector(maker(VECTOR)).withNative(maker(NATIVE)), SCALAR, VECTOR, NATIVE);
        assertRuns(scalarOnly.withNative(maker(NATIVE)).withVector(maker(VECTOR)), SCALAR, VECTOR, NATIVE);
    }

    @Test
    void withoutKernelsEveryBackendRunsTheDefinition() {
        assertRuns(scalarOnly, SCALAR, SCALAR, SCALAR);
    }

    @Test
    void withOnlyACKernelTheVectorBackendRunsTheDefinition() {
        assertRuns(scalarOnly.withNative(maker(NATIVE)), SCALAR, SCALAR, NATIVE);
    }

    @Test
    void withOnlyAVectorKernelTheNativeBackendRunsIt() {
        assumeTrue(VECTOR.isAvailable(), VECTOR::status);
        assertRuns(scalarOnly.withVector(maker(VECTOR)), SCALAR, VECTOR, VECTOR);
    }

    @Test
    void aKernelIsMadeOnceWhenItIsFirstUsed() {
        assumeTrue(VECTOR.isAvailable(), VECTOR::status);
        Leaf<Backend> leaf = scalarOnly.withVector(maker(VECTOR)).withNative(maker(NATIVE));
        assertThat(List.of(leaf.on(SCALAR), leaf.runsOn(VECTOR), leaf.runsOn(NATIVE)))
                .containsExactly(SCALAR, VECTOR, NATIVE);
        assertThat(made).isEmpty();

        assertThat(List.of(leaf.on(NATIVE), leaf.on(NATIVE))).containsOnly(NATIVE);
        assertThat(made).containsExactly(NATIVE);

        assertThat(List.of(leaf.on(VECTOR), leaf.on(VECTOR))).containsOnly(VECTOR);
        assertThat(made).containsExactly(NATIVE, VECTOR);
    }

    @Test
    void withoutTheVectorApiAVectorKernelIsNeverMade() throws Exception {
        assertThat(ChildJvm.run(WithoutVectorApi.class)).contains("runs on SCALAR with the definition");
    }

    static final class WithoutVectorApi {
        private WithoutVectorApi() {}

        static void main() {
            Leaf<String> leaf = Leaf.of("the definition").withVector(() -> {
                throw new AssertionError("the vector kernel was made");
            });
            IO.println("runs on " + leaf.runsOn(NATIVE) + " with " + leaf.on(NATIVE));
        }
    }

    private Supplier<Backend> maker(Backend kernel) {
        return () -> {
            made.add(kernel);
            return kernel;
        };
    }

    /** Takes what should run when the scalar, the vector and the native backend are chosen. */
    private static void assertRuns(Leaf<Backend> leaf, Backend... expected) {
        List<Backend> choices = List.of(SCALAR, VECTOR, NATIVE);
        assertThat(choices).map(leaf::runsOn).containsExactly(expected);
        assertThat(choices).map(leaf::on).containsExactly(expected);
    }
}
