package dev.ransu.noise;

import static dev.ransu.noise.Noises.SEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import com.sun.management.ThreadMXBean;
import dev.ransu.Backend;
import dev.ransu.ChildJvm;
import dev.ransu.TestBackends;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Warm fills borrow all their memory. Allocation is also the sign of a Vector API kernel that C2 has not compiled
 * whole: it boxes its vectors, and runs several times slower.
 */
@Tag("slow")
class NoiseAllocationTest {
    /**
     * With {@code -Xbatch}, the count of calls decides when code is compiled, whatever else the machine is doing. It
     * also keeps each JVM to one processor, so they run side by side.
     */
    @Test
    void warmFillsAllocateNoMoreThanTheirBackendAllows() throws Exception {
        Map<Backend, ChildJvm> jvms = new EnumMap<>(Backend.class);
        for (Backend backend : TestBackends.available()) {
            jvms.put(
                    backend,
                    new ChildJvm(
                            List.of(),
                            WarmFills.class,
                            ChildJvm.VECTOR_MODULE,
                            "--enable-native-access=ALL-UNNAMED",
                            "-Xbatch",
                            "-Dransu.backend=" + backend));
        }
        assertAll(jvms.entrySet().stream()
                .map(jvm -> () -> assertThat(jvm.getValue().output())
                        .contains("is within the bound on " + jvm.getKey())
                        .doesNotContain("allocates")));
    }

    static final class WarmFills {
        private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        private static final int CALLS_PER_ROUND = 10;
        private static final int MAX_CALLS = 20_000;

        /**
         * C reaches arrays through segments, which C2 does not always remove. Each domain here is one block. The Java
         * backends must allocate nothing.
         */
        private static final int NATIVE_BYTES_PER_BLOCK = 256;

        private WarmFills() {}

        static void main() {
            double[] x = new SplittableRandom(1).doubles(70, -500, 500).toArray();
            // Rows of whole vectors, rows with a remainder, and too few rows for simplex noise to share their hashes.
            List<Domain> domains = List.of(
                    Grid.of(0, 0, 16, 16),
                    Grid.of(0, 0, 0, 19, 8, 2),
                    Grid.of(0, 0, 32, 2),
                    Points.of(x, x),
                    Points.of(x, x, x));
            noises().forEach(noise -> report(noise, domains));
            fastNoises().forEach(noise -> report(noise, domains.subList(0, 2)));
            for (Noise noise : Noises.fourDimensional()) {
                report(noise, List.of(Grid.of(0, 0, 0, 0, 19, 8, 2, 1), Points.of(x, x, x, x)));
            }
        }

        private static void report(Noise noise, List<Domain> domains) {
            for (Domain points : domains) {
                long bound = Backend.preferred() == Backend.NATIVE ? NATIVE_BYTES_PER_BLOCK : 0;
                long bytes = bytesPerFill(noise, points, bound);
                IO.println(
                        bytes <= bound
                                ? noise + " is within the bound on " + noise.runsOn()
                                : noise + " allocates " + bytes + " bytes for domain " + domains.indexOf(points));
            }
        }

        private static List<Noise> noises() {
            Noise white = Noise.white(SEED);
            List<Noise> noises = new ArrayList<>();
            for (Noise kind : Noises.kinds()) {
                noises.addAll(List.of(kind, kind.ridged(2), kind.warp(kind, 30)));
            }
            noises.addAll(List.of(
                    white, white.warp(white, 30), Noise.perlin(SEED).fbm(2).tile(100, 100)));
            noises.addAll(
                    List.of(Noise.simplex(SEED).tile(100, 100), Noise.cellular(SEED, Cellular.CELL_ID), terrain()));
            return noises;
        }

        /** Every type of noise, of fractal and of warp. */
        private static Stream<Noise> fastNoises() {
            return Stream.of(
                            "noiseType(open_simplex_2).fractalType(fbm)",
                            "noiseType(open_simplex_2s)",
                            "noiseType(cellular).fractalType(ridged)",
                            "noiseType(value_cubic).fractalType(ping_pong).fractalWeightedStrength(1)",
                            "noiseType(perlin)",
                            "noiseType(value).warpedBy(fastNoiseLite(2))",
                            "noiseType(value).warpedBy(fastNoiseLite(2).domainWarpType(basic_grid))")
                    .map(calls -> Noise.parse("ransu-noise 1 noise = fastNoiseLite(1)." + calls + " return noise"));
        }

        private static Noise terrain() {
            Noise hills = Noise.perlin(SEED).fbm(2);
            Noise plains = hills.spline(new double[] {-1, 0, 1}, new double[] {-30, 2, 12})
                    .terrace(4, 0.5);
            Noise peaks = Noise.simplex(SEED).rotate(30).abs().times(90);
            return plains.blend(peaks, hills.atCellCentre(Noise.cellular(SEED)))
                    .extrude(Axis.Z)
                    .minus(Noise.coordinate(Axis.Y));
        }

        /** Repeats a fill until it is within the bound, or until it has had ample time to be compiled. */
        private static long bytesPerFill(Noise noise, Domain points, long bound) {
            float[] out = new float[(int) points.size()];
            long bytes = Long.MAX_VALUE;
            for (int calls = 0; calls < MAX_CALLS && bytes > bound; calls += CALLS_PER_ROUND) {
                long before = THREAD.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < CALLS_PER_ROUND; i++) {
                    noise.fill(out, points);
                }
                bytes = Math.ceilDiv(THREAD.getCurrentThreadAllocatedBytes() - before, CALLS_PER_ROUND);
            }
            return bytes;
        }
    }
}
