package dev.ransu.bench;

import dev.ransu.Backend;
import dev.ransu.compat.JavaRandom;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** {@link JavaRandom}'s fills and loops of single draws, beside loops over the JDK's generator of the same name. */
@State(Scope.Thread)
@OperationsPerInvocation(JavaRandomFills.COUNT)
public class JavaRandomFills extends Suite {
    static final int COUNT = 16_384;

    @Param({
        "Random",
        "SplittableRandom",
        "L64X128MixRandom",
        "L32X64MixRandom",
        "Xoshiro256PlusPlus",
        "Xoroshiro128PlusPlus"
    })
    public String generator;

    private final int[] ints = new int[COUNT];
    private final double[] doubles = new double[COUNT];
    private JavaRandom ours;
    private RandomGenerator jdk;

    @Setup
    public void start() {
        ours = JavaRandom.named(generator, 42).copy(Backend.preferred());
        jdk = RandomGeneratorFactory.of(generator).create(42);
    }

    @Benchmark
    @Beside("jdkNextDouble")
    public void fillDoubles() {
        ours.fill(doubles);
    }

    @Benchmark
    @Beside("jdkNextInt")
    public void fillInts() {
        ours.fill(ints);
    }

    @Benchmark
    @Beside("jdkNextDouble")
    public void nextDouble() {
        RandomGenerator source = ours;
        for (int i = 0; i < COUNT; i++) {
            doubles[i] = source.nextDouble();
        }
    }

    @Benchmark
    public void jdkNextDouble() {
        RandomGenerator source = jdk;
        for (int i = 0; i < COUNT; i++) {
            doubles[i] = source.nextDouble();
        }
    }

    @Benchmark
    @Beside("jdkNextInt")
    public void nextInt() {
        RandomGenerator source = ours;
        for (int i = 0; i < COUNT; i++) {
            ints[i] = source.nextInt();
        }
    }

    @Benchmark
    public void jdkNextInt() {
        RandomGenerator source = jdk;
        for (int i = 0; i < COUNT; i++) {
            ints[i] = source.nextInt();
        }
    }

    @Benchmark
    @Beside("jdkNextIntBelow100")
    public void nextIntBelow100() {
        RandomGenerator source = ours;
        for (int i = 0; i < COUNT; i++) {
            ints[i] = source.nextInt(100);
        }
    }

    @Benchmark
    public void jdkNextIntBelow100() {
        RandomGenerator source = jdk;
        for (int i = 0; i < COUNT; i++) {
            ints[i] = source.nextInt(100);
        }
    }

    @Benchmark
    @Beside("jdkNextGaussian")
    public void nextGaussian() {
        RandomGenerator source = ours;
        for (int i = 0; i < COUNT; i++) {
            doubles[i] = source.nextGaussian();
        }
    }

    @Benchmark
    public void jdkNextGaussian() {
        RandomGenerator source = jdk;
        for (int i = 0; i < COUNT; i++) {
            doubles[i] = source.nextGaussian();
        }
    }
}
