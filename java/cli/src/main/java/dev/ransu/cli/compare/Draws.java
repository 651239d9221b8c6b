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

/** The code that JMH times. It draws doubles, which every generator has, and each one counts as an operation. */
@State(Scope.Thread)
public class Draws {
    /** 256 KiB, which fits L2 and not L1. */
    static final int BULK = 32_768;

    private final double[] values = new double[BULK];

    @Param("xoshiro256++")
    String name;

    @Param("SCALAR")
    Backend backend;

    private RandomGenerator generator;

    /** For JMH. */
    public Draws() {}

    /** Makes the generator. */
    @Setup
    public void create() {
        VectorModule.load();
        RandomGenerator made = Generators.create(name);
        generator = made instanceof Rng rng ? rng.copy(backend) : made;
    }

    /** One value. */
    @Benchmark
    public double single() {
        return generator.nextDouble();
    }

    /** An array of values, in the fastest way that the generator's library has. */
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
