package dev.ransu.internal.noise;

/** How each octave is shaped before the sum. */
public enum Fractal {
    FBM,
    RIDGED,
    BILLOW
}
