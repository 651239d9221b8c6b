package dev.ransu.montecarlo;

import dev.ransu.internal.matrix.CovarianceFactor;
import dev.ransu.internal.matrix.PrincipalComponents;
import dev.ransu.internal.memory.WorkArea;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Brownian paths for all the samples of a batch, starting from W(0) = 0.
 *
 * {@snippet :
 * BrownianMotion motion = BrownianMotion.at(0.25, 0.5, 1);
 * Result result = MonteCarlo.of(Seed.of(1), 1 << 20, batch -> {
 *     double[][] w = batch.scratch(motion.steps());
 *     motion.fill(batch, w);                   // w[step][sample]
 *     BulkMath.exp(w[2], batch.output());
 * }).quasi(motion.dimension()).run();
 * }
 *
 * <p>A pseudo-random run adds up increments. A {@linkplain MonteCarlo#quasi quasi run} builds a Brownian bridge on the
 * principal components of the assets, and gives the first coordinates to the points that move the paths most. The
 * paths have the same distribution either way. Instances are immutable, and may be shared among threads.
 */
public final class BrownianMotion implements Serializable {
    @Serial
    private static final long serialVersionUID = 1;

    private static final int MAX_DIMENSIONS = 1 << 20;
    private static final int MAX_ASSETS = 1 << 10;

    private final transient double[] times;
    private final transient double[][] covariance;

    /** Row i holds the weights of the independent motions in asset i, in a pseudo-random run. */
    private final transient double[][] cholesky;

    /** Made by the first quasi batch. Racing threads make equivalent ones. */
    private transient @Nullable QuasiPlan quasi;

    @SuppressWarnings("ArrayRecordComponent") // never changed once built
    private record QuasiPlan(double[][] weights, BrownianBridge bridge) {}

    /**
     * The serialized form.
     *
     * @param times the times
     * @param covariance the assets' covariance over a time of 1
     */
    @SuppressWarnings("ArrayRecordComponent") // never changed
    private record Saved(double[] times, double[][] covariance) implements Serializable {
        @Serial
        private Object readResolve() {
            return at(times).correlated(covariance);
        }
    }

    private BrownianMotion(double[] times, double[][] covariance) {
        Settings.checkRange(
                "the number of times, times the number of assets,",
                (long) times.length * covariance.length,
                1,
                MAX_DIMENSIONS);
        this.times = times;
        this.covariance = covariance;
        this.cholesky = CovarianceFactor.of(covariance);
    }

    /**
     * {@return the standard Brownian motion of one asset, seen at the given times}
     *
     * @param times 1 to 2<sup>20</sup> finite times, each above the one before; the first may be 0
     * @throws IllegalArgumentException if there are none or too many, one is negative or not finite, or they do not
     *     increase
     */
    public static BrownianMotion at(double... times) {
        double[] copy = times.clone();
        Settings.checkRange("the number of times", copy.length, 1, MAX_DIMENSIONS);
        for (int step = 0; step < copy.length; step++) {
            if (!(copy[step] >= 0 && Double.isFinite(copy[step]))) {
                throw new IllegalArgumentException(
                        "a time must be finite and not negative, but times[" + step + "] is " + copy[step]);
            }
            if (step > 0 && copy[step] <= copy[step - 1]) {
                throw new IllegalArgumentException("the times must increase, but times[" + step + "] is " + copy[step]
                        + ", after " + copy[step - 1]);
            }
        }
        return new BrownianMotion(copy, new double[][] {{1}});
    }

    /**
     * {@return the standard Brownian motion of one asset, seen at the end of each of some equal steps}
     *
     * @param steps the number of steps, from 1 to 2<sup>20</sup>
     * @param end the last time, finite and above 0
     * @throws IllegalArgumentException if an argument is out of range
     */
    public static BrownianMotion evenly(int steps, double end) {
        Settings.checkRange("the number of steps", steps, 1, MAX_DIMENSIONS);
        if (!(end > 0 && Double.isFinite(end))) {
            throw new IllegalArgumentException("the last time must be finite and above 0, not " + end);
        }
        double[] times = new double[steps];
        Arrays.setAll(times, step -> (step + 1.0) / steps * end);
        return at(times);
    }

    /**
     * {@return the motion of several assets, at the same times}
     *
     * @param covariance the covariance of their increments over a time of 1, for 1 to 1024 assets. A correlation matrix
     *     gives standard motions.
     * @throws IllegalArgumentException if the matrix is not square, finite, symmetric and positive semidefinite, up to
     *     rounding; or if there are too many assets, or more than 2<sup>20</sup> assets times steps
     */
    public BrownianMotion correlated(double[][] covariance) {
        Settings.checkRange("the number of assets", covariance.length, 1, MAX_ASSETS);
        double[][] copy = Arrays.stream(covariance).map(double[]::clone).toArray(double[][]::new);
        for (int row = 0; row < copy.length; row++) {
            if (copy[row].length != copy.length || !Arrays.stream(copy[row]).allMatch(Double::isFinite)) {
                throw new IllegalArgumentException("covariance must be a square matrix of finite numbers, but it has "
                        + copy.length + " rows, and row " + row + " is " + Arrays.toString(copy[row]));
            }
        }
        return new BrownianMotion(times, copy);
    }

    /** {@return the number of times} */
    public int steps() {
        return times.length;
    }

    /**
     * {@return one of the times}
     *
     * @param step its index, from 0
     * @throws IndexOutOfBoundsException if {@code step} is negative, or not below {@link #steps()}
     */
    public double time(int step) {
        return times[step];
    }

    /** {@return the number of assets} */
    public int assets() {
        return covariance.length;
    }

    /** {@return the number of coordinates that a fill takes: one for each asset and time above 0} */
    public int dimension() {
        return assets() * (times[0] == 0 ? steps() - 1 : steps());
    }

    /**
     * Fills in the paths of a single asset, from each sample's next {@link #dimension()} coordinates.
     *
     * @param batch the source of the coordinates
     * @param paths {@code paths[step][sample]} is set to W({@code time(step)})
     * @throws IllegalArgumentException if there are several assets, the array has another shape or holds a row twice,
     *     or the run declared too few dimensions
     */
    public void fill(Batch batch, double[][] paths) {
        fill(batch, new double[][][] {paths});
    }

    /**
     * Fills in the paths of every asset, from each sample's next {@link #dimension()} coordinates.
     *
     * @param batch the source of the coordinates
     * @param paths {@code paths[asset][step][sample]} is set to that asset's W({@code time(step)})
     * @throws IllegalArgumentException if the array has another shape or holds a row twice, or the run declared too few
     *     dimensions
     */
    public void fill(Batch batch, double[][][] paths) {
        checkShape(batch, paths);
        batch.coordinates().require(dimension());
        if (times[0] == 0) {
            for (double[][] path : paths) {
                Arrays.fill(path[0], 0);
            }
        }
        if (batch.isQuasi()) {
            QuasiPlan plan = quasiPlan();
            plan.bridge().fill(batch, paths);
            mix(plan.weights(), paths);
        } else {
            addIncrements(batch, paths);
            mix(cholesky, paths);
        }
    }

    private void addIncrements(Batch batch, double[][][] paths) {
        for (int step = times[0] == 0 ? 1 : 0; step < times.length; step++) {
            double deviation = Math.sqrt(step == 0 ? times[0] : times[step] - times[step - 1]);
            for (double[][] path : paths) {
                batch.normals(path[step]);
                if (step == 0) {
                    Rows.scale(path[step], deviation);
                } else {
                    Rows.scaleAndAdd(path[step], deviation, 1, path[step - 1]);
                }
            }
        }
    }

    /** Replaces independent motions by weighted sums of them. A row of weights may leave out zeros at its end. */
    private void mix(double[][] weights, double[][][] paths) {
        if (weights.length == 1 && weights[0].length == 1) {
            for (int step = 0; step < times.length && weights[0][0] != 1; step++) {
                Rows.scale(paths[0][step], weights[0][0]);
            }
            return;
        }
        int samples = paths[0][0].length;
        try (WorkArea work = WorkArea.open()) {
            double[][] factors = new double[paths.length][];
            Arrays.setAll(factors, _ -> work.doubles(samples));
            for (int step = 0; step < times.length; step++) {
                for (int factor = 0; factor < factors.length; factor++) {
                    System.arraycopy(paths[factor][step], 0, factors[factor], 0, samples);
                }
                for (int asset = 0; asset < paths.length; asset++) {
                    Rows.combine(paths[asset][step], weights[asset], factors);
                }
            }
        }
    }

    private QuasiPlan quasiPlan() {
        QuasiPlan plan = quasi;
        if (plan == null) {
            PrincipalComponents components = PrincipalComponents.of(cholesky);
            quasi = plan = new QuasiPlan(components.weights(), new BrownianBridge(times, components.variances()));
        }
        return plan;
    }

    private void checkShape(Batch batch, double[][][] paths) {
        if (paths.length != assets()) {
            throw new IllegalArgumentException("the motion has " + assets() + " assets and the array " + paths.length
                    + ": give it paths[asset][step][sample]");
        }
        Set<double[]> rows = Collections.newSetFromMap(new IdentityHashMap<>(assets() * steps()));
        for (double[][] path : paths) {
            if (path.length != steps()) {
                throw new IllegalArgumentException("the motion has " + steps() + " times and the array " + path.length
                        + " rows: give it one for each time");
            }
            for (double[] row : path) {
                batch.checkLength(row);
                if (!rows.add(row)) {
                    throw new IllegalArgumentException("the array holds one row twice: give each step its own");
                }
            }
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BrownianMotion that
                && Arrays.equals(times, that.times)
                && Arrays.deepEquals(covariance, that.covariance);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(times) + Arrays.deepHashCode(covariance);
    }

    @Override
    public String toString() {
        return "BrownianMotion[assets=" + assets() + ", steps=" + steps() + ", end=" + times[steps() - 1] + "]";
    }

    /** {@return the serialized form: the times and the covariance} */
    @Serial
    private Object writeReplace() {
        return new Saved(times, covariance);
    }

    /**
     * Refuses a stream that bypasses the serialized form.
     *
     * @param in the stream
     * @throws InvalidObjectException always
     */
    @Serial
    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a BrownianMotion is read only from its times and covariance");
    }
}
