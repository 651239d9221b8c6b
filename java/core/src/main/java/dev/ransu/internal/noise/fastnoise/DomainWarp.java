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
    private final int seed;
    private final float firstFrequency;
    private final boolean isSimplex;
    private final boolean isReduced;
    private final boolean isProgressive;
    private final float firstAmplitude;
    private final float scale2d;
    private final float scale3d;
    private final Orientation orientation3d;

    public DomainWarp(FastNoiseSettings settings) {
        this.settings = settings;
        octaves = settings.warpOctaves();
        seed = settings.seed();
        firstFrequency = settings.frequency();
        isSimplex = settings.warpType() != WarpType.BASIC_GRID;
        isReduced = settings.warpType() == WarpType.OPEN_SIMPLEX_2_REDUCED;
        isProgressive = settings.fractalType() == FractalType.DOMAIN_WARP_PROGRESSIVE;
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
        return Orientation.of(isSimplex, settings.rotation(), dimensions);
    }

    public boolean isProgressive() {
        return isProgressive;
    }

    public void moveInPlane(Point point) {
        float x = point.x;
        float y = point.y;
        float amplitude = firstAmplitude;
        float frequency = firstFrequency;
        for (int octave = 0; ; ) {
            float skew = isSimplex ? Orientation.skew(x, y) : -0f;
            addOctave(seed + octave, (x + skew) * frequency, (y + skew) * frequency, amplitude * scale2d, point);
            if (++octave == octaves) {
                return;
            }
            if (isProgressive) {
                x = point.x;
                y = point.y;
            }
            amplitude *= settings.gain();
            frequency *= settings.lacunarity();
        }
    }

    public void moveInSpace(Point point) {
        float x = point.x;
        float y = point.y;
        float z = point.z;
        float amplitude = firstAmplitude;
        float frequency = firstFrequency;
        for (int octave = 0; ; ) {
            float u = orientation3d.x(x, y, z) * frequency;
            float v = orientation3d.y(x, y, z) * frequency;
            float w = orientation3d.z(x, y, z) * frequency;
            addOctave(seed + octave, u, v, w, amplitude * scale3d, point);
            if (++octave == octaves) {
                return;
            }
            if (isProgressive) {
                x = point.x;
                y = point.y;
                z = point.z;
            }
            amplitude *= settings.gain();
            frequency *= settings.lacunarity();
        }
    }

    private void addOctave(int octaveSeed, float x, float y, float length, Point point) {
        if (isSimplex) {
            Shift shift = point.shift.start(isReduced);
            Simplex.visit(octaveSeed, x, y, shift);
            point.x += shift.x * length;
            point.y += shift.y * length;
            return;
        }
        int i = cellOf(x);
        int j = cellOf(y);
        float u = smoothstep(x - i);
        float v = smoothstep(y - j);
        float dx = face(UnitVectors.IN_2D, 0x1fe, 0, octaveSeed, i, j, u, v);
        float dy = face(UnitVectors.IN_2D, 0x1fe, 1, octaveSeed, i, j, u, v);
        point.x += dx * length;
        point.y += dy * length;
    }

    private void addOctave(int octaveSeed, float x, float y, float z, float length, Point point) {
        Shift shift = point.shift.start(isReduced);
        if (isSimplex) {
            Simplex.visit(settings.port(), octaveSeed, octaveSeed + Simplex.SECOND_SEED, x, y, z, shift);
        } else {
            interpolate(octaveSeed, x, y, z, shift);
        }
        point.x += shift.x * length;
        point.y += shift.y * length;
        point.z += shift.z * length;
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
