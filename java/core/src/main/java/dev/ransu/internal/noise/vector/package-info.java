/**
 * Noise kernels on the Vector API. {@link VectorNoiseKernel} is the entry point.
 *
 * <p>C2 stops inlining after a few dozen vector operations, and it allocates on the heap any vector that is passed to a
 * method that it has not inlined. So each kernel is a series of short, flat loops that pass their results through
 * arrays small enough to stay in L1.
 */
package dev.ransu.internal.noise.vector;
