/**
 * The scalar definitions of noise, which docs/noise-definition.md describes.
 *
 * <p>{@link NoiseSettings} holds what the user asked for. {@link NoiseField} defines the value at a point: it wraps and
 * warps the coordinates, and evaluates a {@link FractalSum} of {@link Octave}s there. A {@link NoiseKernel} computes
 * such a sum at all the points of a {@link CoordinateBlock}.
 */
package dev.ransu.internal.noise;
