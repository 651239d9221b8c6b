package dev.ransu.internal.noise.fastnoise;

import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_X;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Y;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Z;
import static dev.ransu.internal.noise.fastnoise.Lattice.cellOf;
import static dev.ransu.internal.noise.fastnoise.Lattice.fourthPower;
import static dev.ransu.internal.noise.fastnoise.Lattice.ramp;
import static dev.ransu.internal.noise.fastnoise.Simplex.OPPOSITE_BASE;
import static dev.ransu.internal.noise.fastnoise.Simplex.OPPOSITE_SLOPE;
import static dev.ransu.internal.noise.fastnoise.Simplex.UNSKEW;

/** OpenSimplex2S: the lattices of {@link Simplex} with wider falloffs, which reach four corners, or eight in space. */
public final class SmoothSimplex {
    public static final float SCALE_2D = 18.241962f;
    public static final float SCALE_3D = 9.046026f;

    /** The square of a corner's reach in two dimensions. */
    public static final float REACH_2D = 2f / 3;

    /** The way from a cell's first corner to another in the plane: what it adds to the primed cell, and to the offset. */
    private record Step(int primedX, int primedY, float dx, float dy) {
        static final Step LEFT = of(-1, 0);
        static final Step RIGHT = of(1, 0);
        static final Step DOWN = of(0, -1);
        static final Step UP = of(0, 1);
        static final Step TWO_ONE = of(2, 1);
        static final Step ONE_TWO = of(1, 2);

        static Step of(int x, int y) {
            return new Step(x * PRIME_X, y * PRIME_Y, (x + y) * UNSKEW - x, (x + y) * UNSKEW - y);
        }

        /** Adds that corner's term, if it is in reach. */
        float addTo(float sum, int seed, int i, int j, float firstX, float firstY) {
            float x = firstX + dx;
            float y = firstY + dy;
            float falloff = REACH_2D - x * x - y * y;
            return falloff > 0 ? sum + fourthPower(falloff) * ramp(seed ^ (i + primedX) ^ (j + primedY), x, y) : sum;
        }
    }

    private SmoothSimplex() {}

    static float noise(int seed, float x, float y) {
        int i = cellOf(x);
        int j = cellOf(y);
        float u = x - i;
        float v = y - j;
        float back = (u + v) * UNSKEW;
        float dx = u - back;
        float dy = v - back;
        i *= PRIME_X;
        j *= PRIME_Y;
        float falloff = REACH_2D - dx * dx - dy * dy;
        float sum = fourthPower(falloff) * ramp(seed ^ i ^ j, dx, dy)
                + fourthPower(OPPOSITE_SLOPE * back + (OPPOSITE_BASE + falloff))
                        * ramp(seed ^ (i + PRIME_X) ^ (j + PRIME_Y), dx + (2 * UNSKEW - 1), dy + (2 * UNSKEW - 1));
        // Which two others are in reach depends on the half of the cell, and on the side of two lines across it.
        float lean = u - v;
        boolean isUpper = back > UNSKEW;
        Step one = isUpper ? (u + lean > 1 ? Step.TWO_ONE : Step.UP) : (u + lean < 0 ? Step.LEFT : Step.RIGHT);
        Step other = isUpper ? (v - lean > 1 ? Step.ONE_TWO : Step.RIGHT) : (v < lean ? Step.DOWN : Step.UP);
        sum = other.addTo(one.addTo(sum, seed, i, j, dx, dy), seed, i, j, dx, dy);
        return sum * SCALE_2D;
    }

