package dev.ransu.montecarlo;

import java.util.Arrays;

/** The passes of path building, over an element for each sample. Each is a method of its own, which C2 vectorizes early. */
final class Rows {
    private Rows() {}

    static void scale(double[] row, double factor) {
        for (int i = 0; i < row.length; i++) {
            row[i] *= factor;
        }
    }

    static void scaleAndAdd(double[] row, double factor, double weight, double[] other) {
        for (int i = 0; i < row.length; i++) {
            row[i] = factor * row[i] + weight * other[i];
        }
    }

    static void scaleAndAdd(
            double[] row, double factor, double firstWeight, double[] first, double secondWeight, double[] second) {
        for (int i = 0; i < row.length; i++) {
            row[i] = factor * row[i] + (firstWeight * first[i] + secondWeight * second[i]);
        }
    }

    /** Sets a row to a weighted sum of the first few of some others. */
    static void combine(double[] row, double[] weights, double[][] others) {
        Arrays.fill(row, 0);
        int k = 0;
        for (; k + 1 < weights.length; k += 2) {
            scaleAndAdd(row, 1, weights[k], others[k], weights[k + 1], others[k + 1]);
        }
        if (k < weights.length) {
            scaleAndAdd(row, 1, weights[k], others[k]);
        }
    }
}
