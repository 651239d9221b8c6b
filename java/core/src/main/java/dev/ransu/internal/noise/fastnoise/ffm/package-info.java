/** Bindings to the C kernels for FastNoiseLite. */
package dev.ransu.internal.noise.fastnoise.ffm;
