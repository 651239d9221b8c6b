package dev.ransu.examples.montecarlo;

import static dev.ransu.examples.montecarlo.AsianCall.STRIKE;
import static dev.ransu.examples.montecarlo.AsianCall.YEARS;

import dev.ransu.BulkMath;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.montecarlo.Batch;
import dev.ransu.montecarlo.BrownianMotion;
import dev.ransu.montecarlo.Estimate;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;

/**
 * Prices a call on the arithmetic mean of 64 prices, with Sobol points, a Brownian bridge and a control
 * variate. The control is the call on their geometric mean: A. G. Z. Kemna and A. C. F. Vorst, "A Pricing Method for
 * Options Based on Average Asset Values", Journal of Banking and Finance 14(1), 1990.
 */
public final class QuasiAsianCall {
    /** The number of steps in a path, and so of its dimensions. */
    public static final int STEPS = 64;
    /** The price, by quadrature. */
    public static final double TRUE_PRICE = 5.018456447;

    static final int ARITHMETIC = 0;
    static final int GEOMETRIC = 1;
    /** The geometric mean is lognormal, so this comes from Black and Scholes's formula. */
    static final double GEOMETRIC_PRICE = 4.853818772069966;

    private static final Market MARKET = Market.EXAMPLE;
    private static final BrownianMotion MOTION = BrownianMotion.evenly(STEPS, YEARS);

    private QuasiAsianCall() {}

    /** Prints the estimates of one run, without the control and with it. */
    public static void main(String[] args) {
        Result result = simulation(Seed.of(1), Long.MAX_VALUE)
                .quasi(STEPS)
                .targetError(2e-5, QuasiAsianCall::controlled)
                .run(Threads.all());
        Report.print("quasi price", result.estimate(ARITHMETIC), TRUE_PRICE);
        Report.print("controlled quasi price", controlled(result), TRUE_PRICE);
        System.out.printf("from %,d paths%n", result.samples());
    }

    /** Returns the simulation of so many paths, which is pseudo-random until it is made quasi. */
    public static MonteCarlo simulation(Seed seed, long paths) {
        return MonteCarlo.of(seed, paths, QuasiAsianCall::simulate).outputs(2);
    }

    /** Returns the price, corrected by the error in the geometric call's. */
    public static Estimate controlled(Result result) {
        return result.controlled(ARITHMETIC, GEOMETRIC, GEOMETRIC_PRICE);
    }

    private static void simulate(Batch batch) {
        double[][] w = batch.scratch(STEPS);
        MOTION.fill(batch, w);

        double[] arithmetic = batch.output(ARITHMETIC);
        double[] geometric = batch.output(GEOMETRIC);
        for (int step = 0; step < STEPS; step++) {
            double[] growth = w[step];
            toLogGrowth(growth, MARKET.drift(MOTION.time(step)), geometric);
            BulkMath.exp(growth, growth);
            addToMean(growth, arithmetic);
        }
        BulkMath.exp(geometric, geometric);
        toPayoffs(arithmetic);
        toPayoffs(geometric);
    }

    /** Also adds to the mean logarithm, in the same pass. */
    private static void toLogGrowth(double[] w, double drift, double[] mean) {
        double volatility = MARKET.volatility();
        for (int path = 0; path < w.length; path++) {
            double log = drift + volatility * w[path];
            w[path] = log;
            mean[path] += log * (1.0 / STEPS);
        }
    }

    private static void addToMean(double[] values, double[] mean) {
        for (int path = 0; path < mean.length; path++) {
            mean[path] += values[path] * (1.0 / STEPS);
        }
    }

    private static void toPayoffs(double[] growth) {
        double discount = MARKET.discount(YEARS);
        for (int path = 0; path < growth.length; path++) {
            growth[path] = discount * Math.max(MARKET.spot() * growth[path] - STRIKE, 0);
        }
    }
}
