package dev.ransu.internal.noise;

import static dev.ransu.internal.noise.Interpolation.fade;
import static dev.ransu.internal.noise.Interpolation.lerp;
import static dev.ransu.internal.noise.LatticeHash.gradient2;
import static dev.ransu.internal.noise.LatticeHash.gradient3;

/**
 * Perlin's gradient noise, with a hashed lattice. It interpolates along x, then z, and along y last. The first two
 * steps give a height and a slope along y on each of the cell's two sides, which a grid can reuse for all the rows
 * between them.
 *
 * <p>See Ken Perlin, "An Image Synthesizer", SIGGRAPH 1985, and "Improving Noise", SIGGRAPH 2002.
 */
public final class PerlinNoise {
    // Each is just under the reciprocal of the largest value that any choice of gradients can give.
    public static final float SCALE_1D = 2;
    public static final float SCALE_2D = 1.4379f;
    public static final float SCALE_3D = 1.2878f;

    private PerlinNoise() {}

    static float at(Octave octave, int dimensions, double px, double py, double pz) {
        int cellX = octave.x().cell(px);
        int x0 = octave.x().key(cellX);
        int x1 = octave.x().key(octave.x().next(cellX));
        float fx = LatticeAxis.fraction(px);
        if (dimensions == 1) {
            return ramp(fx, LatticeHash.value(x0), LatticeHash.value(x1)) * SCALE_1D;
        }

        int cellY = octave.y().cell(py);
        int y0 = octave.y().key(cellY);
        int y1 = octave.y().key(octave.y().next(cellY));
        float fy = LatticeAxis.fraction(py);
        if (dimensions == 2) {
            float low = fromLine(x0 ^ y0, x1 ^ y0, fx, fy);
            float high = fromLine(x0 ^ y1, x1 ^ y1, fx, fy - 1);
            return lerp(fade(fy), low, high) * SCALE_2D;
        }

        int cellZ = octave.z().cell(pz);
        int z0 = octave.z().key(cellZ);
        int z1 = octave.z().key(octave.z().next(cellZ));
        float fz = LatticeAxis.fraction(pz);
        float low = fromFace(x0 ^ y0, x1 ^ y0, z0, z1, fx, fy, fz);
        float high = fromFace(x0 ^ y1, x1 ^ y1, z0, z1, fx, fy - 1, fz);
        return lerp(fade(fy), low, high) * SCALE_3D;
    }

    /** The contribution of the two corners of an edge along x, at the signed distance {@code dy} from it. */
    private static float fromLine(int left, int right, float fx, float dy) {
        float height = ramp(fx, gradient2(left, 0), gradient2(right, 0));
        float slope = lerp(fade(fx), gradient2(left, 1), gradient2(right, 1));
        return height + slope * dy;
    }

    /** The contribution of the four corners of a face of constant y, at the signed distance {@code dy} from it. */
    private static float fromFace(int left, int right, int z0, int z1, float fx, float dy, float fz) {
        float near = fromEdge(left ^ z0, right ^ z0, fx, fz);
        float far = fromEdge(left ^ z1, right ^ z1, fx, fz - 1);
        float slope = lerp(fade(fz), slope(left ^ z0, right ^ z0, fx, 1), slope(left ^ z1, right ^ z1, fx, 1));
        return lerp(fade(fz), near, far) + slope * dy;
    }

    private static float fromEdge(int left, int right, float fx, float dz) {
        return ramp(fx, gradient3(left, 0), gradient3(right, 0)) + slope(left, right, fx, 2) * dz;
    }

    private static float slope(int left, int right, float fx, int axis) {
        return lerp(fade(fx), gradient3(left, axis), gradient3(right, axis));
    }

    /** Interpolates between two linear functions, each of which is zero at its own end of the cell. */
    private static float ramp(float fraction, float lowSlope, float highSlope) {
        return lerp(fade(fraction), lowSlope * fraction, highSlope * (fraction - 1));
    }
}
