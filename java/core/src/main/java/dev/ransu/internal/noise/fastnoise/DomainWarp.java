package dev.ransu.internal.noise.fastnoise;

import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_X;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Y;
import static dev.ransu.internal.noise.fastnoise.Lattice.PRIME_Z;
import static dev.ransu.internal.noise.fastnoise.Lattice.cellOf;
import static dev.ransu.internal.noise.fastnoise.Lattice.hash;
import static dev.ransu.internal.noise.fastnoise.Lattice.lerp;
import static dev.ransu.internal.noise.fastnoise.Lattice.smoothstep;

import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.FractalType;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.WarpType;

/**
 * Moves a point by a sum of random vector fields. A progressive warp samples each octave where the last one left the
 * point, and an independent one where the point began. Unlike a noise, it orients the point before it scales it. Immutable.
 */
public final class DomainWarp {
    private final FastNoiseSettings settings;
    private final int octaves;
    private final float firstAmplitude;
    private final float scale2d;
    private final float scale3d;
    private final Orientation orientation3d;

    public DomainWarp(FastNoiseSettings settings) {
        this.settings = settings;
        octaves = settings.warpOctaves();
        firstAmplitude = settings.warpAmplitude() * settings.firstAmplitude();
        scale2d = scale(2);
        scale3d = scale(3);
        orientation3d = orientation(3);
    }

    public FastNoiseSettings settings() {
        return settings;
    }

    public float firstAmplitude() {
        return firstAmplitude;
    }

    /** What an octave's amplitude is multiplied by, so that the longest shift is about that long. */
    public float scale(int dimensions) {
        return switch (settings.warpType()) {
            case OPEN_SIMPLEX_2 -> dimensions == 2 ? 38.283688f : Simplex.SCALE_3D;
            case OPEN_SIMPLEX_2_REDUCED -> dimensions == 2 ? 16 : 7.716049f;
            case BASIC_GRID -> 1;
        };
    }

    public Orientation orientation(int dimensions) {
        return Orientation.of(isSimplex(), settings.rotation(), dimensions);
    }

    public boolean isProgressive() {
        return settings.fractalType() == FractalType.DOMAIN_WARP_PROGRESSIVE;
    }

    public void moveInPlane(Point point) {
        float x = 0;
        float y = 0;
        float amplitude = firstAmplitude;
        float frequency = settings.frequency();
        for (int octave = 0; octave < octaves; octave++) {
            if (octave == 0 || isProgressive()) {
                float skew = isSimplex() ? Orientation.skew(point.x, point.y) : -0f;
                x = point.x + skew;
                y = point.y + skew;
            }
            Shift shift = point.shift.start(isReduced());
            if (isSimplex()) {
                Simplex.visit(settings.seed() + octave, x * frequency, y * frequency, shift);
            } else {
                interpolate(settings.seed() + octave, x * frequency, y * frequency, shift);
            }
            point.x += shift.x * (amplitude * scale2d);
            point.y += shift.y * (amplitude * scale2d);
            amplitude *= settings.gain();
            frequency *= settings.lacunarity();
        }
    }

    public void moveInSpace(Point point) {
        float x = 0;
        float y = 0;
        float z = 0;
        float amplitude = firstAmplitude;
        float frequency = settings.frequency();
        for (int octave = 0; octave < octaves; octave++) {
            if (octave == 0 || isProgressive()) {
                x = orientation3d.x(point.x, point.y, point.z);
                y = orientation3d.y(point.x, point.y, point.z);
                z = orientation3d.z(point.x, point.y, point.z);
            }
            int seed = settings.seed() + octave;
            Shift shift = point.shift.start(isReduced());
            if (isSimplex()) {
                Simplex.visit(seed, seed + Simplex.SECOND_SEED, x * frequency, y * frequency, z * frequency, shift);
            } else {
                interpolate(seed, x * frequency, y * frequency, z * frequency, shift);
            }
            point.x += shift.x * (amplitude * scale3d);
            point.y += shift.y * (amplitude * scale3d);
            point.z += shift.z * (amplitude * scale3d);
            amplitude *= settings.gain();
            frequency *= settings.lacunarity();
        }
    }

    private boolean isSimplex() {
        return settings.warpType() != WarpType.BASIC_GRID;
    }

    private boolean isReduced() {
        return settings.warpType() == WarpType.OPEN_SIMPLEX_2_REDUCED;
    }

    /** The basic grid is value noise whose values are unit vectors. */
    private static void interpolate(int seed, float x, float y, Shift shift) {
        int i = cellOf(x);
        int j = cellOf(y);
        float u = smoothstep(x - i);
        float v = smoothstep(y - j);
        shift.x = face(UnitVectors.IN_2D, 0x1fe, 0, seed, i, j, u, v);
        shift.y = face(UnitVectors.IN_2D, 0x1fe, 1, seed, i, j, u, v);
    }

    private static void interpolate(int seed, float x, float y, float z, Shift shift) {
        int i = cellOf(x);
        int j = cellOf(y);
        int k = cellOf(z);
        float u = smoothstep(x - i);
        float v = smoothstep(y - j);
        float w = smoothstep(z - k);
        shift.x = cube(0, seed, i, j, k, u, v, w);
        shift.y = cube(1, seed, i, j, k, u, v, w);
        shift.z = cube(2, seed, i, j, k, u, v, w);
    }

    private static float cube(int axis, int seed, int i, int j, int k, float u, float v, float w) {
        float near = face(UnitVectors.IN_3D, 0x3fc, axis, seed ^ (k * PRIME_Z), i, j, u, v);
        float far = face(UnitVectors.IN_3D, 0x3fc, axis, seed ^ ((k + 1) * PRIME_Z), i, j, u, v);
        return lerp(near, far, w);
    }

    /** Interpolates one component of the vectors that a mask picks from a table. */
    private static float face(float[] table, int mask, int axis, int key, int i, int j, float u, float v) {
        int left = key ^ (i * PRIME_X);
        int right = key ^ ((i + 1) * PRIME_X);
        int low = j * PRIME_Y;
        int high = low + PRIME_Y;
        float below = lerp(table[(hash(left ^ low) & mask) + axis], table[(hash(right ^ low) & mask) + axis], u);
        float above = lerp(table[(hash(left ^ high) & mask) + axis], table[(hash(right ^ high) & mask) + axis], u);
        return lerp(below, above, v);
    }
}
