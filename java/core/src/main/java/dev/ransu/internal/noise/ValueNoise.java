package dev.ransu.internal.noise;

import static dev.ransu.internal.noise.Interpolation.fade;
import static dev.ransu.internal.noise.Interpolation.lerp;
import static dev.ransu.internal.noise.LatticeHash.value;

/**
 * Value noise: a random value at each lattice point, interpolated in the order of {@link PerlinNoise}: along x, then z,
 * then y.
 *
 * <p>See J. P. Lewis, "Algorithms for Solid Noise Synthesis", SIGGRAPH 1989.
 */
final class ValueNoise {
    private ValueNoise() {}

    static float at(Octave octave, int dimensions, double px, double py, double pz) {
        LatticeAxis y = octave.y();
        int cell = y.cell(py);
        float low = onLine(octave, dimensions, y.key(cell), px, pz);
        float high = onLine(octave, dimensions, y.key(y.next(cell)), px, pz);
        return lerp(fade(LatticeAxis.fraction(py)), low, high);
    }

    private static float onLine(Octave octave, int dimensions, int key, double px, double pz) {
        if (dimensions == 2) {
            return alongX(octave.x(), key, px);
        }
        LatticeAxis z = octave.z();
        int cell = z.cell(pz);
        float near = alongX(octave.x(), key ^ z.key(cell), px);
        float far = alongX(octave.x(), key ^ z.key(z.next(cell)), px);
        return lerp(fade(LatticeAxis.fraction(pz)), near, far);
    }

    private static float alongX(LatticeAxis x, int key, double px) {
        int cell = x.cell(px);
        return lerp(fade(LatticeAxis.fraction(px)), value(key ^ x.key(cell)), value(key ^ x.key(x.next(cell))));
    }
}
