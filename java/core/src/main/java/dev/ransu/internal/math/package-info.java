/**
 * The scalar definitions of the portable math functions, and their generated constants. {@link MathFunction} lists the
 * functions, and {@link DoubleMath} cites their methods.
 */
package dev.ransu.internal.math;
