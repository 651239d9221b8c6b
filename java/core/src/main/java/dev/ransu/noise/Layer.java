package dev.ransu.noise;

/**
 * One source of a noise, as that noise evaluates it. {@code source.frequencies(octave, dimension)} tells how a tile has
 * rounded it, and {@code source.tile(0)} is the source as it was made.
 *
 * @param source the source with its settings, and with the tile that reaches it after any scale, rotation or extrusion
 * @param dimension the number of coordinates that it gets, which an extrusion lowers
 */
public record Layer(Noise source, int dimension) {}
