package dev.ransu.spark.example;

import dev.ransu.Seed;
import dev.ransu.montecarlo.Kernel;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;
import dev.ransu.sample.RealSampler;
import dev.ransu.sample.Samplers;
import dev.ransu.spark.SparkScheduler;
import org.apache.spark.sql.SparkSession;

/**
 * Prices a European call by simulation.
 *
 * <p>The exact price is 10.450584, by the formula of F. Black and M. Scholes, "The Pricing of Options and Corporate
 * Liabilities", Journal of Political Economy 81(3), 1973.
 */
public final class OptionPrice {
    private static final double SPOT = 100;
    private static final double STRIKE = 100;
    private static final double RATE = 0.05;
    private static final double VOLATILITY = 0.2;

    private OptionPrice() {}

    /** {@return the kernel that computes the option's payoff after a year, discounted to the present} */
    public static Kernel payoff() {
        // Math.exp may differ in its last bit from one machine to the next.
        double discount = StrictMath.exp(-RATE);
        RealSampler growth = Samplers.lognormal(RATE - VOLATILITY * VOLATILITY / 2, VOLATILITY);
        return batch -> {
            double[] values = batch.output();
            growth.fill(batch.rng(), values);
            for (int i = 0; i < values.length; i++) {
                values[i] = discount * Math.max(SPOT * values[i] - STRIKE, 0);
            }
        };
    }

    /**
     * Runs the simulation on Spark, and prints the price and its standard error.
     *
     * @param args optionally, the number of paths; the default is one billion
     */
    public static void main(String[] args) {
        long paths = args.length > 0 ? Long.parseLong(args[0]) : 1_000_000_000;
        MonteCarlo simulation = MonteCarlo.of(Seed.of(42), paths, payoff());
        SparkSession spark = SparkSession.builder().appName("option price").getOrCreate();
        try {
            Result price = simulation.run(SparkScheduler.of(spark));
            IO.println("price " + price.mean() + ", standard error " + price.standardError());
        } finally {
            spark.stop();
        }
    }
}
