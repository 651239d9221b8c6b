package dev.ransu.internal.noise;

import static dev.ransu.internal.noise.Lattice.fade;
import static dev.ransu.internal.noise.Lattice.lerp;
import static dev.ransu.internal.noise.Lattice.value;

/** A value at each lattice point, blended in {@link PerlinNoise}'s order: along x, then z, then y. */
final class ValueNoise {
    private ValueNoise() {}

    static float at(Octave octave, int dimensions, double px, double py, double pz) {
        Axis y = octave.y();
        int cell = y.cell(py);
        float low = onLine(octave, dimensions, y.key(cell), px, pz);
        float high = onLine(octave, dimensions, y.key(y.next(cell)), px, pz);
        return lerp(fade(Axis.fraction(py)), low, high);
    }

    private static float onLine(Octave octave, int dimensions, int key, double px, double pz) {
        if (dimensions == 2) {
            return alongX(octave.x(), key, px);
        }
        Axis z = octave.z();
        int cell = z.cell(pz);
        float near = alongX(octave.x(), key ^ z.key(cell), px);
        float far = alongX(octave.x(), key ^ z.key(z.next(cell)), px);
        return lerp(fade(Axis.fraction(pz)), near, far);
    }

    private static float alongX(Axis x, int key, double px) {
        int cell = x.cell(px);
        return lerp(fade(Axis.fraction(px)), value(key ^ x.key(cell)), value(key ^ x.key(x.next(cell))));
    }
}