    /**
     * Starts from the nearest corner of the first lattice, A, and from the cell's centre, B, which is a corner of the
     * second. The other corners are those two, flipped to the point's other side along one or two axes.
     */
    static float noise(int seed, float x, float y, float z) {
        int i = cellOf(x);
        int j = cellOf(y);
        int k = cellOf(z);
        float u = x - i;
        float v = y - j;
        float w = z - k;
        i *= PRIME_X;
        j *= PRIME_Y;
        k *= PRIME_Z;
        // -1 in the upper half of the cell, and 0 in the lower.
        int upperX = (int) (-0.5f - u);
        int upperY = (int) (-0.5f - v);
        int upperZ = (int) (-0.5f - w);
        int sx = upperX | 1;
        int sy = upperY | 1;
        int sz = upperZ | 1;

        float ax = u + upperX;
        float ay = v + upperY;
        float az = w + upperZ;
        float a = 0.75f - ax * ax - ay * ay - az * az;
        int keyA = seed ^ (i + (upperX & PRIME_X)) ^ (j + (upperY & PRIME_Y)) ^ (k + (upperZ & PRIME_Z));
        float bx = u - 0.5f;
        float by = v - 0.5f;
        float bz = w - 0.5f;
        float b = 0.75f - bx * bx - by * by - bz * bz;
        int keyB = (seed + Simplex.SECOND_SEED) ^ (i + PRIME_X) ^ (j + PRIME_Y) ^ (k + PRIME_Z);
        float sum = term(a, keyA, ax, ay, az) + term(b, keyB, bx, by, bz);

        // What a flip adds to a falloff.
        float gainAx = 2 * sx * bx;
        float gainAy = 2 * sy * by;
        float gainAz = 2 * sz * bz;
        float gainBx = (-2 - 4 * upperX) * bx - 1;
        float gainBy = (-2 - 4 * upperY) * by - 1;
        float gainBz = (-2 - 4 * upperZ) * bz - 1;
        // What it does to a key.
        int flipAx = flipOfA(i, upperX, PRIME_X);
        int flipAy = flipOfA(j, upperY, PRIME_Y);
        int flipAz = flipOfA(k, upperZ, PRIME_Z);
        int flipBx = flipOfB(i, upperX, PRIME_X);
        int flipBy = flipOfB(j, upperY, PRIME_Y);
        int flipBz = flipOfB(k, upperZ, PRIME_Z);

        // A corner that is flipped along one axis excludes the one that is flipped along the other two.
        boolean takesBx = !(gainAx + a > 0) && gainBx + b > 0;
        sum = gainAx + a > 0
                ? sum + term(gainAx + a, keyA ^ flipAx, ax - sx, ay, az)
                : add(sum, gainAy + gainAz + a, keyA ^ flipAy ^ flipAz, ax, ay - sy, az - sz);
        sum = takesBx ? sum + term(gainBx + b, keyB ^ flipBx, bx + sx, by, bz) : sum;

        boolean takesBy = !(gainAy + a > 0) && gainBy + b > 0;
        sum = gainAy + a > 0
                ? sum + term(gainAy + a, keyA ^ flipAy, ax, ay - sy, az)
                : add(sum, gainAx + gainAz + a, keyA ^ flipAx ^ flipAz, ax - sx, ay, az - sz);
        sum = takesBy ? sum + term(gainBy + b, keyB ^ flipBy, bx, by + sy, bz) : sum;

        boolean takesBz = !(gainAz + a > 0) && gainBz + b > 0;
        sum = gainAz + a > 0
                ? sum + term(gainAz + a, keyA ^ flipAz, ax, ay, az - sz)
                : add(sum, gainAx + gainAy + a, keyA ^ flipAx ^ flipAy, ax - sx, ay - sy, az);
        sum = takesBz ? sum + term(gainBz + b, keyB ^ flipBz, bx, by, bz + sz) : sum;

        sum = takesBx ? sum : add(sum, gainBy + gainBz + b, keyB ^ flipBy ^ flipBz, bx, by + sy, bz + sz);
        sum = takesBy ? sum : add(sum, gainBx + gainBz + b, keyB ^ flipBx ^ flipBz, bx + sx, by, bz + sz);
        sum = takesBz ? sum : add(sum, gainBx + gainBy + b, keyB ^ flipBx ^ flipBy, bx + sx, by + sy, bz);
        return sum * SCALE_3D;
    }

    private static float add(float sum, float falloff, int key, float dx, float dy, float dz) {
        return falloff > 0 ? sum + term(falloff, key, dx, dy, dz) : sum;
    }

    private static float term(float falloff, int key, float dx, float dy, float dz) {
        return fourthPower(falloff) * ramp(key, dx, dy, dz);
    }

    private static int flipOfA(int primed, int upper, int prime) {
        return (primed + (upper & prime)) ^ (primed + (~upper & prime));
    }

    private static int flipOfB(int primed, int upper, int prime) {
        return (primed + prime) ^ (primed + (upper & (2 * prime)));
    }
}
