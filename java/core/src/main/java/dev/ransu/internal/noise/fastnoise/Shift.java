package dev.ransu.internal.noise.fastnoise;

import static dev.ransu.internal.noise.fastnoise.Lattice.dot;
import static dev.ransu.internal.noise.fastnoise.Lattice.hash;

/** One octave of a warp. That of a simplex warp sums the unit vectors at the corners that {@link Simplex} finds. */
final class Shift {
    float x;
    float y;
    float z;

    /** Whether the vectors stand alone, or are each scaled by a ramp. */
    private boolean isReduced;

    Shift start(boolean reduced) {
        x = y = z = 0;
        isReduced = reduced;
        return this;
    }

    void add(float weight, int key, float dx, float dy) {
        int hash = hash(key);
        float length = isReduced ? 1 : dot(hash, dx, dy);
        int at = (isReduced ? hash : hash >> 7) & 0x1fe;
        x += weight * (length * UnitVectors.IN_2D[at]);
        y += weight * (length * UnitVectors.IN_2D[at + 1]);
    }

    void add(float weight, int key, float dx, float dy, float dz) {
        int hash = hash(key);
        float length = isReduced ? 1 : dot(hash, dx, dy, dz);
        int at = (isReduced ? hash : hash >> 6) & 0x3fc;
        x += weight * (length * UnitVectors.IN_3D[at]);
        y += weight * (length * UnitVectors.IN_3D[at + 1]);
        z += weight * (length * UnitVectors.IN_3D[at + 2]);
    }
}
