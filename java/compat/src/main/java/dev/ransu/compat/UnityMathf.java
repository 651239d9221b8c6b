package dev.ransu.compat;

import dev.ransu.noise.ReferencePerlin;

/** The noise of {@code UnityEngine.Mathf}. Unity is closed source, so it is checked against published values only. */
public final class UnityMathf {
    private UnityMathf() {}

    /**
     * Evaluates 2D gradient noise, as {@code Mathf.PerlinNoise(x, y)} does. It is the plane z = 0 of
     * {@link ReferencePerlin}, computed in single precision and rescaled. It has no seed, is mirrored about both axes,
     * and repeats every 256 cells.
     *
     * <p>The algorithm is from K. Perlin, "Improving Noise", ACM Transactions on Graphics 21(3), 2002.
     *
     * @param x the first coordinate, in lattice cells
     * @param y the second coordinate, in lattice cells
     * @return the noise value, which is usually from 0 to 1 but can fall a little outside
     */
    public static float perlinNoise(float x, float y) {
        return (plane(Math.abs(x), Math.abs(y)) + 0.69f) / 1.483f;
    }

    private static float plane(float x, float y) {
        int i = (int) x;
        int j = (int) y;
        float dx = x - (float) Math.floor(x);
        float dy = y - (float) Math.floor(y);
        return blend(dy, edge(i, j, dx, dy), edge(i, j + 1, dx, dy - 1));
    }

    private static float edge(int i, int j, float dx, float dy) {
        return blend(dx, ramp(i, j, dx, dy), ramp(i + 1, j, dx - 1, dy));
    }

    private static float ramp(int i, int j, float dx, float dy) {
        int direction = ReferencePerlin.hash(i, j, 0) & 15;
        float first = direction < 8 ? dx : dy;
        float second = direction < 4 ? dy : direction == 12 || direction == 14 ? dx : 0;
        return ((direction & 1) == 0 ? first : -first) + ((direction & 2) == 0 ? second : -second);
    }

    private static float blend(float t, float low, float high) {
        return low + t * t * t * (t * (t * 6 - 15) + 10) * (high - low);
    }
}
