package dev.ransu.internal.noise.fastnoise.vector;

/** The hash of one lattice point for each point of a run, and the vector that it chooses. */
final class Draws {
    final int[] hashes = new int[Run.LENGTH];
    final float[][] vectors = new float[3][Run.LENGTH];
}
