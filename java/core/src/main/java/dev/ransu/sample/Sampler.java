package dev.ransu.sample;

import dev.ransu.Backend;
import dev.ransu.Rng;
import dev.ransu.internal.sample.Variates;
import dev.ransu.internal.sample.fill.SamplerFill;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serial;
import java.io.Serializable;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A distribution, made by {@link Samplers}. It is immutable and thread-safe, and keeps no value between calls.
 *
 * <p>A fill gives the values of as many single draws, and leaves the generator in the same state, on any backend and
 * any number of threads. A segment may have any size and alignment. A call that is refused writes nothing and does not
 * move the generator.
 *
 * <p>A fill of a segment throws {@link InternalError} if that maps a file that has shrunk, or whose disk is full. The
 * generator is then where it was, and the segment may be partly written. Nearly every draw throws {@link
 * UnsupportedOperationException} on a congruential engine that {@linkplain dev.ransu.Algorithm#hasFullWords() lacks full
 * words}.
 */
public abstract sealed class Sampler implements Serializable
        permits RealSampler, IntSampler, LongSampler, BooleanSampler {
    @Serial
    private static final long serialVersionUID = 1;

    /** The definition; for a {@link RealSampler}, that of its doubles. */
    final transient Variates<?> variates;

    Sampler(Variates<?> variates) {
        this.variates = variates;
    }

    /**
     * {@return the number of values in one draw, such as 3 for a point on a sphere} Fills lay draws end to end. An
     * empty draw, such as a choice of no items, has 0: it fills an empty array, and takes nothing from the generator.
     */
    public final int dimension() {
        return variates.dimension();
    }

    /**
     * {@return whether every draw takes the same number of bits} Only then is a skip fast and a parallel fill parallel;
     * otherwise both draw on the calling thread. Bounded integers and permutations are not fixed-width.
     */
    public final boolean isFixedWidth() {
        return variates.isFixedWidth();
    }

    /**
     * Tells whose kernel turns a generator's bits into this sampler's values. A sampler that is built on another, as
     * points on a sphere are on normals, answers for that one.
     *
     * @param backend the generator's backend
     * @return that backend, or a lower one if it has no kernel for this sampler
     * @throws IllegalStateException if the backend is unavailable
     */
    public final Backend runsOn(Backend backend) {
        return fill().runsOn(backend.require());
    }

    /**
     * As {@link #skip(Rng, BigInteger)}.
     *
     * @param rng the generator to move
     * @param draws how many draws to skip
     * @throws IllegalArgumentException if {@code draws} is negative, or comes to over 2^36 values and the sampler is
     *     not {@linkplain #isFixedWidth() fixed-width}
     */
    public final void skip(Rng rng, long draws) {
        skip(rng, BigInteger.valueOf(draws));
    }

    /**
     * Moves the generator as this many draws would. For a {@link RealSampler} these are draws of doubles.
     *
     * @param rng the generator to move
     * @param draws how many draws to skip
     * @throws IllegalArgumentException if {@code draws} is negative, or comes to over 2^36 values and the sampler is
     *     not {@linkplain #isFixedWidth() fixed-width}
     */
    public final void skip(Rng rng, BigInteger draws) {
        CheckedFills.skip(fill(), rng, draws);
    }

    /** Returns whether the other is a sampler of the same kind with the same parameters, and so the same values. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Sampler that && recipe().equals(that.recipe());
    }

    @Override
    public final int hashCode() {
        return recipe().hashCode();
    }

    /** Returns a factory call that makes this sampler, for people to read. */
    @Override
    public final String toString() {
        return recipe().toString();
    }

    abstract Recipe recipe();

    /** Draws the values of {@link #variates} in bulk. */
    abstract SamplerFill<?> fill();

    final void requireOneValue() {
        if (dimension() != 1) {
            throw new UnsupportedOperationException(
                    "a draw of this sampler has " + dimension() + " values: fill an array of that length");
        }
    }

    /** {@return the serialized form: the name of the factory, and its arguments} */
    @Serial
    final Object writeReplace() {
        return recipe();
    }

    /**
     * Refuses a stream that bypasses {@code writeReplace}.
     *
     * @param in the stream
     * @throws InvalidObjectException always
     */
    @Serial
    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a sampler is serialized as its factory call");
    }
}
