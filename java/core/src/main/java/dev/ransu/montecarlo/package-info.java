/**
 * Monte Carlo estimates that are the same to the bit on any number of threads, and across a stop and a restart.
 * Start at {@link dev.ransu.montecarlo.MonteCarlo}. This prices a one-year call with spot and strike 100, at a rate of
 * 5% and a volatility of 20%:
 *
 * {@snippet :
 * double discount = BulkMath.exp(-0.05);
 * MonteCarlo call = MonteCarlo.of(Seed.of(1), 1 << 20, batch -> {
 *     double[] values = batch.output();
 *     batch.normals(values);
 *     for (int i = 0; i < values.length; i++) {
 *         values[i] = 0.05 - 0.2 * 0.2 / 2 + 0.2 * values[i];
 *     }
 *     BulkMath.exp(values, values);
 *     for (int i = 0; i < values.length; i++) {
 *         values[i] = discount * Math.max(100 * values[i] - 100, 0);
 *     }
 * });
 * call.run(Threads.all()).confidenceInterval(0.95);   // holds 10.4506, the exact price
 * call.quasi(1).run().standardError();                // on Sobol points: over a hundred times smaller
 * }
 */
@NullMarked
package dev.ransu.montecarlo;

import org.jspecify.annotations.NullMarked;
