package dev.ransu.bench;

import dev.ransu.Algorithm;
import dev.ransu.Backend;
import dev.ransu.Rng;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import umontreal.ssj.rng.MRG32k3a;

/** MRG32k3a's doubles, beside SSJ's. */
@State(Scope.Thread)
@OperationsPerInvocation(MrgFills.COUNT)
public class MrgFills extends Suite {
    static final int COUNT = BYTES / Double.BYTES;

    private final double[] values = new double[COUNT];
    private final MRG32k3a ssj = new MRG32k3a();
    private final Rng rng = Rng.ofState(Algorithm.MRG32K3A, ssj.getState()).copy(Backend.preferred());

    @Setup
    public void check() {
        fill();
        double[] ours = values.clone();
        ssj();
        require(Arrays.equals(ours, values), "the values are SSJ's");
    }

    @Benchmark
    @Beside("ssj")
    public void fill() {
        rng.fill(values);
    }

    @Benchmark
    @Beside("ssj")
    public void nextDouble() {
        for (int i = 0; i < COUNT; i++) {
            values[i] = rng.nextDouble();
        }
    }

    @Benchmark
    public void ssj() {
        ssj.nextArrayOfDouble(values, 0, COUNT);
    }
}
