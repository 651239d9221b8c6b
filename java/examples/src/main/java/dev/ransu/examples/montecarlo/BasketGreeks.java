package dev.ransu.examples.montecarlo;

import dev.ransu.BulkMath;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.montecarlo.Batch;
import dev.ransu.montecarlo.BrownianMotion;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;

/**
 * Prices a call on the mean of four correlated stocks, and finds its deltas, gammas and vega by central differences.
 *
 * <p>Every bumped payoff uses the same random numbers, so most of the noise cancels. Each difference is taken within a
 * sample and is an output of its own, which gives it a standard error.
 */
public final class BasketGreeks {
    private static final double RATE = 0.03;
    private static final double STRIKE = 100;
    private static final double YEARS = 1;
    private static final Market[] STOCKS = {
        new Market(80, RATE, 0.35), new Market(95, RATE, 0.3), new Market(105, RATE, 0.25), new Market(120, RATE, 0.2)
    };
    private static final BrownianMotion MOTION = BrownianMotion.at(YEARS).correlated(new double[][] {
        {1.0, 0.6, 0.4, 0.2},
        {0.6, 1.0, 0.5, 0.3},
        {0.4, 0.5, 1.0, 0.4},
        {0.2, 0.3, 0.4, 1.0}
    });
    private static final double DISCOUNT = BulkMath.exp(-RATE * YEARS);
    private static final double SPOT_BUMP = 0.5;
    private static final double VOLATILITY_BUMP = 0.001;

    static final int ASSETS = STOCKS.length;
    static final int PRICE = 0;
    /** The derivative by a shift of all the volatilities together. */
    static final int VEGA = 1;

    static final int FIRST_DELTA = 2;
    static final int FIRST_GAMMA = FIRST_DELTA + ASSETS;

    private BasketGreeks() {}

    /** Prints the estimates. */
    public static void main(String[] args) {
        double[] deltas = {0.15525212, 0.15350097, 0.14836403, 0.14160965};
        double[] gammas = {0.00122542, 0.00121835, 0.00125853, 0.00130228};
        Result result = simulation(Seed.of(1), 1 << 22).run(Threads.all());
        Report.print("price", result.estimate(PRICE), 9.37857485);
        Report.print("vega", result.estimate(VEGA), 28.5435345);
        for (int asset = 0; asset < ASSETS; asset++) {
            Report.print("delta " + asset, result.estimate(FIRST_DELTA + asset), deltas[asset]);
            Report.print("gamma " + asset, result.estimate(FIRST_GAMMA + asset), gammas[asset]);
        }
    }

    static MonteCarlo simulation(Seed seed, long samples) {
        return MonteCarlo.of(seed, samples, BasketGreeks::simulate)
                .outputs(FIRST_GAMMA + ASSETS)
                .quasi(MOTION.dimension());
    }

    private static void simulate(Batch batch) {
        double[][][] w = batch.scratch(ASSETS, MOTION.steps());
        MOTION.fill(batch, w);

        double[][] growth = growth(batch, w, 0);
        double[] basket = basket(batch, growth);
        double[] volatilityUp = basket(batch, growth(batch, w, VOLATILITY_BUMP));
        double[] volatilityDown = basket(batch, growth(batch, w, -VOLATILITY_BUMP));

        double[] price = batch.output(PRICE);
        double[] vega = batch.output(VEGA);
        for (int i = 0; i < basket.length; i++) {
            price[i] = payoff(basket[i]);
            vega[i] = (payoff(volatilityUp[i]) - payoff(volatilityDown[i])) / (2 * VOLATILITY_BUMP);
        }
        for (int asset = 0; asset < ASSETS; asset++) {
            bumpSpot(basket, growth[asset], batch.output(FIRST_DELTA + asset), batch.output(FIRST_GAMMA + asset));
        }
    }

    /** Returns the factors by which each stock grows until expiry, with a bump added to every volatility. */
    private static double[][] growth(Batch batch, double[][][] w, double bump) {
        double[][] growths = batch.scratch(ASSETS);
        for (int asset = 0; asset < ASSETS; asset++) {
            double volatility = STOCKS[asset].volatility() + bump;
            double drift = (RATE - volatility * volatility / 2) * YEARS;
            double[] atExpiry = w[asset][0];
            double[] growth = growths[asset];
            for (int i = 0; i < growth.length; i++) {
                growth[i] = drift + volatility * atExpiry[i];
            }
            BulkMath.exp(growth, growth);
        }
        return growths;
    }

    private static double[] basket(Batch batch, double[][] growths) {
        double[] basket = batch.scratch();
        for (int asset = 0; asset < ASSETS; asset++) {
            double share = STOCKS[asset].spot() / ASSETS;
            double[] growth = growths[asset];
            for (int i = 0; i < basket.length; i++) {
                basket[i] += share * growth[i];
            }
        }
        return basket;
    }

    /** A stock's final price is proportional to its spot, so this bump needs no new exponentials. */
    private static void bumpSpot(double[] basket, double[] growth, double[] delta, double[] gamma) {
        for (int i = 0; i < basket.length; i++) {
            double change = SPOT_BUMP / ASSETS * growth[i];
            double up = payoff(basket[i] + change);
            double down = payoff(basket[i] - change);
            delta[i] = (up - down) / (2 * SPOT_BUMP);
            gamma[i] = (up - 2 * payoff(basket[i]) + down) / (SPOT_BUMP * SPOT_BUMP);
        }
    }

    private static double payoff(double basket) {
        return DISCOUNT * Math.max(basket - STRIKE, 0);
    }
}
