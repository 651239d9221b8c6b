/**
 * Fills arrays and segments with noise. {@link NoiseFill} checks the arguments and shares out the work, {@link
 * DomainBlocks} cuts the points into blocks, and a {@link FieldEvaluator} computes each block with the kernels that
 * {@link NoiseKernels} lists.
 */
package dev.ransu.internal.noise.fill;
