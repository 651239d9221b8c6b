/**
 * How noise is computed. {@link Recipe} holds what the user asked for, {@link Field} turns that into octaves and defines
 * the value at a point, and {@link Renderer} feeds blocks of coordinates to one backend's {@link Kernels}.
 */
package dev.ransu.internal.noise;
