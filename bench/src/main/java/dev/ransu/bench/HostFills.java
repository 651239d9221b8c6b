package dev.ransu.bench;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.compat.NumpyGenerator;
import dev.ransu.compat.NumpyRandomState;
import dev.ransu.compat.PythonRandom;
import org.apache.commons.rng.UniformRandomProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Python's and NumPy's doubles in bulk, beside a loop over {@code nextDouble} of Commons RNG's MT; and NumPy's normals
 * and integers in bulk, beside loops of the single calls.
 */
@State(Scope.Thread)
@OperationsPerInvocation(HostFills.COUNT)
public class HostFills extends Suite {
    static final int COUNT = BYTES / Double.BYTES;
    private static final int BOUND = 1000;

    private final double[] values = new double[COUNT];
    private final long[] integers = new long[COUNT];
    private final UniformRandomProvider commons = TimedGenerators.commons("mt19937");

    @State(Scope.Thread)
    public static class Twisters {
        @Param
        public Backend backend;

        private PythonRandom python;
        private NumpyRandomState randomState;

        @Setup
        public void start() {
            require(Algorithm.MT19937.runsOn(backend) == backend, "MT19937 has a kernel on " + backend);
            python = PythonRandom.of(42).copy(backend);
            randomState = NumpyRandomState.of(42).copy(backend);
            double[] values = new double[COUNT];
            python.random(values);
            require(values[COUNT - 1] == 0.6065371978201057, "the values are Python's");
            randomState.randomSample(values);
            require(values[COUNT - 1] == 0.9010844242106811, "the values are RandomState's");
            require(
                    randomState.standardNormal(COUNT)[COUNT - 1] == 0.4781691520422957,
                    "the normals are RandomState's");
            require(randomState.randint(0, BOUND, COUNT)[COUNT - 1] == 421, "the integers are RandomState's");
        }
    }

    @State(Scope.Thread)
    public static class DefaultRng {
        private final NumpyGenerator generator = NumpyGenerator.defaultRng(42);

        @Setup
        public void start() {
            double[] values = new double[COUNT];
            generator.random(values);
            require(values[COUNT - 1] == 0.8109150382401175, "the values are default_rng's");
            require(generator.standardNormal(COUNT)[COUNT - 1] == 2.542625071541358, "the normals are default_rng's");
            require(generator.integers(0, BOUND, COUNT)[COUNT - 1] == 671, "the integers are default_rng's");
        }
    }

    @Benchmark
    @Beside("commons")
    public void pythonRandom(Twisters ours) {
        ours.python.random(values);
    }

    @Benchmark
    @Beside("commons")
    public void numpyRandomSample(Twisters ours) {
        ours.randomState.randomSample(values);
    }

    @Benchmark
    @Beside("commons")
    public void numpyDefaultRng(DefaultRng ours) {
        ours.generator.random(values);
    }

    @Benchmark
    @Beside("numpyLegacyNormalsLoop")
    public void numpyLegacyNormals(Twisters ours) {
        ours.randomState.standardNormal(values);
    }

    @Benchmark
    public void numpyLegacyNormalsLoop(Twisters ours) {
        for (int i = 0; i < values.length; i++) {
            values[i] = ours.randomState.standardNormal();
        }
    }

    @Benchmark
    @Beside("numpyLegacyIntegersLoop")
    public void numpyLegacyIntegers(Twisters ours) {
        ours.randomState.randint(0, BOUND, integers);
    }

    @Benchmark
    public void numpyLegacyIntegersLoop(Twisters ours) {
        for (int i = 0; i < integers.length; i++) {
            integers[i] = ours.randomState.randint(0, BOUND);
        }
    }

    @Benchmark
    @Beside("numpyDefaultRngNormalsLoop")
    public void numpyDefaultRngNormals(DefaultRng ours) {
        ours.generator.standardNormal(values);
    }

    @Benchmark
    public void numpyDefaultRngNormalsLoop(DefaultRng ours) {
        for (int i = 0; i < values.length; i++) {
            values[i] = ours.generator.standardNormal();
        }
    }

    @Benchmark
    @Beside("numpyDefaultRngIntegersLoop")
    public void numpyDefaultRngIntegers(DefaultRng ours) {
        ours.generator.integers(0, BOUND, integers);
    }

    @Benchmark
    public void numpyDefaultRngIntegersLoop(DefaultRng ours) {
        for (int i = 0; i < integers.length; i++) {
            integers[i] = ours.generator.integers(0, BOUND);
        }
    }

    @Benchmark
    public void commons() {
        for (int i = 0; i < values.length; i++) {
            values[i] = commons.nextDouble();
        }
    }
}
