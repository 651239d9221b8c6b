/**
 * The definitions of position hashes, Poisson-disc points and blue-noise tiles, which docs/placement-definition.md
 * describes. They are plain Java, and have no kernels on other backends.
 */
package dev.ransu.internal.placement;
