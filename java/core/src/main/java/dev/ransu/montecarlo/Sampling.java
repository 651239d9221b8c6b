package dev.ransu.montecarlo;

import java.io.Serializable;

/**
 * How a run's samples depend on each other. In a quasi run the replicates take turns, a batch each, so that they all
 * grow together.
 *
 * @param dimensions the number of Sobol coordinates in a sample, or 0 if coordinates are pseudo-random
 * @param replicates the number of independent scrambles in a quasi run, and otherwise 0
 * @param antithetic whether the second half of each batch mirrors the first
 */
record Sampling(int dimensions, int replicates, boolean antithetic) implements Serializable {
    static final Sampling PLAIN = new Sampling(0, 0, false);

    boolean isQuasi() {
        return dimensions > 0;
    }

    /** Whether antithetic pairs are the independent units that errors come from. */
    boolean isPaired() {
        return antithetic && !isQuasi();
    }

    int samplesPerPoint() {
        return antithetic ? 2 : 1;
    }

    int replicateOf(long batch) {
        return (int) (batch % replicates);
    }

    /** The groups of a distribution: the replicates, or the lesser and the greater of each pair, or just one. */
    int groups() {
        return isQuasi() ? replicates : samplesPerPoint();
    }

    @Override
    public String toString() {
        return (isQuasi()
                        ? "quasi in " + dimensions + " dimensions with " + replicates + " replicates"
                        : "pseudo-random")
                + (antithetic ? " and antithetic" : "");
    }
}
