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

    private final Errors errors;
    /** The index of the output, after those of the controls. */
    private final int last;

    // Each variable is in units of its standard error, and is replaced by its residual as each control is used.
    /** The lower triangle of their covariances. */
    private final double[][] matrix;
    /** How far each mean is above the known one. The output's starts at 0, and ends as its correction. */
    private final double[] excess;
    /** Their values in each replicate, if the run is quasi. */
    private final double[][] scores;

    // Each replicate's pull on its own fitted value, and its weight in the estimate.
    private final double[] leverages;
    private final double[] weights;

    private long degrees;
    /** Mahalanobis' distance of the controls from their known means, squared. It magnifies the coefficients' error. */
    private double distance;

    private ControlVariates(Errors errors, int controls) {
        this.errors = errors;
        last = controls;
        matrix = new double[last + 1][];
        excess = new double[last + 1];
        scores = new double[last + 1][];
        for (int i = 0; i <= last; i++) {
            scores[i] = errors.scores(i);
            matrix[i] = new double[i + 1];
            for (int j = 0; j <= i; j++) {
                matrix[i][j] = errors.hasVaried(i) && errors.hasVaried(j) ? errors.correlation(i, j) : 0;
            }
        }
        leverages = new double[scores[last].length];
        Arrays.fill(leverages, 1.0 / leverages.length);
        weights = leverages.clone();
        degrees = errors.degrees();
    }

    static Estimate estimate(Means means, int output, int[] controls, double[] knownMeans) {
        int[] outputs = Arrays.copyOf(controls, controls.length + 1);
        outputs[controls.length] = output;
        Errors errors = means.errors(outputs);
        if (!errors.hasVaried(controls.length)) {
            return means.estimate(output);
        }
        ControlVariates regression = new ControlVariates(errors, controls.length);
        for (int i = 0; i < controls.length; i++) {
            regression.use(i, means.mean(controls[i]) - knownMeans[i]);
        }
        return regression.estimate(means, output);
    }

    /** Takes the controls in order. */
    private void use(int control, double aboveKnownMean) {
        double variance = matrix[control][control];
        if (variance <= COLLINEAR || degrees <= 1) {
            return;
        }
        excess[control] += aboveKnownMean / errors.standardError(control);
        distance += excess[control] * excess[control] / variance;
        degrees--;
        double squares = variance * (double) errors.degrees() * (double) (errors.degrees() + 1);
        for (int r = 0; r < leverages.length; r++) {
            leverages[r] += scores[control][r] * scores[control][r] / squares;
            weights[r] -= scores[control][r] * excess[control] / squares;
        }
        for (int i = control + 1; i <= last; i++) {
            double coefficient = matrix[i][control] / variance;
            excess[i] -= coefficient * excess[control];
            Rows.scaleAndAdd(scores[i], 1, -coefficient, scores[control]);
            for (int j = control + 1; j <= i; j++) {
                matrix[i][j] -= coefficient * matrix[j][control];
            }
        }
    }

    private Estimate estimate(Means means, int output) {
        double residual = Math.max(matrix[last][last], Means.LEAST_RESIDUAL);
        double variance = residual * ((double) errors.degrees() + distance) / (double) degrees;

        // One far replicate can decide a coefficient. The jackknife shows that, from what leaving out each would
        // change.
        double[] changes = new double[weights.length];
        double jackknife = 0;
        for (int r = 0; r < changes.length; r++) {
            changes[r] = weights[r] * scores[last][r] / Math.max(1 - leverages[r], COLLINEAR);
            jackknife += changes[r] * changes[r] * (changes.length - 1) / changes.length;
        }

        double value = means.mean(output) + errors.standardError(last) * excess[last];
        double error = Math.max(
                errors.standardError(last) * Math.sqrt(Math.max(variance, jackknife)), means.leastError(output));
        return residual == Means.LEAST_RESIDUAL
                ? Estimate.unbounded(value, error)
                : new Estimate(
                        value,
                        error,
                        Estimate.student(value, error, degrees, Estimate.skewnessOfSum(changes)),
                        evidence -> evidence.knowsVariance(output) && evidence.isSteady());
    }
}
