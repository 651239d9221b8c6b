package dev.ransu;

import static dev.ransu.ChildJvm.VECTOR_MODULE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ransu.internal.stream.KernelProbe;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import dev.ransu.sample.Samplers;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a new JVM, fills on the default backend keep their values while they move from scalar Java to its kernels. */
@Tag("slow")
class DefaultBackendTest {
    @ParameterizedTest
    @CsvSource({
        "allow, NATIVE, engine.ffm.NativeFormatConverter, sample.ffm.NativeSamplers, math.ffm.NativeMath, noise.ffm.OctaveStruct",
        "deny, VECTOR, engine.vector.Transposes, sample.vector.VectorZiggurat, math.vector.DoubleVectorMath, noise.vector.VectorSimplex"
    })
    void everyAreaSwitchesAndNoValueChanges(
            String nativeAccess, Backend backend, String engine, String sampler, String math, String noise)
            throws Exception {
        assumeTrue(backend.isAvailable() && Backend.preferred() == Backend.NATIVE);
        String log = ChildJvm.run(
                Fills.class, VECTOR_MODULE, "--illegal-native-access=" + nativeAccess, "-Xlog:class+load::none");
        assertThat(log.lines().filter(line -> line.startsWith("dev.ransu") || !line.contains(" source: ")))
                .contains("the engine went from SCALAR to " + backend)
                .noneMatch(line -> line.startsWith("Exception"))
                .map(line -> line.replaceFirst("dev.ransu.internal.(\\S+) .*", "$1"))
                .contains(engine, sampler, math, noise);
    }

    /** Compares each fill with a scalar one, until the engine has switched and no warm-up is left. */
    static final class Fills {
        private static final int COUNT = 1 << 17;

        private final Rng rng = Seed.of(1).rng();
        private final Rng scalarRng = rng.copy(Backend.SCALAR);
        private final Noise noise = Noise.simplex(Seed.of(1)).frequency(0.05);
        private final MemorySegment actual = Arena.ofAuto().allocate(JAVA_DOUBLE, COUNT);
        private final MemorySegment expected = Arena.ofAuto().allocate(JAVA_DOUBLE, COUNT);

        private Fills() {}

        static void main() {
            var fills = new Fills();
            Backend first = KernelProbe.backendOf(fills.rng);
            for (int round = 0; round < 50 || isWarmingUp(); round++) {
                fills.compareAll(round);
            }
            fills.compareAll(0);
            IO.println("the engine went from " + first + " to " + KernelProbe.backendOf(fills.rng));
        }

        private void compareAll(int round) {
            compare(out -> rng.fill(out, JAVA_DOUBLE), out -> scalarRng.fill(out, JAVA_DOUBLE));
            compare(
                    out -> Samplers.normal(0, 1).fill(rng, out, JAVA_DOUBLE),
                    out -> Samplers.normal(0, 1).fill(scalarRng, out, JAVA_DOUBLE));
            compare(
                    out -> BulkFunction.EXP.apply(out, out, JAVA_DOUBLE),
                    out -> BulkFunction.EXP.backend(Backend.SCALAR).apply(out, out, JAVA_DOUBLE));
            Grid grid = Grid.of(round, 0, 100, 100);
            compare(
                    out -> noise.fill(out, grid),
                    out -> noise.backend(Backend.SCALAR).fill(out, grid));
        }

        private void compare(Consumer<MemorySegment> onDefault, Consumer<MemorySegment> onScalar) {
            onDefault.accept(actual);
            onScalar.accept(expected);
            if (actual.mismatch(expected) != -1) {
                throw new AssertionError("the values differ at byte " + actual.mismatch(expected));
            }
        }

        private static boolean isWarmingUp() {
            return Thread.getAllStackTraces().keySet().stream()
                    .anyMatch(thread -> thread.getName().equals("ransu-warm-up"));
        }
    }
}
