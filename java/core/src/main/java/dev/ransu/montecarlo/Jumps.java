package dev.ransu.montecarlo;

import java.io.Serializable;

/**
 * How far each output jumps away from 0, as a digital payoff or a default does. Sobol points are so even that every
 * replicate may have the same number of such jumps, and their spread then hides that part of the error.
 *
 * @param hasZero whether each output has had a sample of 0
 * @param least each output's least magnitude above 0, or infinity
 */
@SuppressWarnings("ArrayRecordComponent") // never changed once built, and never handed to a caller
record Jumps(boolean[] hasZero, double[] least) implements Serializable {
    /** An event that no replicate had may have a mean count of 3, at 95% confidence. That is two errors of this size. */
    private static final double UNSEEN_EVENTS = 1.5;

    static Jumps of(double[][] outputs) {
        Jumps jumps = new Jumps(new boolean[outputs.length], new double[outputs.length]);
        for (int output = 0; output < outputs.length; output++) {
            jumps.measure(output, outputs[output]);
        }
        return jumps;
    }

    Jumps followedBy(Jumps next) {
        Jumps both = new Jumps(new boolean[least.length], new double[least.length]);
        for (int output = 0; output < least.length; output++) {
            both.hasZero[output] = hasZero[output] || next.hasZero[output];
            both.least[output] = Math.min(least[output], next.least[output]);
        }
        return both;
    }

    /** The least standard error of an output's mean. It is next to nothing for an output that leaves 0 smoothly. */
    double leastError(int output, long samples) {
        return hasZero[output] && Double.isFinite(least[output]) ? least[output] / (double) samples * UNSEEN_EVENTS : 0;
    }

    /** Works on the bits less 1, which turns 0 into -1 with no branch to mispredict. */
    private void measure(int output, double[] samples) {
        long signs = 0;
        long below = Double.doubleToRawLongBits(Double.MAX_VALUE);
        for (double sample : samples) {
            long bits = (Double.doubleToRawLongBits(sample) & Long.MAX_VALUE) - 1;
            signs |= bits;
            below = Math.min(below, bits & Long.MAX_VALUE);
        }
        hasZero[output] = signs < 0;
        least[output] = Double.longBitsToDouble(below + 1);
    }
}
