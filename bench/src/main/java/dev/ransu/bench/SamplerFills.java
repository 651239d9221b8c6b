package dev.ransu.bench;

import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.sample.IntSampler;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ContinuousUniformSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteUniformSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The samplers with kernels, beside the JDK and Commons RNG, all on xoshiro256++. Box-Muller stands beside
 * the peers' fastest normals, which are ziggurats.
 */
@State(Scope.Thread)
@Warmup(iterations = 9, time = 500, timeUnit = TimeUnit.MILLISECONDS) // a Vector fill has many kernels to compile
public class SamplerFills extends Suite {
    private static final int WIDE = BYTES / Double.BYTES;
    private static final int NARROW = BYTES / Float.BYTES;
    private static final int BOUND = 1000;

    private final double[] doubles = new double[WIDE];
    private final float[] floats = new float[NARROW];
    private final int[] ints = new int[NARROW];

    private final RealSampler uniform = Samplers.uniform(-1, 1);
    private final RealSampler normal = Samplers.normal(0, 1);
    private final RealSampler exponential = Samplers.exponential(1);
    private final RealSampler boxMuller = Samplers.boxMuller(0, 1);
    private final IntSampler bounded = Samplers.ints(0, BOUND);

    private final RandomGenerator jdk = TimedGenerators.jdk();
    private final UniformRandomProvider commons = TimedGenerators.commons("xoshiro256++");
    private final ContinuousSampler commonsUniform = ContinuousUniformSampler.of(commons, -1, 1);
    private final ContinuousSampler commonsNormal = ZigguratSampler.NormalizedGaussian.of(commons);
    private final ContinuousSampler commonsExponential = ZigguratSampler.Exponential.of(commons);
    private final DiscreteSampler commonsBounded = DiscreteUniformSampler.of(commons, 0, BOUND - 1);

    @State(Scope.Thread)
    public static class Ours {
        @Param({"VECTOR", "NATIVE"})
        public Backend backend;

        private Rng rng;

        @Setup
        public void start(SamplerFills fills) {
            rng = SamplerChecks.checked(backend, fills::someOfEach);
        }
    }

    private Object someOfEach(Rng rng) {
        int some = 1000;
        double[] wide = new double[3 * some];
        float[] narrow = new float[2 * some];
        int[] whole = new int[some];
        normal.fill(rng, wide, 0, some);
        exponential.fill(rng, wide, some, some);
        uniform.fill(rng, wide, 2 * some, some);
        normal.fill(rng, narrow, 0, some);
        boxMuller.fill(rng, narrow, some, some);
        bounded.fill(rng, whole);
        return new Object[] {wide, narrow, whole};
    }

    @Benchmark
    @Beside({"jdkUniformDoubles", "commonsUniformDoubles"})
    @OperationsPerInvocation(WIDE)
    public void uniformDoubles(Ours ours) {
        uniform.fill(ours.rng, doubles);
    }

    @Benchmark
    @Beside({"jdkNormalDoubles", "commonsNormalDoubles"})
    @OperationsPerInvocation(WIDE)
    public void normalDoubles(Ours ours) {
        normal.fill(ours.rng, doubles);
    }

    @Benchmark
    @Beside({"jdkNormalFloats", "commonsNormalFloats"})
    @OperationsPerInvocation(NARROW)
    public void normalFloats(Ours ours) {
        normal.fill(ours.rng, floats);
    }

    @Benchmark
    @Beside({"jdkNormalFloats", "commonsNormalFloats"})
    @OperationsPerInvocation(NARROW)
    public void boxMullerFloats(Ours ours) {
        boxMuller.fill(ours.rng, floats);
    }

    @Benchmark
    @Beside({"jdkExponentials", "commonsExponentials"})
    @OperationsPerInvocation(WIDE)
    public void exponentialDoubles(Ours ours) {
        exponential.fill(ours.rng, doubles);
    }

    @Benchmark
    @Beside({"jdkInts", "commonsInts"})
    @OperationsPerInvocation(NARROW)
    public void boundedInts(Ours ours) {
        bounded.fill(ours.rng, ints);
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void jdkUniformDoubles() {
        for (int i = 0; i < doubles.length; i++) {
            doubles[i] = jdk.nextDouble(-1, 1);
        }
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void commonsUniformDoubles() {
        for (int i = 0; i < doubles.length; i++) {
            doubles[i] = commonsUniform.sample();
        }
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void jdkNormalDoubles() {
        for (int i = 0; i < doubles.length; i++) {
            doubles[i] = jdk.nextGaussian();
        }
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void commonsNormalDoubles() {
        for (int i = 0; i < doubles.length; i++) {
            doubles[i] = commonsNormal.sample();
        }
    }

    @Benchmark
    @OperationsPerInvocation(NARROW)
    public void jdkNormalFloats() {
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) jdk.nextGaussian();
        }
    }

    @Benchmark
    @OperationsPerInvocation(NARROW)
    public void commonsNormalFloats() {
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) commonsNormal.sample();
        }
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void jdkExponentials() {
        for (int i = 0; i < doubles.length; i++) {
            doubles[i] = jdk.nextExponential();
        }
    }

    @Benchmark
    @OperationsPerInvocation(WIDE)
    public void commonsExponentials() {
        for (int i = 0; i < doubles.length; i++) {
            doubles[i] = commonsExponential.sample();
        }
    }

    @Benchmark
    @OperationsPerInvocation(NARROW)
    public void jdkInts() {
        for (int i = 0; i < ints.length; i++) {
            ints[i] = jdk.nextInt(BOUND);
        }
    }

    @Benchmark
    @OperationsPerInvocation(NARROW)
    public void commonsInts() {
        for (int i = 0; i < ints.length; i++) {
            ints[i] = commonsBounded.sample();
        }
    }
}
