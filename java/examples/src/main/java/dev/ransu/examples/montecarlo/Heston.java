package dev.ransu.examples.montecarlo;

import dev.ransu.BulkMath;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.montecarlo.Batch;
import dev.ransu.montecarlo.MonteCarlo;
import java.util.Arrays;

/**
 * Prices a European call in Heston's model by the quadratic-exponential (QE) scheme with martingale correction, from
 * Leif Andersen, "Simple and efficient simulation of the Heston stochastic volatility model", Journal of Computational
 * Finance 11(3), 2008. The short names are the paper's.
 *
 * <p>The parameters are its case I, with no interest. Feller's condition fails, so the variance is often near 0.
 */
public final class Heston {
    private static final int STEPS = 80;
    /** A path takes one normal for the stock, and a uniform for each step of the variance. */
    static final int DIMENSIONS = 1 + STEPS;

    private static final double SPOT = 100;
    private static final double STRIKE = 100;
    private static final double YEARS = 10;
    private static final double THETA = 0.04; // the long-run variance, which is also today's
    private static final double KAPPA = 0.5; // the speed at which the variance reverts to it
    private static final double EPSILON = 1; // the volatility of the variance
    private static final double RHO = -0.9; // the correlation of the stock with its variance

    private static final double DT = YEARS / STEPS;
    private static final double DECAY = BulkMath.exp(-KAPPA * DT);
    private static final double CRITICAL_PSI = 1.5;
    private static final double K2 = DT / 2 * (KAPPA * RHO / EPSILON - 0.5) + RHO / EPSILON;
    private static final double K3 = DT / 2 * (1 - RHO * RHO); // equal to K4, by the trapezoidal rule
    private static final double A = K2 + K3 / 2;

    private final Batch batch;
    private final double[] variance;
    // Given a path of the variance, the final price is lognormal. Its mean is SPOT * exp(exponent) / divisor, and its
    // logarithm has the variance logVariance. So one normal serves for all the stock's steps.
    private final double[] exponent;
    private final double[] divisor;
    private final double[] logVariance;

    private Heston(Batch batch) {
        this.batch = batch;
        variance = batch.scratch();
        exponent = batch.scratch();
        divisor = batch.scratch();
        logVariance = batch.scratch();
        Arrays.fill(variance, THETA);
        Arrays.fill(divisor, 1);
    }

    /** Prints a plain and a quasi estimate. */
    public static void main(String[] args) {
        double truth = 13.08467014;
        MonteCarlo plain = simulation(Seed.of(1), 1 << 20);
        Report.print("plain price", plain.run(Threads.all()).estimate(0), truth);
        Report.print("quasi price", plain.quasi(DIMENSIONS).run(Threads.all()).estimate(0), truth);
        System.out.println("the time steps bias both by -0.011, which the errors do not include");
    }

    static MonteCarlo simulation(Seed seed, long paths) {
        return MonteCarlo.of(seed, paths, batch -> new Heston(batch).simulate());
    }

    private void simulate() {
        double[] stockNormal = batch.scratch();
        batch.normals(stockNormal); // drawn first, because a quasi run's first coordinates are its most uniform

        double[] uniform = batch.scratch();
        double[] normal = batch.scratch();
        for (int step = 0; step < STEPS; step++) {
            // Both branches of the scheme invert one uniform, so every path uses the same coordinates.
            batch.uniforms(uniform);
            BulkMath.inverseNormalCdf(uniform, normal);
            advance(uniform, normal);
        }
        payOff(stockNormal);
    }

    /**
     * Draws each next variance from a law with the exact mean and variance. The stock's mean grows by exp(A * next)
     * divided by the expectation of that factor, which makes it a martingale.
     */
    private void advance(double[] uniform, double[] normal) {
        for (int path = 0; path < variance.length; path++) {
            double v = variance[path];
            double m = THETA + (v - THETA) * DECAY;
            double s2 = EPSILON * EPSILON * (1 - DECAY) / KAPPA * (v * DECAY + THETA * (1 - DECAY) / 2);
            double psi = s2 / (m * m);
            double next;
            if (psi <= CRITICAL_PSI) { // quadratic: a * (b + Z)^2
                double b2 = 2 / psi - 1 + Math.sqrt(2 / psi * (2 / psi - 1));
                double a = m / (1 + b2);
                double shifted = Math.sqrt(b2) + normal[path];
                next = a * shifted * shifted;
                exponent[path] -= A * b2 * a / (1 - 2 * A * a);
                divisor[path] /= Math.sqrt(1 - 2 * A * a);
            } else { // 0 with probability p, or else exponential with rate beta
                double p = (psi - 1) / (psi + 1);
                double beta = (1 - p) / m;
                next = uniform[path] <= p ? 0 : BulkMath.log((1 - p) / (1 - uniform[path])) / beta;
                divisor[path] *= p + beta * (1 - p) / (beta - A);
            }
            exponent[path] += A * next;
            logVariance[path] += K3 * (v + next);
            variance[path] = next;
        }
    }

    private void payOff(double[] normal) {
        double[] growth = batch.scratch();
        for (int path = 0; path < growth.length; path++) {
            growth[path] = exponent[path] - logVariance[path] / 2 + Math.sqrt(logVariance[path]) * normal[path];
        }
        BulkMath.exp(growth, growth);
        double[] payoff = batch.output();
        for (int path = 0; path < payoff.length; path++) {
            payoff[path] = Math.max(SPOT * growth[path] / divisor[path] - STRIKE, 0);
        }
    }
}
