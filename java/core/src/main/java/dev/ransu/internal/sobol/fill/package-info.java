/**
 * Sobol points in bulk. {@link SobolFill} writes whole points end to end, and {@link SobolColumns} one coordinate of
 * many points.
 */
package dev.ransu.internal.sobol.fill;
