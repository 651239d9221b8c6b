/**
 * FastNoiseLite's noises and warps on the Vector API. {@link VectorFractalKernel} and {@link VectorWarpKernel} are the
 * entry points.
 *
 * <p>The work is cut into passes over the arrays of a {@link Run}. No vector leaves the method that made it, so none is
 * boxed. A pass processes whole vectors, and so may run past its count. Variants of a pass differ in their constants
 * rather than by a branch, which C2 would compile only once it had been taken.
 */
package dev.ransu.internal.noise.fastnoise.vector;
