package dev.ransu.bench;

import dev.ransu.BulkMath;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** {@link BulkMath} on doubles, beside loops over {@link Math}. The source and the target fill one buffer together. */
@State(Scope.Thread)
@OperationsPerInvocation(MathFunctions.COUNT)
public class MathFunctions extends Suite {
    static final int COUNT = BYTES / Double.BYTES / 2;

    private final double[] exponents =
            new SplittableRandom(1).doubles(COUNT, -10, 10).toArray();
    private final double[] fractions = new SplittableRandom(2).doubles(COUNT).toArray();
    private final double[] target = new double[COUNT];

    @State(Scope.Thread)
    public static class Ours extends DefaultBackend {
        @Setup
        public void start() {
            choose();
            double[] values = new double[COUNT];
            Arrays.fill(values, 1);
            BulkMath.exp(values, values);
            require(Arrays.stream(values).allMatch(e -> Math.abs(e - Math.E) <= 2 * Math.ulp(e)), "exp(1) is e");
        }
    }

    @Benchmark
    @Beside("jdkExp")
    public void exp(Ours ours) {
        BulkMath.exp(exponents, target);
    }

    @Benchmark
    public void jdkExp() {
        for (int i = 0; i < COUNT; i++) {
            target[i] = Math.exp(exponents[i]);
        }
    }

    @Benchmark
    @Beside("jdkLog")
    public void log(Ours ours) {
        BulkMath.log(fractions, target);
    }

    @Benchmark
    public void jdkLog() {
        for (int i = 0; i < COUNT; i++) {
            target[i] = Math.log(fractions[i]);
        }
    }

    @Benchmark
    @Beside("jdkSin")
    public void sinTurns(Ours ours) {
        BulkMath.sinTurns(fractions, target);
    }

    @Benchmark
    public void jdkSin() {
        for (int i = 0; i < COUNT; i++) {
            target[i] = Math.sin(Math.TAU * fractions[i]);
        }
    }

    @Benchmark
    public void inverseNormalCdf(Ours ours) {
        BulkMath.inverseNormalCdf(fractions, target);
    }
}
