/**
 * The plain definitions of the samplers. Each is a {@link Transform} of raw bits or a {@link Composition} built on another
 * sampler, and takes parameters that its factory has checked. docs/sampler-definitions.md gives them as formulas.
 */
package dev.ransu.internal.sample;
