package dev.ransu.bench;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;

import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.random.RandomGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Doubles from the default engine and backend, from a few to a gibibyte a call, beside loops over the JDK's. */
@State(Scope.Thread)
public class FillSizes extends Suite {
    @Param({"16", "300", "1000", "4096", "10000", "1000000", "134217728"})
    public int valuesPerCall;

    private final RealSampler normal = Samplers.normal(0, 1);
    private final Rng rng = Seed.of(1).rng();
    private final RandomGenerator jdk = TimedGenerators.jdk();

    /** Filled from its second element. */
    @State(Scope.Thread)
    public static class Array {
        private double[] values;

        @Setup
        public void allocate(FillSizes sizes) {
            values = new double[1 + sizes.valuesPerCall];
        }
    }

    /** Aligned to a cache line. */
    @State(Scope.Thread)
    public static class Segment {
        private MemorySegment values;

        @Setup
        public void allocate(FillSizes sizes) {
            values = Arena.ofAuto().allocate(JAVA_DOUBLE.byteSize() * sizes.valuesPerCall, 64);
        }
    }

    @Benchmark
    @Beside("jdkUniform")
    public void uniformArray(Array array) {
        rng.fill(array.values, 1, valuesPerCall);
    }

    @Benchmark
    @Beside("jdkUniform")
    public void uniformSegment(Segment segment) {
        rng.fill(segment.values, JAVA_DOUBLE);
    }

    @Benchmark
    @Beside("jdkNormal")
    public void normalArray(Array array) {
        normal.fill(rng, array.values, 1, valuesPerCall);
    }

    @Benchmark
    @Beside("jdkNormal")
    public void normalSegment(Segment segment) {
        normal.fill(rng, segment.values, JAVA_DOUBLE);
    }

    @Benchmark
    public void jdkUniform(Array array) {
        for (int i = 1; i <= valuesPerCall; i++) {
            array.values[i] = jdk.nextDouble();
        }
    }

    @Benchmark
    public void jdkNormal(Array array) {
        for (int i = 1; i <= valuesPerCall; i++) {
            array.values[i] = jdk.nextGaussian();
        }
    }
}
