/**
 * Perlin, simplex, value, cellular and white noise, at points and on grids. Start at {@link dev.ransu.noise.Noise}.
 * {@link dev.ransu.noise.NormalMap} turns its heights into a texture. {@link dev.ransu.noise.PositionHash},
 * {@link dev.ransu.noise.PoissonDisc} and {@link dev.ransu.noise.BlueNoise} decide where things go in a world.
 */
@NullMarked
package dev.ransu.noise;

import org.jspecify.annotations.NullMarked;
