package dev.ransu.bench;

import static dev.ransu.examples.montecarlo.AsianCall.STRIKE;
import static dev.ransu.examples.montecarlo.AsianCall.YEARS;
import static dev.ransu.examples.montecarlo.QuasiAsianCall.STEPS;

import dev.ransu.Seed;
import dev.ransu.examples.montecarlo.Market;
import dev.ransu.examples.montecarlo.QuasiAsianCall;
import dev.ransu.montecarlo.Result;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import umontreal.ssj.hups.PointSetIterator;
import umontreal.ssj.hups.SobolSequence;
import umontreal.ssj.rng.MRG32k3a;
import umontreal.ssj.stochprocess.BrownianMotionBridge;

/**
 * The quasi Asian option example on one thread, from the seed to the estimate, beside SSJ's scrambled Sobol points and
 * Brownian bridge. Only Ransu's side also computes the control and the error. An operation is one step of one path.
 */
@State(Scope.Thread)
@OperationsPerInvocation(QuasiAsianOption.PATHS * STEPS)
public class QuasiAsianOption extends Suite {
    static final int PATHS = 1 << 17;

    private static final Market MARKET = Market.EXAMPLE;

    private final MRG32k3a random = new MRG32k3a();
    private final SobolSequence sequence = new SobolSequence(Integer.numberOfTrailingZeros(PATHS), 31, STEPS);
    private final BrownianMotionBridge logGrowth =
            new BrownianMotionBridge(0, MARKET.drift(1), MARKET.volatility(), random);

    @State(Scope.Thread)
    public static class Ours extends DefaultBackend {
        @Setup
        public void start() {
            choose();
            requireThePrice(estimate().mean());
        }
    }

    @Setup
    public void start() {
        logGrowth.setObservationTimes(YEARS / STEPS, STEPS);
        requireThePrice(ssj());
    }

    @Benchmark
    @Beside("ssj")
    public Result ransu(Ours ours) {
        return estimate();
    }

    @Benchmark
    public double ssj() {
        sequence.leftMatrixScramble(random);
        sequence.addRandomShift(random);
        PointSetIterator points = sequence.iterator();
        double[] point = new double[STEPS];
        double payoffs = 0;
        for (int path = 0; path < PATHS; path++) {
            points.nextPoint(point, STEPS);
            double[] logs = logGrowth.generatePath(point);
            double sum = 0;
            for (int step = 1; step <= STEPS; step++) {
                sum += Math.exp(logs[step]);
            }
            payoffs += Math.max(MARKET.spot() * sum / STEPS - STRIKE, 0);
        }
        return MARKET.discount(YEARS) * payoffs / PATHS;
    }

    private static Result estimate() {
        return QuasiAsianCall.simulation(Seed.of(1), PATHS).quasi(STEPS).run();
    }

    /** A pseudo-random estimate would have a standard error of 0.02. */
    private static void requireThePrice(double estimate) {
        require(Math.abs(estimate - QuasiAsianCall.TRUE_PRICE) < 0.005, "the price is near the true one");
    }
}
