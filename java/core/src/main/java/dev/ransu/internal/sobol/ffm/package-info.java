/** The bindings to the Sobol kernels in C. */
package dev.ransu.internal.sobol.ffm;
