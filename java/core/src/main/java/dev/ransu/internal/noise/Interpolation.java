package dev.ransu.internal.noise;

/** How Perlin and value noise interpolate between lattice points. */
final class Interpolation {
    private Interpolation() {}

    /** Perlin's quintic curve 6t^5 - 15t^4 + 10t^3, whose first and second derivatives are 0 at both ends. */
    static float fade(float t) {
        return t * t * t * (t * (t * 6 - 15) + 10);
    }

    static float lerp(float weight, float low, float high) {
        return low + weight * (high - low);
    }
}
