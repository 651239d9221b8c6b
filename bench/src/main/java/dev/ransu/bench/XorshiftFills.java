package dev.ransu.bench;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.util.random.RandomGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** xorshift128+ as longs, doubles and floats, 256 KiB at a time. */
@State(Scope.Thread)
public class XorshiftFills extends Suite {
    private final long[] longs = new long[BYTES / Long.BYTES];
    private final double[] doubles = new double[BYTES / Double.BYTES];
    private final float[] floats = new float[BYTES / Float.BYTES];
    private final RandomGenerator jdk = TimedGenerators.jdk();
    private long state0 = 1;
    private long state1 = 2;

    @State(Scope.Thread)
    public static class Ours {
        @Param({"VECTOR", "NATIVE"})
        public Backend backend;

        private Rng rng;

        @Setup
        public void start() {
            rng = TimedGenerators.ransu(Algorithm.XORSHIFT128_PLUS, backend);
        }
    }

    @Benchmark
    @Beside("plainLoop")
    @OperationsPerInvocation(BYTES / Long.BYTES)
    public void longs(Ours ours) {
        ours.rng.fill(longs);
    }

    @Benchmark
    @Beside("jdkDoubles")
    @OperationsPerInvocation(BYTES / Double.BYTES)
    public void doubles(Ours ours) {
        ours.rng.fill(doubles);
    }

    @Benchmark
    @Beside("jdkFloats")
    @OperationsPerInvocation(BYTES / Float.BYTES)
    public void floats(Ours ours) {
        ours.rng.fill(floats);
    }

    /** The same engine, with its state in locals. */
    @Benchmark
    @OperationsPerInvocation(BYTES / Long.BYTES)
    public void plainLoop() {
        long[] out = longs;
        long s0 = state0;
        long s1 = state1;
        for (int i = 0; i < out.length; i++) {
            long t = s0 ^ (s0 << 23);
            s0 = s1;
            s1 = t ^ (t >>> 17) ^ s1 ^ (s1 >>> 26);
            out[i] = s0 + s1;
        }
        state0 = s0;
        state1 = s1;
    }

    @Benchmark
    @OperationsPerInvocation(BYTES / Double.BYTES)
    public void jdkDoubles() {
        for (int i = 0; i < doubles.length; i++) {
            doubles[i] = jdk.nextDouble();
        }
    }

    @Benchmark
    @OperationsPerInvocation(BYTES / Float.BYTES)
    public void jdkFloats() {
        for (int i = 0; i < floats.length; i++) {
            floats[i] = jdk.nextFloat();
        }
    }
}
