package dev.ransu.internal.noise;

/** A leaf of a noise's program, in a fixed number of dimensions. Sources are values, so that equal ones can be merged. */
public interface NoiseSource {
    /** The definition. Coordinates beyond the source's dimensions are ignored. */
    float at(double x, double y, double z, double w);

    /** A measure of the work for each point. */
    int octaveCount();
}
