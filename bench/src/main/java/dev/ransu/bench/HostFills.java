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

/** Python's and NumPy's doubles in bulk, beside a loop over {@code nextDouble} of Commons RNG's MT. */
@State(Scope.Thread)
@OperationsPerInvocation(HostFills.COUNT)
public class HostFills extends Suite {
    static final int COUNT = BYTES / Double.BYTES;

    private final double[] values = new double[COUNT];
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
    public void commons() {
        for (int i = 0; i < values.length; i++) {
            values[i] = commons.nextDouble();
        }
    }
}
