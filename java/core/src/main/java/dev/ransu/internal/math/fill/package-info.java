/**
 * The math functions in bulk. {@link MathKernels} lists the kernels of each, and {@link MathFill} takes arrays and
 * segments through them.
 */
package dev.ransu.internal.math.fill;
