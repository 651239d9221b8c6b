package dev.ransu;

import static dev.ransu.ChildJvm.VECTOR_MODULE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import dev.ransu.sample.Samplers;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Loading a kernel takes milliseconds, so a JVM must load only those that it runs. */
class EngineStartUpTest {
    private static final Pattern LOADED = Pattern.compile("(\\S+) source: ");
    private static final Pattern VECTOR_KERNEL = Pattern.compile("dev\\.ransu\\.internal\\.engine\\.vector\\.\\w+");

    static final class Draws {
        private Draws() {}

        static void main() {
            Rng rng = Seed.of(1).child(2).rng(Algorithm.named(System.getProperty("engine")));
            for (int i = 0; i < 200_000; i++) {
                rng.nextDouble();
            }
            Samplers.normal(0, 1).fill(rng, new double[1_000_000]);
            BulkMath.exp(new double[1000], new double[1000]);
            Noise.perlin(Seed.of(1)).fill(new float[4096], Grid.of(0, 0, 64, 64));
            rng.copy();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xoshiro256++", "pcg32"})
    void aShortProgramLoadsNoBackendAndLinksNoLambdaToDraw(String engine) throws Exception {
        assertThat(classesLoaded("-Dengine=" + engine, "-Dransu.backend=auto"))
                .contains("dev.ransu.internal.sample.NormalZiggurat")
                .doesNotContain(
                        "dev.ransu.internal.backend.NativeLibrary",
                        "dev.ransu.internal.backend.BackgroundThread",
                        "dev.ransu.internal.engine.Mt19937",
                        "dev.ransu.internal.sample.Gamma",
                        "dev.ransu.internal.sobol.DirectionNumbers")
                .noneMatch(name -> name.startsWith("jdk.incubator.vector."))
                .noneMatch(name -> name.matches("dev.ransu(?!.*noise).*[$]{2}.*"));
    }

    @Test
    void aNamedBackendLoadsOnlyItsOwnEnginesKernel() throws Exception {
        assumeTrue(Backend.VECTOR.isAvailable());
        assertThat(classesLoaded("-Dengine=pcg32", "-Dransu.backend=vector"))
                .filteredOn(VECTOR_KERNEL.asMatchPredicate())
                .containsExactlyInAnyOrder(
                        "dev.ransu.internal.engine.vector.CongruentialLanes",
                        "dev.ransu.internal.engine.vector.Pcg32Vector",
                        "dev.ransu.internal.engine.vector.VectorFormatConverter");
    }

    private static List<String> classesLoaded(String engine, String backend) throws Exception {
        String log = ChildJvm.run(Draws.class, VECTOR_MODULE, "-Xlog:class+load", engine, backend);
        return LOADED.matcher(log).results().map(line -> line.group(1)).toList();
    }
}
