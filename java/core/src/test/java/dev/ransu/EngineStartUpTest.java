package dev.ransu;

import static dev.ransu.ChildJvm.VECTOR_MODULE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Loading a kernel takes milliseconds, so a JVM must load only those that it runs. */
class EngineStartUpTest {
    private static final Pattern LOADED = Pattern.compile("(\\S+) source: ");
    private static final Pattern KERNEL = Pattern.compile("dev\\.ransu\\.internal\\.engine\\.(vector|ffm)\\.\\w+");

    static final class Draws {
        private Draws() {}

        static void main() {
            Rng rng = Seed.of(1).child(2).rng(Algorithm.PCG32);
            for (int i = 0; i < Integer.getInteger("draws"); i++) {
                rng.nextInt();
            }
            rng.save();
        }
    }

    @Test
    void aFewDrawsLoadNoKernel() throws Exception {
        assertThat(classesLoaded("-Ddraws=100", "-Dransu.backend=auto"))
                .contains("dev.ransu.internal.engine.Pcg32")
                .doesNotContain("dev.ransu.internal.backend.NativeLibrary")
                .noneMatch(name -> name.startsWith("jdk.incubator.vector."))
                .noneMatch(KERNEL.asMatchPredicate());
    }

    @Test
    void manyDrawsLoadOnlyTheirOwnEnginesKernel() throws Exception {
        assumeTrue(Backend.VECTOR.isAvailable());
        assertThat(classesLoaded("-Ddraws=10000", "-Dransu.backend=vector"))
                .filteredOn(KERNEL.asMatchPredicate())
                .containsExactlyInAnyOrder(
                        "dev.ransu.internal.engine.vector.Pcg32Vector",
                        "dev.ransu.internal.engine.vector.VectorFormatConverter");
    }

    private static List<String> classesLoaded(String draws, String backend) throws Exception {
        String log = ChildJvm.run(Draws.class, VECTOR_MODULE, "-Xlog:class+load", draws, backend);
        return LOADED.matcher(log).results().map(line -> line.group(1)).toList();
    }
}
