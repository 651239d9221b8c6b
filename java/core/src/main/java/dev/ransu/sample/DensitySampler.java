package dev.ransu.sample;

import dev.ransu.Backend;
import dev.ransu.Threads;
import dev.ransu.internal.BackendSetting;
import dev.ransu.internal.Operation;
import dev.ransu.internal.density.DensityInversion;
import dev.ransu.internal.density.QuantileTable;
import dev.ransu.internal.math.fill.MathFill;
import dev.ransu.internal.memory.BlockKernel;
import dev.ransu.internal.sample.InvertedDensity;
import dev.ransu.internal.sample.RoundedFloats;
import dev.ransu.internal.sample.fill.QuantileKernels;
import java.io.Serial;
import java.io.Serializable;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A distribution that {@link Samplers#ofDensity(DoubleUnaryOperator, double, double)} has turned into a table of its
 * inverse CDF. A draw is {@code quantile(rng.nextDouble())}, and never calls the density.
 *
 * {@snippet :
 * DensitySampler gamma = Samplers.ofDensity(x -> x * x * StrictMath.exp(-x), 0, Double.POSITIVE_INFINITY);
 * double[] values = new double[1024];
 * Sobol.of(1).scrambled(Seed.of(42)).fill(0, values);
 * gamma.quantiles(values, values);
 * }
 *
 * <p>If F is the exact CDF, {@code F(quantile(p))} is within 1e-10 of p, apart from the rounding of the quantile to a
 * double. That holds for all the mass that the set-up finds. It probes the density at some 100,000 points of every scale,
 * and makes the table agree with each, but a mode that lies wholly between two probes cannot be seen. Give a hint for any
 * mode whose width is under a thousandth of its distance from 0.
 *
 * <p>The table is the sampler's identity and its serialized form, so the density need not be serializable. It has the
 * same bits on every machine if the density does: write that with {@link StrictMath} or {@link dev.ransu.BulkMath}, since
 * the last bit of {@link Math#exp} may vary.
 *
 * <p>In a bulk call, the source and the target may be the same memory, but must not overlap in any other way. Segments
 * follow {@linkplain dev.ransu.BulkFunction the rules of the math functions}.
 *
 * <p>The method follows Gerhard Derflinger, Wolfgang Hörmann and Josef Leydold, "Random variate generation by numerical
 * inversion when only the density is known", ACM Transactions on Modeling and Computer Simulation 20(4), 2010.
 */
public final class DensitySampler extends RealSampler {
    /** The name in this sampler's {@link Recipe}, whose arguments are the two ends and the table's pieces. */
    static final String FACTORY = "ofDensity";

    @Serial
    private static final long serialVersionUID = 1;

    private final transient InvertedDensity law;
    private final transient Operation<BlockKernel<double[], double[]>> kernels;

    /** Null for the default backend, which is looked up only when it is needed: finding it may load the C library. */
    private final transient @Nullable Backend chosen;

    private DensitySampler(
            InvertedDensity law, Operation<BlockKernel<double[], double[]>> kernels, @Nullable Backend chosen) {
        QuantileTable table = law.table;
        double reach = Math.max(-table.quantile(0), table.quantile(1));
        super(
                new Recipe(FACTORY, table.low, table.high, table.pieces),
                law,
                ifFits(reach, RoundedFloats.within(law, table.low, table.high)));
        this.law = law;
        this.kernels = kernels;
        this.chosen = chosen;
    }

    static DensitySampler of(DoubleUnaryOperator density, double low, double high, double[] hints) {
        return of(DensityInversion.invert(Objects.requireNonNull(density, "density"), low, high, hints));
    }

    /** Makes the sampler again from the arguments of a recipe that has been read, and may hold anything. */
    static DensitySampler restore(Serializable[] arguments) {
        if (arguments.length == 3
                && arguments[0] instanceof Double low
                && arguments[1] instanceof Double high
                && arguments[2] instanceof double[] pieces) {
            return of(new QuantileTable(low, high, pieces.clone()));
        }
        throw new IllegalArgumentException(FACTORY + " is saved as two ends and a table");
    }

    /** The text of a recipe, with the size of the table in place of its numbers. */
    static String describe(Serializable[] arguments) {
        int pieces = QuantileTable.countPieces((double[]) arguments[2]);
        return FACTORY + "(table of " + pieces + " pieces, " + arguments[0] + ", " + arguments[1] + ")";
    }

    private static DensitySampler of(QuantileTable table) {
        InvertedDensity law = new InvertedDensity(table);
        return new DensitySampler(law, QuantileKernels.of(law), null);
    }

    /**
     * The inverse CDF. It never falls as p grows, and is finite and within the domain, even at 0 and 1: those give the
     * least and the greatest value of the table, which leaves out tails of under 1e-13.
     *
     * @param p the probability
     * @return the quantile, or NaN if p is NaN or outside [0, 1]
     */
    public double quantile(double p) {
        return law.table.quantile(p);
    }

    /**
     * Writes the {@linkplain #quantile(double) quantile} of each probability to the target.
     *
     * @param source the probabilities
     * @param target receives the quantiles, and may be the source
     * @throws IllegalArgumentException if the lengths differ
     */
    public void quantiles(double[] source, double[] target) {
        MathFill.checkSameLength(source.length, target.length);
        quantiles(source, 0, target, 0, source.length);
    }

    /**
     * Writes the quantile of each probability to the target, on several threads.
     *
     * @param source the probabilities
     * @param target receives the quantiles, and may be the source
     * @param threads the threads that share the work
     * @throws IllegalArgumentException if the lengths differ
     * @throws CancellationException if a thread is interrupted
     */
    public void quantiles(double[] source, double[] target, Threads threads) {
        MathFill.checkSameLength(source.length, target.length);
        quantiles(source, 0, target, 0, source.length, threads);
    }

    /**
     * Writes the quantile of each probability in a range of the source to a range of the target.
     *
     * @param source the probabilities
     * @param sourceOffset the index of the first probability
     * @param target receives the quantiles, and may be the source
     * @param targetOffset the index of the first quantile
     * @param length the number of values
     * @throws IndexOutOfBoundsException if a range does not lie inside its array
     * @throws IllegalArgumentException if the ranges overlap without being the same
     */
    public void quantiles(double[] source, int sourceOffset, double[] target, int targetOffset, int length) {
        MathFill.apply(kernels, named(), source, sourceOffset, target, targetOffset, length);
    }

    /**
     * Writes the quantile of each probability in a range of the source to a range of the target, on several threads.
     *
     * @param source the probabilities
     * @param sourceOffset the index of the first probability
     * @param target receives the quantiles, and may be the source
     * @param targetOffset the index of the first quantile
     * @param length the number of values
     * @param threads the threads that share the work
     * @throws IndexOutOfBoundsException if a range does not lie inside its array
     * @throws IllegalArgumentException if the ranges overlap without being the same
     * @throws CancellationException if a thread is interrupted
     */
    public void quantiles(
            double[] source, int sourceOffset, double[] target, int targetOffset, int length, Threads threads) {
        MathFill.apply(kernels, named(), source, sourceOffset, target, targetOffset, length, threads);
    }

    /**
     * Writes the quantile of each probability in the source segment to the target segment.
     *
     * @param source the probabilities
     * @param target receives the quantiles, and may be the source
     * @param layout gives the byte order of both segments
     * @throws IllegalArgumentException if the segments break the {@linkplain dev.ransu.BulkFunction rules for segments}
     * @throws IllegalStateException if a segment's arena is closed
     * @throws WrongThreadException if a segment is confined to another thread
     * @throws InternalError if a segment maps a file that has shrunk, or whose disk is full
     */
    public void quantiles(MemorySegment source, MemorySegment target, ValueLayout.OfDouble layout) {
        MathFill.apply(kernels, named(), source, target, layout);
    }

    /**
     * Writes the quantile of each probability in the source segment to the target segment, on several threads.
     *
     * @param source the probabilities
     * @param target receives the quantiles, and may be the source
     * @param layout gives the byte order of both segments
     * @param threads the threads that share the work
     * @throws IllegalArgumentException if the segments break the {@linkplain dev.ransu.BulkFunction rules for segments},
     *     or one is confined
     * @throws IllegalStateException if a segment's arena is closed
     * @throws WrongThreadException if a segment is confined to another thread
     * @throws InternalError if a segment maps a file that has shrunk, or whose disk is full
     * @throws CancellationException if a thread is interrupted
     */
    public void quantiles(MemorySegment source, MemorySegment target, ValueLayout.OfDouble layout, Threads threads) {
        MathFill.apply(kernels, named(), source, target, layout, threads);
    }

    /**
     * {@return an equal sampler, whose quantiles are computed by the given backend} Draws use their generator's backend.
     * The choice is not serialized.
     *
     * @param backend the backend to use in place of this sampler's own
     * @throws IllegalStateException if that backend is unavailable
     */
    public DensitySampler backend(Backend backend) {
        return new DensitySampler(law, kernels, backend.require());
    }

    /**
     * {@return the backend that was chosen for quantiles, or else the {@linkplain Backend#preferred() default}} The Vector
     * API has no kernel, and runs the scalar one.
     *
     * @throws IllegalStateException if none was chosen, and {@code ransu.backend} names one that is unknown or unavailable
     */
    public Backend backend() {
        return chosen != null ? chosen : Backend.preferred();
    }

    private @Nullable Backend named() {
        return chosen != null ? chosen : BackendSetting.named();
    }
}
