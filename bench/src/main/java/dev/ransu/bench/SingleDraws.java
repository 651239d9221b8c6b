package dev.ransu.bench;

import dev.ransu.Algorithm;
import dev.ransu.Rng;
import dev.ransu.Seed;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Loops of single draws on the default backend, beside the same loops over the JDK's xoshiro256++. */
@State(Scope.Thread)
@OperationsPerInvocation(SingleDraws.COUNT)
public class SingleDraws extends Suite {
    static final int COUNT = 1024;

    private final RandomGenerator jdk = TimedGenerators.jdk();
    private final RandomGeneratorFactory<RandomGenerator> factory = RandomGeneratorFactory.of("Xoshiro256PlusPlus");
    private final Seed seed = Seed.of(42);
    private final int[] ints = new int[COUNT];
    private final long[] longs = new long[COUNT];
    private final double[] doubles = new double[COUNT];

    @State(Scope.Thread)
    public static class Ours {
        @Param("xoshiro256++")
        public String engine;

        /** Whether the JVM has first used all the other engines. The JDK's loops always run in a fresh one. */
        @Param({"false", "true"})
        public boolean busy;

        private Rng rng;

        @Setup
        public void start() {
            if (busy) {
                new BusyJvm.History().drawFromEveryEngine();
            }
            rng = Seed.of(1).rng(Algorithm.named(engine));
        }
    }

    @Benchmark
    @Beside("jdkNextInt")
    public void nextInt(Ours ours) {
        for (int i = 0; i < COUNT; i++) {
            ints[i] = ours.rng.nextInt();
        }
    }

    @Benchmark
    public void jdkNextInt() {
        for (int i = 0; i < COUNT; i++) {
            ints[i] = jdk.nextInt();
        }
    }

    @Benchmark
    @Beside("jdkNextIntBelow100")
    public void nextIntBelow100(Ours ours) {
        for (int i = 0; i < COUNT; i++) {
            ints[i] = ours.rng.nextInt(100);
        }
    }

    @Benchmark
    public void jdkNextIntBelow100() {
        for (int i = 0; i < COUNT; i++) {
            ints[i] = jdk.nextInt(100);
        }
    }

    @Benchmark
    @Beside("jdkNextLong")
    public void nextLong(Ours ours) {
        for (int i = 0; i < COUNT; i++) {
            longs[i] = ours.rng.nextLong();
        }
    }

    @Benchmark
    public void jdkNextLong() {
        for (int i = 0; i < COUNT; i++) {
            longs[i] = jdk.nextLong();
        }
    }

    @Benchmark
    @Beside("jdkNextDouble")
    public void nextDouble(Ours ours) {
        for (int i = 0; i < COUNT; i++) {
            doubles[i] = ours.rng.nextDouble();
        }
    }

    @Benchmark
    public void jdkNextDouble() {
        for (int i = 0; i < COUNT; i++) {
            doubles[i] = jdk.nextDouble();
        }
    }

    @Benchmark
    @Beside("jdkNextGaussian")
    public void nextGaussian(Ours ours) {
        for (int i = 0; i < COUNT; i++) {
            doubles[i] = ours.rng.nextGaussian();
        }
    }

    @Benchmark
    public void jdkNextGaussian() {
        for (int i = 0; i < COUNT; i++) {
            doubles[i] = jdk.nextGaussian();
        }
    }

    @Benchmark
    @Beside("jdkCreateAndDraw")
    public void childAndDraw() {
        for (int i = 0; i < COUNT; i++) {
            longs[i] = seed.child(i).rng().nextLong();
        }
    }

    @Benchmark
    public void jdkCreateAndDraw() {
        for (int i = 0; i < COUNT; i++) {
            longs[i] = factory.create(i).nextLong();
        }
    }
}
