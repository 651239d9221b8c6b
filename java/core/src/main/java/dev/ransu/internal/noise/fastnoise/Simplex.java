package dev.ransu.internal.noise.fastnoise;

import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_X;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Y;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Z;
import static dev.ransu.internal.noise.fastnoise.Lattice.cellOf;
import static dev.ransu.internal.noise.fastnoise.Lattice.fourthPower;
import static dev.ransu.internal.noise.fastnoise.Lattice.nearestTo;
import static dev.ransu.internal.noise.fastnoise.Lattice.ramp;

import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.Port;
import org.jspecify.annotations.Nullable;

/**
 * OpenSimplex2: the sum of the ramps at nearby corners, each weighted by the fourth power of a falloff. In two dimensions
 * they are the corners of a triangle. In three they are the two nearest in each of two cubic lattices, half a cell apart.
 */
public final class Simplex {
    public static final float SCALE_2D = 99.83685f;
    public static final float SCALE_3D = 32.694283f;

    /** How far back a step along either lattice axis moves both coordinates. */
    public static final float UNSKEW = (3 - Orientation.ROOT_3) / 6;

    // The falloff of the corner across the cell is linear in that of the first corner and in the unskewing.
    public static final float OPPOSITE_SLOPE = 2 * (1 - 2 * UNSKEW) * (1 / UNSKEW - 2);
    public static final float OPPOSITE_BASE = -2 * (1 - 2 * UNSKEW) * (1 - 2 * UNSKEW);

    /** Turns a seed into that of the second cubic lattice, except in this noise, which inverts its bits. */
    public static final int SECOND_SEED = 1293373;

    private Simplex() {}

    static float noise(int seed, float x, float y) {
        return visit(seed, x, y, null) * SCALE_2D;
    }

    static float noise(Port port, int seed, float x, float y, float z) {
        return visit(port, seed, ~seed, x, y, z, null) * SCALE_3D;
    }

    /** Returns the unscaled noise, or else gives the corners to a warp's shift. */
    static float visit(int seed, float x, float y, @Nullable Shift shift) {
        int i = cellOf(x);
        int j = cellOf(y);
        float back = ((x - i) + (y - j)) * UNSKEW;
        float dx = (x - i) - back;
        float dy = (y - j) - back;
        i *= PRIME_X;
        j *= PRIME_Y;
        float falloff = 0.5f - dx * dx - dy * dy;
        float first = term(falloff, seed ^ i ^ j, dx, dy, shift);
        float opposite = term(
                OPPOSITE_SLOPE * back + (OPPOSITE_BASE + falloff),
                seed ^ (i + PRIME_X) ^ (j + PRIME_Y),
                dx + (2 * UNSKEW - 1),
                dy + (2 * UNSKEW - 1),
                shift);
        float middle = dy > dx
                ? middleTerm(seed ^ i ^ (j + PRIME_Y), dx + UNSKEW, dy + (UNSKEW - 1), shift)
                : middleTerm(seed ^ (i + PRIME_X) ^ j, dx + (UNSKEW - 1), dy + UNSKEW, shift);
        return first + middle + opposite;
    }

    static float visit(Port port, int seed, int secondSeed, float x, float y, float z, @Nullable Shift shift) {
        int i = nearestTo(x);
        int j = nearestTo(y);
        int k = nearestTo(z);
        float dx = x - i;
        float dy = y - j;
        float dz = z - k;
        // Along each axis: the sign of the way back to the corner, and the gap to it.
        int sx = (int) (-1 - dx) | 1;
        int sy = (int) (-1 - dy) | 1;
        int sz = (int) (-1 - dz) | 1;
        float gapX = sx * -dx;
        float gapY = sy * -dy;
        float gapZ = sz * -dz;
        i *= PRIME_X;
        j *= PRIME_Y;
        k *= PRIME_Z;
        float falloff = (0.6f - dx * dx) - (dy * dy + dz * dz);
        float sum = 0;
        for (int lattice = 0; lattice < 2; lattice++) {
            if (lattice == 1) {
                gapX = 0.5f - gapX;
                gapY = 0.5f - gapY;
                gapZ = 0.5f - gapZ;
                dx = sx * gapX;
                dy = sy * gapY;
                dz = sz * gapZ;
                falloff += (0.75f - gapX) - (gapY + gapZ);
                i += (sx >> 1) & PRIME_X;
                j += (sy >> 1) & PRIME_Y;
                k += (sz >> 1) & PRIME_Z;
                sx = -sx;
                sy = -sy;
                sz = -sz;
            }
            int key = lattice == 0 ? seed : secondSeed;
            sum += term(falloff, key ^ i ^ j ^ k, dx, dy, dz, shift);
            // The second nearest corner is one step along the widest gap.
            if (gapX >= gapY && gapX >= gapZ) {
                sum += term(across(port, falloff, gapX), key ^ (i - sx * PRIME_X) ^ j ^ k, dx + sx, dy, dz, shift);
            } else if (gapY > gapX && gapY >= gapZ) {
                sum += term(across(port, falloff, gapY), key ^ i ^ (j - sy * PRIME_Y) ^ k, dx, dy + sy, dz, shift);
            } else {
                sum += term(across(port, falloff, gapZ), key ^ i ^ j ^ (k - sz * PRIME_Z), dx, dy, dz + sz, shift);
            }
        }
        return sum;
    }

    /** The falloff of the next corner across a gap. */
    private static float across(Port port, float falloff, float gap) {
        return port == Port.JAVA ? falloff + gap + gap - 1 : (falloff + 1) - 2 * (1 - gap);
    }

    private static float middleTerm(int key, float dx, float dy, @Nullable Shift shift) {
        return term(0.5f - dx * dx - dy * dy, key, dx, dy, shift);
    }

    /** A falloff that is NaN spoils the noise here, but not a shift, nor the noise in three dimensions. */
    private static float term(float falloff, int key, float dx, float dy, @Nullable Shift shift) {
        if (shift == null) {
            return falloff <= 0 ? 0 : fourthPower(falloff) * ramp(key, dx, dy);
        }
        if (falloff > 0) {
            shift.add(fourthPower(falloff), key, dx, dy);
        }
        return 0;
    }

    private static float term(float falloff, int key, float dx, float dy, float dz, @Nullable Shift shift) {
        if (falloff > 0) {
            if (shift == null) {
                return fourthPower(falloff) * ramp(key, dx, dy, dz);
            }
            shift.add(fourthPower(falloff), key, dx, dy, dz);
        }
        return 0;
    }
}
