package dev.ransu.internal.noise.fastnoise;

import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.FractalType;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings.NoiseType;

/** A noise and its octaves, at a point that any offset and warps have already moved. Immutable. */
public final class FractalNoise {
    private final FastNoiseSettings settings;
    private final int seed;
    private final float frequency;
    private final NoiseType type;
    private final boolean isSkewed;
    private final boolean isSum;
    private final Orientation orientation3d;
    private final float firstAmplitude;
    private final Cells cells;

    public FractalNoise(FastNoiseSettings settings) {
        this.settings = settings;
        seed = settings.seed();
        frequency = settings.frequency();
        type = settings.noiseType();
        isSkewed = type.isSimplex();
        isSum = settings.fractalType().sumsNoises();
        orientation3d = orientation(3);
        firstAmplitude = settings.firstAmplitude();
        cells = new Cells(settings);
    }

    public FastNoiseSettings settings() {
        return settings;
    }

    public Orientation orientation(int dimensions) {
        return Orientation.of(type.isSimplex(), settings.rotation(), dimensions);
    }

    public float at(float x, float y) {
        x *= frequency;
        y *= frequency;
        if (isSkewed) {
            float skew = Orientation.skew(x, y);
            x += skew;
            y += skew;
        }
        return isSum ? sum(x, y) : octave(seed, x, y);
    }

    public float at(float x, float y, float z) {
        x *= frequency;
        y *= frequency;
        z *= frequency;
        float u = orientation3d.x(x, y, z);
        float v = orientation3d.y(x, y, z);
        float w = orientation3d.z(x, y, z);
        return isSum ? sum(u, v, w) : octave(seed, u, v, w);
    }

    private float sum(float x, float y) {
        float sum = 0;
        float amplitude = firstAmplitude;
        for (int i = 0; i < settings.octaves(); i++) {
            float folded = fold(octave(seed + i, x, y));
            sum += term(folded) * amplitude;
            amplitude = next(amplitude, folded, true);
            x *= settings.lacunarity();
            y *= settings.lacunarity();
        }
        return sum;
    }

    private float sum(float x, float y, float z) {
        float sum = 0;
        float amplitude = firstAmplitude;
        for (int i = 0; i < settings.octaves(); i++) {
            float folded = fold(octave(seed + i, x, y, z));
            sum += term(folded) * amplitude;
            amplitude = next(amplitude, folded, false);
            x *= settings.lacunarity();
            y *= settings.lacunarity();
            z *= settings.lacunarity();
        }
        return sum;
    }

    private float fold(float noise) {
        FractalType fractal = settings.fractalType();
        if (fractal != FractalType.PING_PONG) {
            return fractal == FractalType.FBM ? noise : Math.abs(noise);
        }
        float travel = (noise + 1) * settings.pingPongStrength();
        int rounds = (int) (travel * 0.5f);
        float phase = travel - 2 * rounds;
        return phase < 1 ? phase : 2 - phase;
    }

    private float term(float folded) {
        FractalType fractal = settings.fractalType();
        return fractal == FractalType.FBM
                ? folded
                : fractal == FractalType.RIDGED ? folded * -2 + 1 : (folded - 0.5f) * 2;
    }

    /** A weighted strength damps the next octaves where this one is low. Only FBM in a plane caps the height at 1. */
    private float next(float amplitude, float folded, boolean isPlane) {
        FractalType fractal = settings.fractalType();
        float height = fractal == FractalType.FBM
                ? (isPlane && !(folded + 1 < 2) ? 2 : folded + 1) * 0.5f
                : fractal == FractalType.RIDGED ? 1 - folded : folded;
        return amplitude * Lattice.lerp(1, height, settings.weightedStrength()) * settings.gain();
    }

    private float octave(int octaveSeed, float x, float y) {
        return switch (type) {
            case OPEN_SIMPLEX_2 -> Simplex.noise(octaveSeed, x, y);
            case OPEN_SIMPLEX_2S -> SmoothSimplex.noise(octaveSeed, x, y);
            case CELLULAR -> cells.noise(octaveSeed, x, y);
            case PERLIN -> Interpolated.perlin(octaveSeed, x, y);
            case VALUE_CUBIC -> Interpolated.valueCubic(octaveSeed, x, y);
            case VALUE -> Interpolated.value(octaveSeed, x, y);
        };
    }

    private float octave(int octaveSeed, float x, float y, float z) {
        return switch (type) {
            case OPEN_SIMPLEX_2 -> Simplex.noise(settings.port(), octaveSeed, x, y, z);
            case OPEN_SIMPLEX_2S -> SmoothSimplex.noise(octaveSeed, x, y, z);
            case CELLULAR -> cells.noise(octaveSeed, x, y, z);
            case PERLIN -> Interpolated.perlin(octaveSeed, x, y, z);
            case VALUE_CUBIC -> Interpolated.valueCubic(octaveSeed, x, y, z);
            case VALUE -> Interpolated.value(octaveSeed, x, y, z);
        };
    }
}
