package dev.ransu.examples.montecarlo;

import dev.ransu.BulkMath;
import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.montecarlo.Estimate;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;
import java.util.Arrays;

/**
 * The energy and specific heat of the 16 x 16 periodic Ising model at the critical temperature, by Wolff's cluster
 * flips.
 *
 * <p>The states of one Markov chain are correlated, so counting them as samples would make the standard error too
 * small. Each sample here is the average along a whole chain of its own.
 */
public final class Ising {
    static final int ENERGY = 0;
    static final int SQUARED_ENERGY = 1;

    private static final int SIDE = 16;
    private static final int SITES = SIDE * SIDE;
    private static final int WARM_UP_FLIPS = 100;
    private static final int MEASURED_FLIPS = 2000;
    private static final double TEMPERATURE = 2 / BulkMath.log(1 + Math.sqrt(2));
    /** 1 - exp(-2 / TEMPERATURE). */
    private static final double BOND_PROBABILITY = 2 - Math.sqrt(2);

    private final Rng rng;
    private final int[] spins = new int[SITES];
    private final int[] cluster = new int[SITES];
    private int clusterSize;

    private Ising(Rng rng) {
        this.rng = rng;
        Arrays.fill(spins, 1);
    }

    /** Prints the estimates. */
    public static void main(String[] args) {
        Result result = simulation(Seed.of(1), 500).run(Threads.all());
        Report.print("energy per site", result.estimate(ENERGY), -1.4530648528);
        Report.print("specific heat per site", specificHeat(result), 1.4987049594);
    }

    static MonteCarlo simulation(Seed seed, int chains) {
        return MonteCarlo.ofEach(seed, chains, 2, (rng, averages) -> new Ising(rng).measure(averages));
    }

    /**
     * The specific heat is proportional to the variance of the energy. That is taken from the means of all the chains
     * together, because the variance within one short chain is biased low.
     */
    static Estimate specificHeat(Result result) {
        return result.estimate(
                mean -> SITES * (mean[SQUARED_ENERGY] - mean[ENERGY] * mean[ENERGY]) / (TEMPERATURE * TEMPERATURE));
    }

    private void measure(double[] averages) {
        for (int flip = 0; flip < WARM_UP_FLIPS; flip++) {
            flipCluster();
        }
        double sum = 0;
        double sumOfSquares = 0;
        for (int flip = 0; flip < MEASURED_FLIPS; flip++) {
            flipCluster();
            double perSite = (double) energy() / SITES;
            sum += perSite;
            sumOfSquares += perSite * perSite;
        }
        averages[ENERGY] = sum / MEASURED_FLIPS;
        averages[SQUARED_ENERGY] = sumOfSquares / MEASURED_FLIPS;
    }

    private void flipCluster() {
        int start = rng.nextInt(SITES);
        int spin = spins[start];
        clusterSize = 0;
        join(start);
        for (int i = 0; i < clusterSize; i++) {
            int site = cluster[i];
            tryBond(neighbour(site, 1, 0), spin);
            tryBond(neighbour(site, -1, 0), spin);
            tryBond(neighbour(site, 0, 1), spin);
            tryBond(neighbour(site, 0, -1), spin);
        }
    }

    private void tryBond(int site, int spin) {
        if (spins[site] == spin && rng.nextDouble() < BOND_PROBABILITY) {
            join(site);
        }
    }

    /** Flipping a site as it joins keeps it from joining twice. */
    private void join(int site) {
        spins[site] = -spins[site];
        cluster[clusterSize++] = site;
    }

    private int energy() {
        int energy = 0;
        for (int site = 0; site < SITES; site++) {
            energy -= spins[site] * (spins[neighbour(site, 1, 0)] + spins[neighbour(site, 0, 1)]);
        }
        return energy;
    }

    private static int neighbour(int site, int dx, int dy) {
        return Math.floorMod(site / SIDE + dy, SIDE) * SIDE + Math.floorMod(site + dx, SIDE);
    }
}
