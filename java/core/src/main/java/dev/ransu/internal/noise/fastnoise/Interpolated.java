package dev.ransu.internal.noise.fastnoise;

import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_X;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Y;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Z;
import static dev.ransu.internal.noise.fastnoise.Lattice.cellOf;
import static dev.ransu.internal.noise.fastnoise.Lattice.lerp;
import static dev.ransu.internal.noise.fastnoise.Lattice.ramp;
import static dev.ransu.internal.noise.fastnoise.Lattice.smoothstep;

/** The noises that interpolate between the corners of a square lattice, along x first and z last. */
public final class Interpolated {
    // These bring each noise's extremes to -1 and 1.
    public static final float PERLIN_SCALE_2D = 1.4247692f;
    public static final float PERLIN_SCALE_3D = 0.9649214f;
    public static final float CUBIC_SCALE_2D = 1 / 2.25f;
    public static final float CUBIC_SCALE_3D = 1 / 3.375f;

    private Interpolated() {}

    static float perlin(int seed, float x, float y) {
        int i = cellOf(x);
        int j = cellOf(y);
        float dx = x - i;
        float dy = y - j;
        float u = smootherstep(dx);
        int left = seed ^ (i * PRIME_X);
        int right = seed ^ (i * PRIME_X + PRIME_X);
        int low = j * PRIME_Y;
        int high = low + PRIME_Y;
        float below = lerp(ramp(left ^ low, dx, dy), ramp(right ^ low, dx - 1, dy), u);
        float above = lerp(ramp(left ^ high, dx, dy - 1), ramp(right ^ high, dx - 1, dy - 1), u);
        return lerp(below, above, smootherstep(dy)) * PERLIN_SCALE_2D;
    }

    static float perlin(int seed, float x, float y, float z) {
        int i = cellOf(x);
        int j = cellOf(y);
        int k = cellOf(z);
        float dx = x - i;
        float dy = y - j;
        float dz = z - k;
        float u = smootherstep(dx);
        float v = smootherstep(dy);
        i *= PRIME_X;
        j *= PRIME_Y;
        k *= PRIME_Z;
        float near = perlinFace(seed ^ k, i, j, dx, dy, dz, u, v);
        float far = perlinFace(seed ^ (k + PRIME_Z), i, j, dx, dy, dz - 1, u, v);
        return lerp(near, far, smootherstep(dz)) * PERLIN_SCALE_3D;
    }

    static float value(int seed, float x, float y) {
        int i = cellOf(x);
        int j = cellOf(y);
        return valueFace(seed, i * PRIME_X, j * PRIME_Y, smoothstep(x - i), smoothstep(y - j));
    }

    static float value(int seed, float x, float y, float z) {
        int i = cellOf(x);
        int j = cellOf(y);
        int k = cellOf(z);
        float u = smoothstep(x - i);
        float v = smoothstep(y - j);
        float near = valueFace(seed ^ (k * PRIME_Z), i * PRIME_X, j * PRIME_Y, u, v);
        float far = valueFace(seed ^ (k * PRIME_Z + PRIME_Z), i * PRIME_X, j * PRIME_Y, u, v);
        return lerp(near, far, smoothstep(z - k));
    }

    static float valueCubic(int seed, float x, float y) {
        int i = cellOf(x);
        int j = cellOf(y);
        return cubicFace(seed, i * PRIME_X, j * PRIME_Y, x - i, y - j) * CUBIC_SCALE_2D;
    }

    static float valueCubic(int seed, float x, float y, float z) {
        int i = cellOf(x);
        int j = cellOf(y);
        int k = cellOf(z);
        float dx = x - i;
        float dy = y - j;
        float dz = z - k;
        i *= PRIME_X;
        j *= PRIME_Y;
        k *= PRIME_Z;
        float before = cubicFace(seed ^ (k - PRIME_Z), i, j, dx, dy);
        float near = cubicFace(seed ^ k, i, j, dx, dy);
        float far = cubicFace(seed ^ (k + PRIME_Z), i, j, dx, dy);
        float after = cubicFace(seed ^ (k + PRIME_Z + PRIME_Z), i, j, dx, dy);
        return cubic(before, near, far, after, dz) * CUBIC_SCALE_3D;
    }

    // Below, a key still lacks the axes whose primed coordinates follow it.

    private static float perlinFace(int key, int i, int j, float dx, float dy, float dz, float u, float v) {
        int left = key ^ i;
        int right = key ^ (i + PRIME_X);
        int high = j + PRIME_Y;
        float below = lerp(ramp(left ^ j, dx, dy, dz), ramp(right ^ j, dx - 1, dy, dz), u);
        float above = lerp(ramp(left ^ high, dx, dy - 1, dz), ramp(right ^ high, dx - 1, dy - 1, dz), u);
        return lerp(below, above, v);
    }

    private static float valueFace(int key, int i, int j, float u, float v) {
        return lerp(valueEdge(key ^ j, i, u), valueEdge(key ^ (j + PRIME_Y), i, u), v);
    }

    private static float valueEdge(int key, int i, float u) {
        return lerp(Lattice.value(key ^ i), Lattice.value(key ^ (i + PRIME_X)), u);
    }

    private static float cubicFace(int key, int i, int j, float dx, float dy) {
        return cubic(
                cubicEdge(key ^ (j - PRIME_Y), i, dx),
                cubicEdge(key ^ j, i, dx),
                cubicEdge(key ^ (j + PRIME_Y), i, dx),
                cubicEdge(key ^ (j + PRIME_Y + PRIME_Y), i, dx),
                dy);
    }

    private static float cubicEdge(int key, int i, float dx) {
        return cubic(
                Lattice.value(key ^ (i - PRIME_X)),
                Lattice.value(key ^ i),
                Lattice.value(key ^ (i + PRIME_X)),
                Lattice.value(key ^ (i + PRIME_X + PRIME_X)),
                dx);
    }

    /** A cubic from {@code start} to {@code end}, whose slope at each is the difference of its neighbours. */
    private static float cubic(float before, float start, float end, float after, float t) {
        float fall = before - start;
        float third = (after - end) - fall;
        return t * t * t * third + t * t * (fall - third) + t * (end - before) + start;
    }

    private static float smootherstep(float t) {
        return t * t * t * (t * (t * 6 - 15) + 10);
    }
}
