/**
 * The definition of FastNoiseLite 1.1.1 with float coordinates, by Jordan Peck and contributors. Its simplex noises are
 * Kurt Spencer's OpenSimplex2. Every operation is in the order of the library's Java port, whose bits are the contract,
 * unless the settings ask for those of the C++ port.
 * This package is exported to {@code ransu-compat}.
 */
package dev.ransu.internal.noise.fastnoise;
