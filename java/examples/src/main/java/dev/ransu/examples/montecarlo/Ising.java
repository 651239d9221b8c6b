package dev.ransu.examples.montecarlo;

import dev.ransu.Rng;
import dev.ransu.Seed;
import dev.ransu.Threads;
import dev.ransu.montecarlo.MonteCarlo;
import dev.ransu.montecarlo.Result;
import java.util.Arrays;

/**
 * The energy of the 16 x 16 periodic Ising model at the critical temperature, by Wolff's cluster flips.
 *
 * <p>The states of one Markov chain are correlated, so counting them as samples would make the standard error too
 * small. Each sample here is the average along a whole chain of its own.
 */
public final class Ising {
    private static final int SIDE = 16;
    private static final int SITES = SIDE * SIDE;
    private static final int WARM_UP_FLIPS = 100;
    private static final int MEASURED_FLIPS = 2000;
    /** 1 - exp(-2 / T) at the critical temperature, T = 2 / ln(1 + sqrt 2). */
    private static final double BOND_PROBABILITY = 2 - Math.sqrt(2);

    private final Rng rng;
    private final int[] spins = new int[SITES];
    private final int[] cluster = new int[SITES];
    private int clusterSize;

    private Ising(Rng rng) {
        this.rng = rng;
        Arrays.fill(spins, 1);
    }

    /** Prints the estimate. The exact energy per site is -1.4530648528. */
    public static void main(String[] args) {
        Result result = simulation(Seed.of(1), 500).run(Threads.all());
        System.out.printf("energy per site %.4f +/- %.4f%n", result.mean(), result.standardError());
    }

    static MonteCarlo simulation(Seed seed, int chains) {
        return MonteCarlo.of(seed, chains, batch -> batch.output()[0] = new Ising(batch.rng()).meanEnergyPerSite())
                .batchSize(1);
    }

    private double meanEnergyPerSite() {
        for (int flip = 0; flip < WARM_UP_FLIPS; flip++) {
            flipCluster();
        }
        double total = 0;
        for (int flip = 0; flip < MEASURED_FLIPS; flip++) {
            flipCluster();
            total += energy();
        }
        return total / MEASURED_FLIPS / SITES;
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
