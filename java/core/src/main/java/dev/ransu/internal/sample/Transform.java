package dev.ransu.internal.sample;

import dev.ransu.internal.bits.Format;
import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.memory.BlockKernel;

/**
 * A sampler that turns raw values into its own in one step: a leaf. Its {@link #apply} is the scalar definition, which
 * any other kernel must match. The count is of values, and is a multiple of the dimension.
 *
 * <p>Each sampler writes that loop itself, however short, so that the JIT compiles it with the draw inlined.
 *
 * @param <R> the type of the arrays of raw values, which is that of the {@linkplain #rawFormat() raw format}
 * @param <A> the type of the arrays that hold its values
 */
public abstract non-sealed class Transform<R, A> extends Variates<A> implements BlockKernel<R, A> {
    /** For draws of one value from one raw value. */
    Transform(Format raw, ArrayType<A> type) {
        this(raw, 1, type, 1);
    }

    Transform(Format raw, int rawPerDraw, ArrayType<A> type, int dimension) {
        super(type, dimension, raw, rawPerDraw);
    }
}
