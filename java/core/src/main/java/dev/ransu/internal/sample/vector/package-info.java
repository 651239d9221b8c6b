/** The samplers' kernels on the Vector API. */
package dev.ransu.internal.sample.vector;
