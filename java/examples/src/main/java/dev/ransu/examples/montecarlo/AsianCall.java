package dev.ransu.examples.montecarlo;

import dev.ransu.Algorithm;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.montecarlo.Batch;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;
import dev.ransu.sample.RealSampler;
import java.nio.file.Path;
import java.util.Arrays;

/** Prices a call on the arithmetic mean of 51 prices: today's, and one after each of 50 equal steps. */
public final class AsianCall {
    /** The number of steps in a path. */
    public static final int STEPS = 50;
    /** The strike price. */
    public static final double STRIKE = 100;
    /** The time to expiry. */
    public static final double YEARS = 1;

    private static final Market MARKET = Market.EXAMPLE;

    private AsianCall() {}

    /** Prints the estimate; the true price is 4.93720. Given a file name, it can be killed and started again. */
    public static void main(String[] args) {
        MonteCarlo simulation = simulation(Seed.of(1), 20_000_000)
                .onProgress(soFar -> System.err.printf("%,d paths\r", soFar.samples()));
        if (args.length > 0) {
            simulation = simulation.checkpoint(Path.of(args[0]), "Asian call");
        }
        Result result = simulation.run(Threads.all());
        Result.Interval interval = result.confidenceInterval(0.95);
        System.out.printf("price %.4f, 95%% interval %.4f to %.4f%n", result.mean(), interval.low(), interval.high());
    }

    /** Returns the simulation of so many paths. */
    public static MonteCarlo simulation(Seed seed, long paths) {
        return MonteCarlo.of(seed, paths, AsianCall::simulate)
                .algorithm(Algorithm.XORSHIFT128_PLUS)
                .batchSize(16_384);
    }

    /** Takes all the batch's paths through each step together, so that every loop is long and runs on SIMD. */
    private static void simulate(Batch batch) {
        RealSampler stepGrowth = MARKET.growth(YEARS / STEPS);
        double[] growth = batch.scratch();

        // The prices sum to spot * (1 + g1 * (1 + g2 * (1 + ...))), which is built here from the last step back.
        double[] sum = batch.output();
        Arrays.fill(sum, 1);
        for (int step = STEPS; step > 0; step--) {
            stepGrowth.fill(batch.rng(), growth);
            for (int path = 0; path < sum.length; path++) {
                sum[path] = 1 + growth[path] * sum[path];
            }
        }
        toPayoffs(sum);
    }

    private static void toPayoffs(double[] sums) {
        double discount = MARKET.discount(YEARS);
        double scale = MARKET.spot() / (STEPS + 1);
        for (int path = 0; path < sums.length; path++) {
            sums[path] = discount * Math.max(scale * sums[path] - STRIKE, 0);
        }
    }
}
