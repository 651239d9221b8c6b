/**
 * The scalar definition of Sobol points, which docs/sobol.md describes.
 *
 * <p>A coordinate is computed as a <em>word</em>: a binary fraction of 52 digits, in the low bits of a long.
 * {@link DirectionNumbers} gives each dimension's words, {@link Scramble} randomizes them, and {@link SobolSequence}
 * combines them into points. {@link ScalarColumnKernel} computes one coordinate of the same points.
 */
package dev.ransu.internal.sobol;
