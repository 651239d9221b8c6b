package dev.ransu.compat;

import java.util.Arrays;

/** NumPy's choices by probability, which are the same for both generators: inversion of the cumulative sums. */
final class NumpyWeights {
    /** How far the sum may be from 1: the square root of the machine epsilon. */
    private static final double TOLERANCE = 0x1p-26;

    private NumpyWeights() {}

    static void check(double[] p, long population) {
        if (p.length != population) {
            throw new IllegalArgumentException(p.length + " probabilities for " + population + " items");
        }
        // Kahan's compensated sum, so that the same borderline lists pass as in NumPy.
        double sum = 0;
        double excess = 0;
        for (double probability : p) {
            if (!(probability >= 0)) {
                throw new IllegalArgumentException("a probability must be 0 or more, not " + probability);
            }
            double term = probability - excess;
            excess = (sum + term - sum) - term;
            sum += term;
        }
        if (!(Math.abs(sum - 1) <= TOLERANCE)) {
            throw new IllegalArgumentException("the probabilities must sum to 1, not " + sum);
        }
    }

    static long[] withReplacement(NumpyBits bits, double[] p, int size) {
        double[] cdf = cdf(p);
        long[] chosen = new long[size];
        for (int i = 0; i < size; i++) {
            chosen[i] = HostChoices.bisect(cdf, bits.nextDouble());
        }
        return chosen;
    }

    /** Each round draws as many as are missing, and drops the repeats. The next leaves out all that were chosen. */
    static long[] withoutReplacement(NumpyBits bits, double[] p, int size) {
        long possible = Arrays.stream(p).filter(probability -> probability > 0).count();
        if (possible < size) {
            throw new IllegalArgumentException(
                    "cannot choose " + size + " distinct items when " + possible + " have a probability above 0");
        }
        double[] left = p.clone();
        long[] chosen = new long[size];
        for (int found = 0; found < size; ) {
            for (long index : withReplacement(bits, left, size - found)) {
                if (left[(int) index] > 0) {
                    left[(int) index] = 0;
                    chosen[found++] = index;
                }
            }
        }
        return chosen;
    }

    private static double[] cdf(double[] p) {
        double[] sums = HostChoices.cumulative(p);
        double total = sums[sums.length - 1];
        for (int i = 0; i < sums.length; i++) {
            sums[i] /= total;
        }
        return sums;
    }
}
