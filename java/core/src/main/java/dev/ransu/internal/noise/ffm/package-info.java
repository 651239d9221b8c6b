/** Bindings to the noise kernels in C, which {@code native/include/ransu/noise.h} declares. */
package dev.ransu.internal.noise.ffm;
