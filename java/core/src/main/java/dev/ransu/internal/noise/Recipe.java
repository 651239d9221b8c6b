package dev.ransu.internal.noise;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A noise's settings, each within its limits.
 *
 * @param period of the tiling along each axis, or 0
 */
public record Recipe(
        Kind kind,
        long key,
        Triple frequency,
        Layers layers,
        Triple period,
        @Nullable Warp warp) {

    /** How octaves are summed. */
    public record Layers(Fractal fractal, int octaves, double lacunarity, double gain) {
        static final Layers SINGLE = new Layers(Fractal.FBM, 1, 2, 0.5);

        public Layers {
            Limits.check("octaves", octaves, 1, Limits.OCTAVES);
            Limits.check("lacunarity", lacunarity, 1, Limits.LACUNARITY);
            Limits.check("gain", gain, 0, Limits.GAIN);
        }
    }

    /** Moves each coordinate by {@code amplitude} times a copy of {@code field} with a key of its own. */
    public record Warp(Recipe field, double amplitude) {
        public Warp {
            Limits.check("the warp's amplitude", amplitude, 0, Limits.AMPLITUDE);
            if (field.warpDepth() >= Limits.WARP_DEPTH) {
                throw new IllegalArgumentException("warps nest at most " + Limits.WARP_DEPTH + " deep");
            }
        }
    }

    private static final Triple DEFAULT_FREQUENCY = new Triple(0.01, 0.01, 0.01);

    public Recipe {
        for (int axis = 0; axis < 3; axis++) {
            Limits.check("frequency", frequency.get(axis), Limits.LEAST_FREQUENCY, Limits.CELLS);
            if (period.get(axis) != 0) {
                Limits.check("a tile's size", period.get(axis), Limits.LEAST_PERIOD, Limits.COORDINATE);
                if (kind == Kind.SIMPLEX) {
                    throw new UnsupportedOperationException("simplex noise cannot tile or warp a tiling noise, since"
                            + " its lattice is skewed; use Perlin, value or cellular noise");
                }
            }
        }
        if (kind == Kind.WHITE && !(frequency.equals(DEFAULT_FREQUENCY) && layers.equals(Layers.SINGLE))) {
            throw new UnsupportedOperationException("white noise has no frequency and no octaves");
        }
    }

    public static Recipe of(Kind kind, long key) {
        return new Recipe(kind, key, DEFAULT_FREQUENCY, Layers.SINGLE, Triple.ZERO, null);
    }

    public Recipe withFrequency(Triple changed) {
        return new Recipe(kind, key, changed, layers, period, warp);
    }

    public Recipe withFractal(Fractal fractal, int octaves) {
        return with(new Layers(fractal, octaves, layers.lacunarity, layers.gain));
    }

    public Recipe withLacunarity(double lacunarity) {
        return with(new Layers(layers.fractal, layers.octaves, lacunarity, layers.gain));
    }

    public Recipe withGain(double gain) {
        return with(new Layers(layers.fractal, layers.octaves, layers.lacunarity, gain));
    }

    public Recipe withPeriod(Triple changed) {
        return new Recipe(kind, key, frequency, layers, changed, warp);
    }

    public Recipe withWarp(Recipe field, double amplitude) {
        return new Recipe(kind, key, frequency, layers, period, new Warp(field, amplitude));
    }

    Recipe withKey(long changed) {
        return new Recipe(kind, changed, frequency, layers, period, warp);
    }

    private Recipe with(Layers changed) {
        return new Recipe(kind, key, frequency, changed, period, warp);
    }

    private int warpDepth() {
        return warp == null ? 0 : 1 + warp.field.warpDepth();
    }

    /** Reads like the calls that built it. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(kind.label.toLowerCase(Locale.ROOT));
        text.append("(%016x%s)".formatted(key, kind.family == Kind.NEAREST.family ? ", " + kind : ""));
        if (!frequency.equals(DEFAULT_FREQUENCY)) {
            text.append(".frequency(%s)".formatted(frequency));
        }
        if (!layers.equals(Layers.SINGLE)) {
            String sum = layers.fractal.name().toLowerCase(Locale.ROOT);
            text.append(
                    ".%s(%s).lacunarity(%s).gain(%s)".formatted(sum, layers.octaves, layers.lacunarity, layers.gain));
        }
        if (!period.equals(Triple.ZERO)) {
            text.append(".tile(%s)".formatted(period));
        }
        if (warp != null) {
            text.append(".warp(%s, %s)".formatted(warp.field, warp.amplitude));
        }
        return text.toString();
    }
}
