package dev.ransu.montecarlo;

import dev.ransu.montecarlo.Means.Errors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The error of a smooth function of the means, from its slopes and their covariances. */
final class DeltaMethod {
    /** Slopes are central differences over this many standard errors, which is far above round-off and within the noise. */
    private static final double STEP = 1.0 / 8;

    private final Means means;
    private final ToDoubleFunction<double[]> function;
    private final double[] centre;
    private final double value;

    /** The outputs that the function depends on. */
    private final List<Integer> arguments = new ArrayList<>();

    private DeltaMethod(Means means, ToDoubleFunction<double[]> function) {
        this.means = means;
        this.function = function;
        this.centre = means.samples().moments().means();
        this.value = function.applyAsDouble(centre.clone());
    }

    static Estimate estimate(Means means, ToDoubleFunction<double[]> function) {
        return new DeltaMethod(means, function).estimate();
    }

    private Estimate estimate() {
        if (!Double.isFinite(value)) {
            throw new ArithmeticException("the function of the means is " + value);
        }
        findArguments(0, centre.length);
        if (arguments.isEmpty()) {
            return Estimate.unbounded(value, 0);
        }
        int[] outputs = arguments.stream().mapToInt(Integer::intValue).toArray();
        Errors errors = means.errors(outputs);

        // What one standard error in each mean does to the function.
        double[] effects = new double[outputs.length];
        double total = 0;
        double unseen = 0;
        boolean hidesJumps = false;
        for (int i = 0; i < outputs.length; i++) {
            double seen = errors.standardError(i);
            // A mean also has errors that its units do not show: its rounding, and in a quasi run, its jumps.
            double hidden = Math.max(means.leastError(outputs[i]) - seen, Math.ulp(centre[outputs[i]]));
            double whole = seen + hidden;
            double effect = effect(outputs[i], whole);
            effects[i] = effect * (seen / whole);
            unseen += Math.abs(effect) * (hidden / whole);
            hidesJumps |= means.leastError(outputs[i]) > seen;
            total += Math.abs(effects[i]);
        }
        if (!Double.isFinite(total + unseen)) {
            return Estimate.unbounded(value, Double.POSITIVE_INFINITY);
        }
        total = Math.max(total, Double.MIN_NORMAL);
        double variance = 0;
        double[] replicates = new double[errors.scores(0).length];
        for (int i = 0; i < outputs.length; i++) {
            Rows.scaleAndAdd(replicates, 1, effects[i] / total, errors.scores(i));
            for (int j = 0; j < outputs.length; j++) {
                variance += effects[i] / total * (effects[j] / total) * errors.correlation(i, j);
            }
        }

        double error = total * Math.sqrt(Math.max(variance, Means.LEAST_RESIDUAL)) + unseen;
        return variance <= Means.LEAST_RESIDUAL && !hidesJumps
                ? Estimate.unbounded(value, error)
                : new Estimate(
                        value,
                        error,
                        Estimate.student(value, error, errors.degrees(), Estimate.skewnessOfSum(replicates)),
                        evidence -> Arrays.stream(outputs).allMatch(evidence::knowsVariance)
                                && (outputs.length == 1 || evidence.isSteady()));
    }

    /** Moves a whole range of means at once, and halves it only if that matters. Most of 65,536 outputs do not. */
    private void findArguments(int from, int to) {
        Moments moments = means.samples().moments();
        double[] moved = centre.clone();
        for (int output = from; output < to; output++) {
            // Uneven steps, so that they cannot cancel in a difference or a ratio.
            double weight = 1 + Math.sqrt(output + 0.7) % 1;
            moved[output] += moments.hasVaried(output) ? weight * step(output, moments.standardError(output)) : 0;
        }
        if (function.applyAsDouble(moved) == value) {
            return;
        }
        if (to - from == 1) {
            arguments.add(from);
            Settings.checkRange(
                    "the number of outputs in a function of the means", arguments.size(), 0, Means.MAX_COMBINED);
        } else {
            findArguments(from, (from + to) / 2);
            findArguments((from + to) / 2, to);
        }
    }

    private double effect(int output, double standardError) {
        double[] above = centre.clone();
        double[] below = centre.clone();
        above[output] += step(output, standardError);
        below[output] -= step(output, standardError);
        double span = above[output] - below[output];
        return (function.applyAsDouble(above) - function.applyAsDouble(below)) * (standardError / span);
    }

    private double step(int output, double standardError) {
        return Math.max(STEP * standardError, 1024 * Math.ulp(centre[output]));
    }
}
