package dev.ransu.bench;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.Seed;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import org.apache.commons.rng.UniformRandomProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Single draws, short fills and new streams, on the native backend. */
@State(Scope.Thread)
public class SmallDraws extends Suite {
    private static final int FEW = 16;

    private final Rng twister = TimedGenerators.ransu(Algorithm.MT19937, Backend.NATIVE);
    private final Rng xorshift = TimedGenerators.ransu(Algorithm.XORSHIFT128_PLUS, Backend.NATIVE);
    private final UniformRandomProvider commons = TimedGenerators.commons("mt19937");
    private final RandomGenerator jdk = TimedGenerators.jdk();
    private final RandomGeneratorFactory<RandomGenerator> factory = RandomGeneratorFactory.of("Xoshiro256PlusPlus");
    private final Seed seed = Seed.of(42);
    private final int[] ints = new int[FEW];
    private final double[] doubles = new double[FEW];
    private long index;

    @Benchmark
    @Beside("commonsNextInt")
    public int nextInt() {
        return twister.nextInt();
    }

    @Benchmark
    public int commonsNextInt() {
        return commons.nextInt();
    }

    @Benchmark
    @Beside("jdkNextLong")
    public long nextLong() {
        return xorshift.nextLong();
    }

    @Benchmark
    public long jdkNextLong() {
        return jdk.nextLong();
    }

    @Benchmark
    @Beside("drawFewInts")
    @OperationsPerInvocation(FEW)
    public void fillFewInts() {
        twister.fill(ints);
    }

    @Benchmark
    @OperationsPerInvocation(FEW)
    public void drawFewInts() {
        for (int i = 0; i < ints.length; i++) {
            ints[i] = twister.nextInt();
        }
    }

    @Benchmark
    @Beside("drawFewDoubles")
    @OperationsPerInvocation(FEW)
    public void fillFewDoubles() {
        xorshift.fill(doubles);
    }

    @Benchmark
    @OperationsPerInvocation(FEW)
    public void drawFewDoubles() {
        for (int i = 0; i < doubles.length; i++) {
            doubles[i] = xorshift.nextDouble();
        }
    }

    @Benchmark
    @Beside("jdkCreateAndDraw")
    public long childAndDraw() {
        return seed.child(index++).rng(Algorithm.XOSHIRO256_PLUS_PLUS).nextLong();
    }

    @Benchmark
    public long jdkCreateAndDraw() {
        return factory.create(index++).nextLong();
    }
}
