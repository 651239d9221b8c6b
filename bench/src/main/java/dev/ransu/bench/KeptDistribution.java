package dev.ransu.bench;

import dev.ransu.BulkMath;
import dev.ransu.Seed;
import dev.ransu.montecarlo.Batch;
import dev.ransu.montecarlo.Estimate;
import dev.ransu.montecarlo.MonteCarlo;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A whole run that keeps a distribution and reads a quantile, beside the same run without. The difference of their
 * times is the cost of the distribution. An operation is one sample.
 */
@State(Scope.Thread)
@OperationsPerInvocation(KeptDistribution.SAMPLES)
public class KeptDistribution extends Suite {
    static final int SAMPLES = 1 << 24;

    /** Shapes that take different routes through the kernel. */
    public enum Law {
        NORMAL,
        LOGNORMAL,
        /** Half the samples are 0. */
        CALL,
        INTEGERS;

        void sample(Batch batch) {
            double[] values = batch.output();
            batch.normals(values);
            switch (this) {
                case NORMAL -> {}
                case LOGNORMAL -> BulkMath.exp(values, values);
                case CALL -> {
                    for (int i = 0; i < values.length; i++) {
                        values[i] = Math.max(values[i], 0);
                    }
                }
                case INTEGERS -> {
                    for (int i = 0; i < values.length; i++) {
                        values[i] = Math.floor(30 * values[i]);
                    }
                }
            }
        }
    }

    @Param({"NORMAL", "LOGNORMAL", "CALL", "INTEGERS"})
    public Law law;

    @Param({"false", "true"})
    public boolean quasi;

    private MonteCarlo simulation;

    @Setup
    public void start(DefaultBackend backend) {
        backend.choose();
        MonteCarlo plain = MonteCarlo.of(Seed.of(1), SAMPLES, law::sample);
        simulation = quasi ? plain.quasi(1) : plain;
    }

    @Benchmark
    @Beside("without")
    public Estimate with() {
        return simulation.distribution(0).run().quantile(0, 0.999);
    }

    @Benchmark
    public Estimate without() {
        return simulation.run().estimate(0);
    }
}
