package dev.ransu.bench;

import dev.ransu.Backend;
import dev.ransu.Seed;
import dev.ransu.sample.Sobol;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import umontreal.ssj.hups.PointSetIterator;
import umontreal.ssj.hups.SobolSequence;
import umontreal.ssj.rng.MRG32k3a;

/**
 * Sobol coordinates, beside SSJ's. Each fill continues where the last one ended. SSJ writes a point only to the start of
 * an array, so it gets an array for each point, which is faster than copying.
 */
@State(Scope.Thread)
@OperationsPerInvocation(SobolFills.COUNT)
public class SobolFills extends Suite {
    /** Nearly a whole buffer, and a whole number of points in 1, 2, 3, 5, 64 or 360 dimensions. */
    static final int COUNT = 11 * 2880;

    /** SSJ has at most 2^30 points, so both sides start again before that. */
    private static final int POINT_BITS = 30;

    private static final int LAST_START = (1 << POINT_BITS) - 2 * COUNT;

    @Param({"64", "1", "3", "360"})
    public int dimensions;

    @Param({"false", "true"})
    public boolean scrambled;

    @State(Scope.Thread)
    public static class Ours {
        @Param({"NATIVE", "SCALAR"})
        public Backend backend;

        private final double[] out = new double[COUNT];
        private Sobol sobol;
        private long next;

        @Setup
        public void start(SobolFills suite) {
            require(COUNT % suite.dimensions == 0, "the buffer holds whole points");
            Sobol plain = Sobol.of(suite.dimensions).backend(backend);
            sobol = suite.scrambled ? plain.scrambled(Seed.of(1)) : plain;
            require(sobol.runsOn() == backend, "the kernel is the backend's own");
        }
    }

    @State(Scope.Thread)
    public static class Ssj {
        private double[][] out;
        private PointSetIterator points;

        @Setup
        public void start(SobolFills suite) {
            var sequence = new SobolSequence(POINT_BITS, 31, suite.dimensions);
            if (suite.scrambled) {
                var random = new MRG32k3a();
                sequence.leftMatrixScramble(random);
                sequence.addRandomShift(random);
            }
            points = sequence.iterator();
            out = new double[COUNT / suite.dimensions][suite.dimensions];
        }
    }

    @Benchmark
    @Beside("ssj")
    public void ransu(Ours ours) {
        ours.sobol.fill(ours.next, ours.out);
        ours.next = ours.next > LAST_START ? 0 : ours.next + COUNT / dimensions;
    }

    @Benchmark
    public void ssj(Ssj ssj) {
        if (ssj.points.getCurPointIndex() > LAST_START) {
            ssj.points.resetCurPointIndex();
        }
        for (double[] point : ssj.out) {
            ssj.points.nextPoint(point, dimensions);
        }
    }
}
