package dev.ransu.internal.sample;

import dev.ransu.internal.math.MathFunction;

/** The kernels that a {@link Composition} may call, on whichever backend is running it. */
public interface Leaves {
    /** Replaces each of the first {@code count} values with this function of it. */
    void apply(MathFunction function, double[] values, int count);
}
