/** Perlin, simplex, value, cellular and white noise, at points and on grids. Start at {@link dev.ransu.noise.Noise}. */
@NullMarked
package dev.ransu.noise;

import org.jspecify.annotations.NullMarked;
