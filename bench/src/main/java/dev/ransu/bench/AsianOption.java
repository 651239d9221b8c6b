package dev.ransu.bench;

import static dev.ransu.examples.montecarlo.AsianCall.STEPS;
import static dev.ransu.examples.montecarlo.AsianCall.STRIKE;
import static dev.ransu.examples.montecarlo.AsianCall.YEARS;

import dev.ransu.Seed;
import dev.ransu.examples.montecarlo.AsianCall;
import dev.ransu.examples.montecarlo.Market;
import dev.ransu.montecarlo.Result;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The Asian option example on one thread, from the seed to the estimate, beside the plain loop over Commons RNG's
 * ziggurat on xoshiro256++. An operation is one step of one path.
 */
@State(Scope.Thread)
@OperationsPerInvocation(AsianOption.PATHS * STEPS)
public class AsianOption extends Suite {
    static final int PATHS = 1 << 17;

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
        requireThePrice(commons());
    }

    @Benchmark
    @Beside("commons")
    public Result ransu(Ours ours) {
        return estimate();
    }

    @Benchmark
    public double commons() {
        var normal = ZigguratSampler.NormalizedGaussian.of(TimedGenerators.commons("xoshiro256++"));
        Market market = Market.EXAMPLE;
        double drift = market.drift(YEARS / STEPS);
        double deviation = market.deviation(YEARS / STEPS);
        double payoffs = 0;
        for (int path = 0; path < PATHS; path++) {
            double price = market.spot();
            double sum = price;
            for (int step = 0; step < STEPS; step++) {
                price *= Math.exp(drift + deviation * normal.sample());
                sum += price;
            }
            payoffs += Math.max(sum / (STEPS + 1) - STRIKE, 0);
        }
        return Math.exp(-market.rate() * YEARS) * payoffs / PATHS;
    }

    private static Result estimate() {
        return AsianCall.simulation(Seed.of(1), PATHS).run();
    }

    /** The standard error is 0.019. */
    private static void requireThePrice(double estimate) {
        require(Math.abs(estimate - 4.93720) < 0.1, "the price is near 4.93720");
    }
}
