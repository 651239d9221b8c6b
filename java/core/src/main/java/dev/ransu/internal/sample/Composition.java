package dev.ransu.internal.sample;

import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.memory.WorkArea;

/**
 * A sampler that makes each of its draws from as many values of another, fixed-width sampler, in passes over a block
 * that stays in the L1 cache. It is written once, and runs at the speed of the leaves that it calls.
 *
 * @param <S> the type of the arrays that hold the source's values
 * @param <A> the type of the arrays that hold its own
 */
public abstract non-sealed class Composition<S, A> extends Variates<A> {
    private final Variates<S> source;

    /** The dimension is a multiple of the source's. */
    Composition(Variates<S> source, ArrayType<A> type, int dimension) {
        super(type, dimension, source.rawFormat(), dimension / Math.max(1, source.dimension()) * source.rawPerDraw());
        this.source = source;
    }

    public final Variates<S> source() {
        return source;
    }

    /**
     * Turns {@code count} values of the source into as many of this sampler's, and may overwrite the former. Both arrays
     * start at index 0, since C2 vectorizes a loop over arrays of one type only if it indexes them all alike. Further
     * arrays can be borrowed from the {@link WorkArea}.
     */
    public abstract void compose(Leaves leaves, S in, A out, int count);
}
