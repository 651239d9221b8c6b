package dev.ransu.examples.montecarlo;

import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.montecarlo.Batch;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;

/** Prices a European call and finds its delta from the same samples, stopping once the price is precise enough. */
public final class EuropeanCall {
    static final int PRICE = 0;
    static final int DELTA = 1;

    private static final Market MARKET = Market.EXAMPLE;
    private static final double STRIKE = 100;
    private static final double YEARS = 1;

    private EuropeanCall() {}

    /** Prints the estimates. The Black-Scholes price is 8.9132402437. */
    public static void main(String[] args) {
        Result result = simulation(Seed.of(1), 0.002).run(Threads.all());
        System.out.printf("price %.4f +/- %.4f%n", result.mean(PRICE), result.standardError(PRICE));
        System.out.printf("delta %.5f +/- %.5f%n", result.mean(DELTA), result.standardError(DELTA));
        System.out.printf("from %,d samples%n", result.samples());
    }

    static MonteCarlo simulation(Seed seed, double priceError) {
        return MonteCarlo.of(seed, Long.MAX_VALUE, EuropeanCall::simulate)
                .outputs(2)
                .targetError(priceError, Double.POSITIVE_INFINITY);
    }

    private static void simulate(Batch batch) {
        double[] growth = batch.scratch();
        MARKET.growth(YEARS).fill(batch.rng(), growth);

        double discount = MARKET.discount(YEARS);
        double[] price = batch.output(PRICE);
        double[] delta = batch.output(DELTA);
        for (int i = 0; i < growth.length; i++) {
            double gain = MARKET.spot() * growth[i] - STRIKE;
            price[i] = discount * Math.max(gain, 0);
            delta[i] = gain > 0 ? discount * growth[i] : 0; // the payoff's derivative by the spot price
        }
    }
}
