package dev.ransu.sample;

import dev.ransu.Rng;
import dev.ransu.Threads;
import dev.ransu.internal.access.Streams;
import dev.ransu.internal.sample.Draws;
import java.io.Serial;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A distribution of real values, as doubles or as floats. {@link Sampler} states what all fills have in common.
 *
 * <p>Floats are a stream of their own, which may take fewer bits for each draw: skip them with {@link #skipFloats(Rng,
 * long)}. The methods for floats throw {@link IllegalArgumentException} if the parameters suit doubles only.
 */
public final class RealSampler extends Sampler {
    @Serial
    private static final long serialVersionUID = 1;

    private final transient Recipe recipe;
    private final transient Draws<double[]> doubles;
    private final transient @Nullable Draws<float[]> floats;

    RealSampler(Recipe recipe, Draws<double[]> doubles, @Nullable Draws<float[]> floats) {
        super(doubles);
        this.recipe = recipe;
        this.doubles = doubles;
        this.floats = floats;
    }

    /**
     * Returns one draw.
     *
     * @throws UnsupportedOperationException if the {@linkplain #dimension() dimension} is not 1
     */
    public double next(Rng rng) {
        requireOneValue();
        return doubles.nextReal(Streams.of(rng));
    }

    /**
     * Returns one draw, as a float.
     *
     * @throws UnsupportedOperationException if the {@linkplain #dimension() dimension} is not 1
     */
    public float nextFloat(Rng rng) {
        requireOneValue();
        return (float) floats().nextReal(Streams.of(rng));
    }

    /** Fills the array with the values of successive draws. */
    public void fill(Rng rng, double[] out) {
        fill(rng, out, 0, out.length);
    }

    /** Fills {@code length} elements from {@code offset} on. */
    public void fill(Rng rng, double[] out, int offset, int length) {
        Fills.array(doubles, rng, out, out.length, offset, length);
    }

    /** Fills the array on several threads. */
    public void fill(Rng rng, double[] out, Threads threads) {
        fill(rng, out, 0, out.length, threads);
    }

    /** Fills {@code length} elements from {@code offset} on, on several threads. */
    public void fill(Rng rng, double[] out, int offset, int length, Threads threads) {
        Fills.array(doubles, rng, out, out.length, offset, length, threads);
    }

    /** Fills a whole segment with doubles, in the layout's byte order. */
    public void fill(Rng rng, MemorySegment out, ValueLayout.OfDouble layout) {
        Fills.segment(doubles, rng, out, layout);
    }

    /** Fills a whole segment, which must not be confined, on several threads. */
    public void fill(Rng rng, MemorySegment out, ValueLayout.OfDouble layout, Threads threads) {
        Fills.segment(doubles, rng, out, layout, threads);
    }

    /** Fills the array with the values of successive draws. */
    public void fill(Rng rng, float[] out) {
        fill(rng, out, 0, out.length);
    }

    /** Fills {@code length} elements from {@code offset} on. */
    public void fill(Rng rng, float[] out, int offset, int length) {
        Fills.array(floats(), rng, out, out.length, offset, length);
    }

    /** Fills the array on several threads. */
    public void fill(Rng rng, float[] out, Threads threads) {
        fill(rng, out, 0, out.length, threads);
    }

    /** Fills {@code length} elements from {@code offset} on, on several threads. */
    public void fill(Rng rng, float[] out, int offset, int length, Threads threads) {
        Fills.array(floats(), rng, out, out.length, offset, length, threads);
    }

    /** Fills a whole segment with floats, in the layout's byte order. */
    public void fill(Rng rng, MemorySegment out, ValueLayout.OfFloat layout) {
        Fills.segment(floats(), rng, out, layout);
    }

    /** Fills a whole segment, which must not be confined, on several threads. */
    public void fill(Rng rng, MemorySegment out, ValueLayout.OfFloat layout, Threads threads) {
        Fills.segment(floats(), rng, out, layout, threads);
    }

    /** As {@link #skip(Rng, long)}, for draws of floats. */
    public void skipFloats(Rng rng, long draws) {
        skipFloats(rng, BigInteger.valueOf(draws));
    }

    /** As {@link #skip(Rng, BigInteger)}, for draws of floats. */
    public void skipFloats(Rng rng, BigInteger draws) {
        Fills.skip(floats(), rng, draws);
    }

    private Draws<float[]> floats() {
        if (floats == null) {
            throw new IllegalArgumentException("the values of " + this + " do not fit floats: draw doubles");
        }
        return floats;
    }

    @Override
    Recipe recipe() {
        return recipe;
    }
}
