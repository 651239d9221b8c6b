/** Runs the samplers: chooses their kernels, feeds them blocks of raw bits, and writes arrays and segments. */
package dev.ransu.internal.sample.fill;
