package dev.ransu.internal.engine;

/**
 * An {@link AffineMap} modulo 2^64, in long arithmetic, which is many times faster. It serves any smaller power of two
 * as well, since the low bits of a result do not depend on the high bits.
 */
public record WrappingStep(long multiplier, long increment) {
    public long apply(long x) {
        return multiplier * x + increment;
    }

    /** The map that makes {@code steps} steps at once. The count is unsigned, and the multiplier must be odd. */
    public WrappingStep repeated(long steps) {
        long a = 1;
        long c = 0;
        for (long squared = multiplier, sum = increment; steps != 0; steps >>>= 1) {
            if ((steps & 1) != 0) {
                a *= squared;
                c = c * squared + sum;
            }
            sum *= squared + 1;
            squared *= squared;
        }
        return new WrappingStep(a, c);
    }
}
