package dev.ransu.internal.noise;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Everything that determines a noise's values. The constructor checks each setting against its limits.
 *
 * @param key the source of all the noise's randomness
 * @param period the size of a tile along each axis, or 0 where the noise does not tile
 */
public record NoiseSettings(
        NoiseKind kind,
        long key,
        AxisValues frequency,
        FractalSettings fractal,
        AxisValues period,
        @Nullable Warp warp) {

    /** How many octaves are summed, and the ratios of successive frequencies (lacunarity) and weights (gain). */
    public record FractalSettings(OctaveShape shape, int octaves, double lacunarity, double gain) {
        static final FractalSettings SINGLE = new FractalSettings(OctaveShape.FBM, 1, 2, 0.5);

        public FractalSettings {
            NoiseLimits.check("octaves", octaves, 1, NoiseLimits.MAX_OCTAVES);
            NoiseLimits.check("lacunarity", lacunarity, 1, NoiseLimits.MAX_LACUNARITY);
            NoiseLimits.check("gain", gain, 0, NoiseLimits.MAX_GAIN);
        }
    }

    /**
     * Domain warping: each coordinate moves by {@code amplitude} times its own reseeded copy of the noise {@code by}.
     */
    public record Warp(NoiseSettings by, double amplitude) {
        public Warp {
            NoiseLimits.check("the warp's amplitude", amplitude, 0, NoiseLimits.MAX_AMPLITUDE);
            if (by.warpDepth() >= NoiseLimits.MAX_WARP_DEPTH) {
                throw new IllegalArgumentException("warps nest at most " + NoiseLimits.MAX_WARP_DEPTH + " deep");
            }
        }
    }

    private static final AxisValues DEFAULT_FREQUENCY = new AxisValues(0.01, 0.01, 0.01);

    public NoiseSettings {
        for (int axis = 0; axis < 3; axis++) {
            NoiseLimits.check("frequency", frequency.get(axis), NoiseLimits.MIN_FREQUENCY, NoiseLimits.MAX_CELLS);
            if (period.get(axis) != 0) {
                NoiseLimits.check(
                        "a tile's size", period.get(axis), NoiseLimits.MIN_PERIOD, NoiseLimits.MAX_COORDINATE);
                if (kind == NoiseKind.SIMPLEX) {
                    throw new UnsupportedOperationException("simplex noise cannot tile or warp a tiling noise, since"
                            + " its lattice is skewed; use Perlin, value or cellular noise");
                }
            }
        }
        if (kind == NoiseKind.WHITE
                && !(frequency.equals(DEFAULT_FREQUENCY) && fractal.equals(FractalSettings.SINGLE))) {
            throw new UnsupportedOperationException("white noise has no frequency and no octaves");
        }
    }

    public static NoiseSettings of(NoiseKind kind, long key) {
        return new NoiseSettings(kind, key, DEFAULT_FREQUENCY, FractalSettings.SINGLE, AxisValues.ZERO, null);
    }

    public NoiseSettings withFrequency(AxisValues changed) {
        return new NoiseSettings(kind, key, changed, fractal, period, warp);
    }

    public NoiseSettings withFractal(OctaveShape shape, int octaves) {
        return with(new FractalSettings(shape, octaves, fractal.lacunarity, fractal.gain));
    }

    public NoiseSettings withLacunarity(double lacunarity) {
        return with(new FractalSettings(fractal.shape, fractal.octaves, lacunarity, fractal.gain));
    }

    public NoiseSettings withGain(double gain) {
        return with(new FractalSettings(fractal.shape, fractal.octaves, fractal.lacunarity, gain));
    }

    public NoiseSettings withPeriod(AxisValues changed) {
        return new NoiseSettings(kind, key, frequency, fractal, changed, warp);
    }

    public NoiseSettings withWarp(NoiseSettings by, double amplitude) {
        return new NoiseSettings(kind, key, frequency, fractal, period, new Warp(by, amplitude));
    }

    NoiseSettings withKey(long changed) {
        return new NoiseSettings(kind, changed, frequency, fractal, period, warp);
    }

    private NoiseSettings with(FractalSettings changed) {
        return new NoiseSettings(kind, key, frequency, changed, period, warp);
    }

    private int warpDepth() {
        return warp == null ? 0 : 1 + warp.by.warpDepth();
    }

    /** Reads like the calls that built it. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(kind.label);
        text.append("(%016x%s)".formatted(key, kind.family == NoiseKind.NEAREST.family ? ", " + kind : ""));
        if (!frequency.equals(DEFAULT_FREQUENCY)) {
            text.append(".frequency(%s)".formatted(frequency));
        }
        if (!fractal.equals(FractalSettings.SINGLE)) {
            String sum = fractal.shape.name().toLowerCase(Locale.ROOT);
            text.append(".%s(%s).lacunarity(%s).gain(%s)"
                    .formatted(sum, fractal.octaves, fractal.lacunarity, fractal.gain));
        }
        if (!period.equals(AxisValues.ZERO)) {
            text.append(".tile(%s)".formatted(period));
        }
        if (warp != null) {
            text.append(".warp(%s, %s)".formatted(warp.by, warp.amplitude));
        }
        return text.toString();
    }
}
