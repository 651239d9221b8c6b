package dev.ransu.bench;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Doubles from the default engine, from one to a gibibyte a call. 4,000 is about the worst length for its kernel. */
@State(Scope.Thread)
@Measurement(iterations = 10, time = 50, timeUnit = TimeUnit.MILLISECONDS)
public class FillSizes extends Suite {
    @Param({"1", "16", "256", "4000", "32768", "1000000", "134217728"})
    public int valuesPerCall;

    @Param
    public Backend backend;

    private final RealSampler normal = Samplers.normal(0, 1);
    private Rng rng;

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

    @Setup
    public void start() {
        rng = TimedGenerators.ransu(Algorithm.XOSHIRO256_PLUS_PLUS, backend);
    }

    @Benchmark
    public void uniformArray(Array array) {
        rng.fill(array.values, 1, valuesPerCall);
    }

    @Benchmark
    public void uniformSegment(Segment segment) {
        rng.fill(segment.values, JAVA_DOUBLE);
    }

    @Benchmark
    public void normalArray(Array array) {
        normal.fill(rng, array.values, 1, valuesPerCall);
    }

    @Benchmark
    public void normalSegment(Segment segment) {
        normal.fill(rng, segment.values, JAVA_DOUBLE);
    }
}
