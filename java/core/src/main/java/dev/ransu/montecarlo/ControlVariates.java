package dev.ransu.montecarlo;

import dev.ransu.montecarlo.Means.Errors;
import java.util.Arrays;

/**
 * The regression of an output on its controls, over a run's independent units. See S. S. Lavenberg and P. D. Welch, "A
 * Perspective on the Use of Control Variables to Increase the Efficiency of Monte Carlo Simulations", Management
 * Science 27(3), 1981. In a quasi run the best coefficients are those of the replicates' means, and not the samples':
 * F. J. Hickernell, C. Lemieux and A. B. Owen, "Control Variates for Quasi-Monte Carlo", Statistical Science 20(1), 2005.
 */
final class ControlVariates {
    /** A control is left out if the earlier ones explain all but this share of its variance. */
    private static final double COLLINEAR = 1e-10;

    private ControlVariates() {}

    static Estimate estimate(Means means, int output, int[] controls, double[] knownMeans) {
        int last = controls.length;
        int[] outputs = Arrays.copyOf(controls, last + 1);
        outputs[last] = output;
        Errors errors = means.errors(outputs);
        if (!errors.hasVaried(last)) {
            return means.estimate(output);
        }
        // The lower triangle of the correlations, and how many standard errors each mean is too high.
        double[][] matrix = new double[last + 1][];
        double[] excess = new double[last + 1];
        for (int i = 0; i <= last; i++) {
            matrix[i] = new double[i + 1];
            for (int j = 0; j <= i; j++) {
                matrix[i][j] = errors.hasVaried(i) && errors.hasVaried(j) ? errors.correlation(i, j) : 0;
            }
            if (i < last && errors.hasVaried(i)) {
                excess[i] = (means.mean(controls[i]) - knownMeans[i]) / errors.standardError(i);
            }
        }

        long degrees = errors.degrees();
        double distance = 0; // Mahalanobis', squared, which magnifies the error of the coefficients
        for (int control = 0; control < last && degrees > 1; control++) {
            if (matrix[control][control] > COLLINEAR) {
                distance += excess[control] * excess[control] / matrix[control][control];
                degrees--;
                eliminate(matrix, excess, control);
            }
        }

        double value = means.mean(output) + errors.standardError(last) * excess[last];
        double residual = Math.max(matrix[last][last], Means.LEAST_RESIDUAL);
        double error = errors.standardError(last)
                * Math.sqrt(residual * ((double) errors.degrees() + distance) / (double) degrees);
        return residual == Means.LEAST_RESIDUAL
                ? Estimate.unbounded(value, error)
                : new Estimate(
                        value, error, Estimate.student(value, error, degrees, 0), isKnown -> isKnown.test(output));
    }

    /** Replaces each later variable by its residual from this one. */
    private static void eliminate(double[][] matrix, double[] excess, int pivot) {
        for (int i = pivot + 1; i < matrix.length; i++) {
            double coefficient = matrix[i][pivot] / matrix[pivot][pivot];
            excess[i] -= coefficient * excess[pivot];
            for (int j = pivot + 1; j <= i; j++) {
                matrix[i][j] -= coefficient * matrix[j][pivot];
            }
        }
    }
}
