/**
 * Distributions. {@link dev.ransu.sample.Samplers} makes a sampler, and the sampler turns an {@link
 * dev.ransu.Rng}'s bits into values:
 *
 * <pre>{@code
 * double[] values = new double[1_000_000];
 * Samplers.normal(0, 1).fill(rng, values);
 * }</pre>
 *
 * <p>The values depend on the generator's stream alone. Backend, CPU, thread count and the way in
 * which draws are grouped into calls never change a bit.
 */
@NullMarked
package dev.ransu.sample;

import org.jspecify.annotations.NullMarked;
