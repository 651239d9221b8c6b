/**
 * Monte Carlo estimates that are the same to the bit on any number of threads, and across a stop and a restart.
 * Start at {@link dev.ransu.montecarlo.MonteCarlo}. This prices a one-year call with spot and strike 100, at a rate of
 * 5% and a volatility of 20%:
 *
 * {@snippet :
 * RealSampler growth = Samplers.lognormal(0.05 - 0.2 * 0.2 / 2, 0.2);
 * double discount = BulkMath.exp(-0.05);
 * Result price = MonteCarlo.of(Seed.of(1), 10_000_000, batch -> {
 *     double[] values = batch.output();
 *     growth.fill(batch.rng(), values);
 *     for (int i = 0; i < values.length; i++) {
 *         values[i] = discount * Math.max(100 * values[i] - 100, 0);
 *     }
 * }).run(Threads.all());
 * price.confidenceInterval(0.95);   // holds 10.4506, the exact price
 * }
 */
@NullMarked
package dev.ransu.montecarlo;

import org.jspecify.annotations.NullMarked;
