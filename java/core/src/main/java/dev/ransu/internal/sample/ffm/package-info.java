/** The bindings to the samplers' C kernels. */
package dev.ransu.internal.sample.ffm;
