package dev.ransu.bench;

import dev.ransu.Seed;
import dev.ransu.sample.Samplers;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.apache.commons.rng.simple.RandomSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of the first call in a new JVM, with all the loading and linking that it sets off. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(10)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class FirstValues {
    private static final int MANY = 1_000_000;

    /** Names the default backend, and leaves loading it to the timed call. */
    @State(Scope.Thread)
    public static class NamedBackend {
        @Param({"scalar", "vector", "native"})
        public String backend;

        @Setup
        public void name() {
            System.setProperty("ransu.backend", backend);
        }
    }

    @Benchmark
    @Beside({"jdkOne", "commonsOne"})
    public double one() {
        return Seed.of(1).rng().nextDouble();
    }

    @Benchmark
    public double jdkOne() {
        return TimedGenerators.jdk().nextDouble();
    }

    @Benchmark
    public double commonsOne() {
        return RandomSource.XO_SHI_RO_256_PP.create(1L).nextDouble();
    }

    @Benchmark
    @Beside("jdkMillionNormals")
    public double[] millionNormals(NamedBackend named) {
        double[] values = new double[MANY];
        Samplers.normal(0, 1).fill(Seed.of(1).rng(), values);
        return values;
    }

    @Benchmark
    public double[] jdkMillionNormals() {
        RandomGenerator jdk = TimedGenerators.jdk();
        double[] values = new double[MANY];
        for (int i = 0; i < MANY; i++) {
            values[i] = jdk.nextGaussian();
        }
        return values;
    }
}
