package dev.ransu.noise;

/**
 * A noise's value at a point, and how fast it changes for each unit of each coordinate.
 *
 * @param value what {@code at} gives there, bit for bit
 * @param dx the derivative along x
 * @param dy the derivative along y; 0 in one dimension
 * @param dz the derivative along z; 0 in one or two dimensions
 */
public record Gradient(float value, float dx, float dy, float dz) {}
