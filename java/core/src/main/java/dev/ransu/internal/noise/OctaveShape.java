package dev.ransu.internal.noise;

/** How each octave is shaped before it is added to a {@link FractalSum}. */
public enum OctaveShape {
    /** Fractional Brownian motion: the octave is left as it is. */
    FBM,
    /** The middle of the octave's range becomes a sharp crest. */
    RIDGED,
    /** The middle of the octave's range becomes a sharp valley. */
    BILLOW
}
