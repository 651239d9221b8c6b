package dev.ransu.cli.compare;

import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.cli.option.VectorModule;
import java.util.random.RandomGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The JMH benchmark behind {@code ransu compare}. It draws doubles, because every generator offers them, and counts
 * each value as one operation.
 */
@State(Scope.Thread)
public class DrawBenchmark {
    /** The length of a bulk fill: 256 KiB of doubles, which fits in the L2 cache but not in L1. */
    static final int BULK = 32_768;

    private final double[] values = new double[BULK];

    @Param("xoshiro256++")
    String name;

    @Param("SCALAR")
    Backend backend;

    private RandomGenerator generator;

    /** Called by JMH, which needs a public constructor. */
    public DrawBenchmark() {}

    /** Makes the generator. */
    @Setup
    public void create() {
        VectorModule.load();
        RandomGenerator made = Contenders.create(name);
        generator = made instanceof Rng rng ? rng.copy(backend) : made;
    }

    /** Draws one value. */
    @Benchmark
    public double single() {
        return generator.nextDouble();
    }

    /** Fills an array, in the fastest way that the generator's library offers. */
    @Benchmark
    @OperationsPerInvocation(BULK)
    public double[] bulk() {
        RandomGenerator source = generator;
        if (source instanceof Rng rng) {
            rng.fill(values);
        } else {
            for (int i = 0; i < BULK; i++) {
                values[i] = source.nextDouble();
            }
        }
        return values;
    }
}
