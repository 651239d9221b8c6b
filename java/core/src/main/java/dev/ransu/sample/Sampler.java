package dev.ransu.sample;

import dev.ransu.Rng;
import dev.ransu.internal.sample.Draws;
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
 * move the generator. A fill throws:
 *
 * <ul>
 *   <li>{@link IllegalArgumentException} if the number of values is not a multiple of the {@linkplain #dimension()
 *       dimension}, or a segment is read-only, ends within a value, or is confined and the fill is parallel;
 *   <li>{@link IndexOutOfBoundsException} if a range is outside its array;
 *   <li>{@link IllegalStateException} if a segment's arena is closed;
 *   <li>{@link WrongThreadException} if a segment is confined to another thread;
 *   <li>{@link InternalError} if a segment maps a file that has shrunk, or whose disk is full. The generator is then
 *       where it was, and the segment may be partly written.
 * </ul>
 */
public abstract sealed class Sampler implements Serializable
        permits RealSampler, IntSampler, LongSampler, BooleanSampler {
    @Serial
    private static final long serialVersionUID = 1;

    private final transient Draws<?> source;

    Sampler(Draws<?> source) {
        this.source = source;
    }

    /**
     * Returns the number of values in one draw, such as 3 for a point on a sphere. Fills lay draws end to end. An empty
     * draw, such as a choice of no items, has 0: it fills an empty array, and takes nothing from the generator.
     */
    public final int dimension() {
        return source.dimension();
    }

    /**
     * Returns whether every draw takes the same number of bits. Only then is a skip fast and a parallel fill parallel;
     * otherwise both draw on the calling thread. Bounded integers and permutations are not fixed-width.
     */
    public final boolean isFixedWidth() {
        return source.isFixedWidth();
    }

    /** As {@link #skip(Rng, BigInteger)}. */
    public final void skip(Rng rng, long draws) {
        skip(rng, BigInteger.valueOf(draws));
    }

    /**
     * Moves the generator as this many draws would. For a {@link RealSampler} these are draws of doubles.
     *
     * @throws IllegalArgumentException if {@code draws} is negative, or comes to over 2^36 values and the sampler is
     *     not {@linkplain #isFixedWidth() fixed-width}
     */
    public final void skip(Rng rng, BigInteger draws) {
        Fills.skip(source, rng, draws);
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

    final void requireOneValue() {
        if (dimension() != 1) {
            throw new UnsupportedOperationException(
                    "a draw of this sampler has " + dimension() + " values: fill an array of that length");
        }
    }

    /** Serializes the name of the factory and its arguments. */
    @Serial
    final Object writeReplace() {
        return recipe();
    }

    /** Refuses a stream that goes round {@link #writeReplace()}. */
    @Serial
    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("a sampler is serialized as its factory call");
    }
}
