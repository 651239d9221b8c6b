package dev.ransu.internal.noise;

import static dev.ransu.internal.noise.Lattice.gradient2;
import static dev.ransu.internal.noise.Lattice.gradient3;

/**
 * Simplex noise. The lattice is skewed in doubles, and all that follows works on floats within one cell. The corners of
 * the point's simplex lie on a path across that cell, which steps along the axes in falling order of their fractions.
 */
final class SimplexNoise {
    static final double SKEW_2D = 0.3660254037844386;
    static final double SKEW_3D = 1.0 / 3;
    static final float UNSKEW_2D = 0.21132487f;
    static final float UNSKEW_3D = 1f / 6;
    /** Squared. Any wider, and a corner would still count where its simplices end, so that the noise would jump. */
    static final float RADIUS = 0.5f;

    // Each is just under the reciprocal of the largest value that any choice of gradients can give.
    static final float SCALE_2D = 99.4f;
    static final float SCALE_3D = 108.53f;

    private SimplexNoise() {}

    static float at(Octave octave, double px, double py) {
        double shift = (px + py) * SKEW_2D;
        int i = octave.x().cell(px + shift);
        int j = octave.y().cell(py + shift);
        float u = Axis.fraction(px + shift);
        float v = Axis.fraction(py + shift);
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
        return falloff(RADIUS - x * x - y * y) * (gradient2(key, 0) * x + gradient2(key, 1) * y);
    }

    static float at(Octave octave, double px, double py, double pz) {
        double shift = (px + py + pz) * SKEW_3D;
        int i = octave.x().cell(px + shift);
        int j = octave.y().cell(py + shift);
        int k = octave.z().cell(pz + shift);
        float u = Axis.fraction(px + shift);
        float v = Axis.fraction(py + shift);
        float w = Axis.fraction(pz + shift);
        float back = (u + v + w) * UNSKEW_3D;
        // How many axes go before each one.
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
            float term = falloff(RADIUS - x * x - y * y - z * z)
                    * (gradient3(key, 0) * x + gradient3(key, 1) * y + gradient3(key, 2) * z);
            sum += term;
        }
        return sum * SCALE_3D;
    }

    private static int less(float a, float b) {
        return a < b ? 1 : 0;
    }

    private static float falloff(float room) {
        float inside = Math.max(room, 0);
        float squared = inside * inside;
        return squared * squared;
    }
}
