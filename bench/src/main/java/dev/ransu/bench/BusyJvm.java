package dev.ransu.bench;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.noise.Grid;
import dev.ransu.noise.Noise;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The same work in a JVM that has done nothing else, and in one whose compiler has seen much of the library. */
@State(Scope.Thread)
@OperationsPerInvocation(BusyJvm.COUNT)
public class BusyJvm extends Suite {
    static final int COUNT = BYTES / Double.BYTES;

    private static final Grid GRID = Grid.of(0, 0, 512, COUNT / 512);

    public enum Work {
        MT19937,
        DOUBLES,
        NORMALS,
        PERLIN
    }

    @Param
    public Work work;

    @Param({"VECTOR", "NATIVE"})
    public Backend backend;

    private final int[] ints = new int[COUNT];
    private final float[] floats = new float[COUNT];
    private final double[] doubles = new double[COUNT];
    private final RealSampler normal = Samplers.normal(0, 1);
    private Rng rng;
    private Noise perlin;

    /** Uses every engine, many samplers and every noise, on every backend and kind of memory. */
    @State(Scope.Thread)
    public static class History {
        private static final List<RealSampler> SAMPLERS = List.of(
                Samplers.uniform(-1, 1),
                Samplers.normal(0, 1),
                Samplers.boxMuller(0, 1),
                Samplers.exponential(1),
                Samplers.lognormal(0, 1),
                Samplers.gamma(2, 1));

        private final double[] doubles = new double[4096];
        private final float[] floats = new float[4096];
        private final MemorySegment segment = Arena.ofAuto().allocate(JAVA_DOUBLE, 4096);

        @Setup
        public void live() {
            drawFromEveryEngine();
            for (int round = 0; round < 20; round++) {
                Seed seed = Seed.of(round);
                for (Backend backend : Backend.values()) {
                    for (Algorithm algorithm : Algorithm.all()) {
                        if (algorithm.hasFullWords()) {
                            use(seed.rng(algorithm).copy(backend));
                        }
                    }
                    for (Noise noise :
                            List.of(Noise.perlin(seed), Noise.value(seed), Noise.simplex(seed), Noise.cellular(seed))) {
                        noise.backend(backend).fill(floats, Grid.of(0, 0, 64, 64));
                    }
                }
            }
        }

        private void use(Rng rng) {
            rng.fill(new int[4096]);
            rng.fill(new long[4096]);
            rng.fill(floats);
            rng.fill(doubles);
            rng.fill(segment, JAVA_DOUBLE);
            for (RealSampler sampler : SAMPLERS) {
                sampler.fill(rng, floats);
                sampler.fill(rng, doubles);
                sampler.fill(rng, segment, JAVA_DOUBLE);
            }
        }

        /** Makes every kind of single draw, often enough for C2 to compile it with all the engines in its profile. */
        void drawFromEveryEngine() {
            for (int round = 0; round < 100; round++) {
                for (Algorithm algorithm : Algorithm.all()) {
                    Rng rng = Seed.of(round).rng(algorithm);
                    for (int i = 0; i < 300; i++) {
                        doubles[i] = rng.nextDouble();
                        if (algorithm.hasFullWords()) {
                            doubles[i] +=
                                    rng.nextInt() + rng.nextInt(100) + rng.nextGaussian() + (double) rng.nextLong();
                        }
                    }
                }
            }
        }
    }

    @Setup
    public void start() {
        rng = TimedGenerators.ransu(work == Work.MT19937 ? Algorithm.MT19937 : Algorithm.XOSHIRO256_PLUS_PLUS, backend);
        perlin = Noise.perlin(Seed.of(1)).backend(backend);
    }

    @Benchmark
    @Beside("fresh")
    public void busy(History history) {
        fresh();
    }

    @Benchmark
    public void fresh() {
        switch (work) {
            case MT19937 -> rng.fill(ints);
            case DOUBLES -> rng.fill(doubles);
            case NORMALS -> normal.fill(rng, doubles);
            case PERLIN -> perlin.fill(floats, GRID);
        }
    }
}
