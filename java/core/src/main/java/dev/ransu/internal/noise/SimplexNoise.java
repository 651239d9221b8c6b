package dev.ransu.internal.noise;

import static dev.ransu.internal.noise.LatticeHash.gradient2;
import static dev.ransu.internal.noise.LatticeHash.gradient3;

/**
 * Simplex noise. The position is skewed in doubles, and the rest works in floats within one cell. The corners of the
 * point's simplex lie on a path across that cell, which steps along the axes in decreasing order of their fractions.
 *
 * <p>See Ken Perlin, "Noise Hardware", SIGGRAPH 2001 course notes on Real-Time Shading, and Stefan Gustavson, "Simplex
 * Noise Demystified", 2005.
 */
public final class SimplexNoise {
    public static final double SKEW_2D = 0.3660254037844386;
    public static final double SKEW_3D = 1.0 / 3;
    public static final float UNSKEW_2D = 0.21132487f;
    public static final float UNSKEW_3D = 1f / 6;
    /**
     * The squared radius of a corner's influence. A larger one would reach past its simplices and make the noise jump.
     */
    public static final float RADIUS_SQUARED = 0.5f;

    // Each is just under the reciprocal of the largest value that any choice of gradients can give.
    public static final float SCALE_2D = 99.4f;
    public static final float SCALE_3D = 108.53f;

    private SimplexNoise() {}

    static float at(Octave octave, double px, double py) {
        double shift = (px + py) * SKEW_2D;
        int i = octave.x().cell(px + shift);
        int j = octave.y().cell(py + shift);
        float u = LatticeAxis.fraction(px + shift);
        float v = LatticeAxis.fraction(py + shift);
        float back = (u + v) * UNSKEW_2D;
        float x = u - back;
        float y = v - back;
        int x0 = octave.x().key(i);
        int y0 = octave.y().key(j);
        int x1 = octave.x().key(i + 1);
        int y1 = octave.y().key(j + 1);
        float first = term(x0 ^ y0, x, y);
        float middle = u < v
                ? term(x0 ^ y1, x + UNSKEW_2D, y + (UNSKEW_2D - 1))
                : term(x1 ^ y0, x + (UNSKEW_2D - 1), y + UNSKEW_2D);
        float last = term(x1 ^ y1, x + (2 * UNSKEW_2D - 1), y + (2 * UNSKEW_2D - 1));
        return (first + middle + last) * SCALE_2D;
    }

    private static float term(int key, float x, float y) {
        return falloff(RADIUS_SQUARED - x * x - y * y) * (gradient2(key, 0) * x + gradient2(key, 1) * y);
    }

    static float at(Octave octave, double px, double py, double pz) {
        double shift = (px + py + pz) * SKEW_3D;
        int i = octave.x().cell(px + shift);
        int j = octave.y().cell(py + shift);
        int k = octave.z().cell(pz + shift);
        float u = LatticeAxis.fraction(px + shift);
        float v = LatticeAxis.fraction(py + shift);
        float w = LatticeAxis.fraction(pz + shift);
        float back = (u + v + w) * UNSKEW_3D;
        // An axis's rank is the number of axes that the path steps along before it.
        int rankX = less(u, v) + less(u, w);
        int rankY = 1 - less(u, v) + less(v, w);
        int rankZ = 3 - rankX - rankY;
        float sum = -0f;
        for (int step = 0; step <= 3; step++) {
            int di = (rankX - step) >>> 31;
            int dj = (rankY - step) >>> 31;
            int dk = (rankZ - step) >>> 31;
            int key =
                    octave.x().key(i + di) ^ octave.y().key(j + dj) ^ octave.z().key(k + dk);
            float x = u - back + (step * UNSKEW_3D - di);
            float y = v - back + (step * UNSKEW_3D - dj);
            float z = w - back + (step * UNSKEW_3D - dk);
            float term = falloff(RADIUS_SQUARED - x * x - y * y - z * z)
                    * (gradient3(key, 0) * x + gradient3(key, 1) * y + gradient3(key, 2) * z);
            sum += term;
        }
        return sum * SCALE_3D;
    }

    private static int less(float a, float b) {
        return a < b ? 1 : 0;
    }

    /** A corner's weight, given the squared radius minus the squared distance to the corner. */
    private static float falloff(float base) {
        float inside = Math.max(base, 0);
        float squared = inside * inside;
        return squared * squared;
    }
}
