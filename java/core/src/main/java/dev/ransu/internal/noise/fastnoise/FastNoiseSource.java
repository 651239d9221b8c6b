package dev.ransu.internal.noise.fastnoise;

import dev.ransu.internal.noise.NoiseSource;
import org.jspecify.annotations.Nullable;

/** A {@link MovedNoise} in two or three dimensions, which rounds each coordinate to a float. */
public final class FastNoiseSource implements NoiseSource {
    private final FastNoiseSettings settings;
    private final int dimensions;
    private final MovedNoise noise;

    public FastNoiseSource(FastNoiseSettings settings, int dimensions) {
        this.settings = settings;
        this.dimensions = dimensions;
        noise = new MovedNoise(settings);
    }

    public FastNoiseSettings settings() {
        return settings;
    }

    public int dimensions() {
        return dimensions;
    }

    @Override
    public float at(double x, double y, double z, double w) {
        return dimensions == 2 ? noise.at((float) x, (float) y) : noise.at((float) x, (float) y, (float) z);
    }

    @Override
    public int octaveCount() {
        return settings.allOctaves();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FastNoiseSource source
                && settings.equals(source.settings)
                && dimensions == source.dimensions;
    }

    @Override
    public int hashCode() {
        return settings.hashCode();
    }
}
