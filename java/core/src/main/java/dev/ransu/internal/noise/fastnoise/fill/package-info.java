/** Chooses the kernels for FastNoiseLite's noises and warps. */
package dev.ransu.internal.noise.fastnoise.fill;
