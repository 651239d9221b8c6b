package dev.ransu.internal.memory;

/**
 * Turns a block of values into another: the shape of every kernel of the samplers and the math functions.
 *
 * @param <S> the type of the source array
 * @param <T> the type of the target array
 */
@FunctionalInterface
public interface BlockKernel<S, T> {
    /**
     * Makes {@code count} values at {@code target[to]} from those at {@code source[from]}. The caller has checked the
     * ranges, which are the same memory or do not overlap.
     *
     * @return the number of values written. It is less than {@code count} only if the kernel rejects some of its input,
     *     and then the remaining places may have been overwritten.
     */
    int apply(S source, int from, T target, int to, int count);
}
