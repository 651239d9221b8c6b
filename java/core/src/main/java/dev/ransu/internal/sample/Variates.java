package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.stream.BitStream;

/**
 * The definition of one sampler for one type of output: how much of the stream a draw takes, and what it makes of it.
 * Immutable.
 *
 * @param <A> the type of the arrays that hold its values
 */
public abstract sealed class Variates<A> implements Definition<A> permits Transform, Composition, WithoutReplacement {
    private final ArrayType<A> type;
    private final int dimension;
    private final Format rawFormat;
    private final int rawPerDraw;

    Variates(ArrayType<A> type, int dimension, Format rawFormat, int rawPerDraw) {
        this.type = type;
        this.dimension = dimension;
        this.rawFormat = rawFormat;
        this.rawPerDraw = rawPerDraw;
    }

    @Override
    public final Variates<A> variates() {
        return this;
    }

    public final ArrayType<A> type() {
        return type;
    }

    /** The number of values in a draw. */
    public final int dimension() {
        return dimension;
    }

    /** The type of the raw values that a draw reads from the stream. */
    public final Format rawFormat() {
        return rawFormat;
    }

    /** How many raw values a draw takes, if it rejects none. */
    public final int rawPerDraw() {
        return rawPerDraw;
    }

    /** Whether no draw takes more than {@link #rawPerDraw()}, so that any draw can be reached by a skip. */
    public boolean isFixedWidth() {
        return true;
    }

    /** One draw. Samplers of doubles or floats whose dimension can be 1 override this. */
    public double nextReal(BitStream stream) {
        throw new UnsupportedOperationException();
    }

    /** One draw. Samplers of integers or booleans whose dimension can be 1 override this. */
    public long nextInteger(BitStream stream) {
        throw new UnsupportedOperationException();
    }
}
