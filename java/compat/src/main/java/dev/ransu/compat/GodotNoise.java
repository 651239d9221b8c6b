package dev.ransu.compat;

import dev.ransu.compat.FastNoiseLite.CellularDistanceFunction;
import dev.ransu.compat.FastNoiseLite.CellularReturnType;
import dev.ransu.compat.FastNoiseLite.DomainWarpType;
import dev.ransu.compat.FastNoiseLite.FractalType;
import dev.ransu.compat.FastNoiseLite.NoiseType;
import dev.ransu.noise.Noise;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Godot 4's {@code FastNoiseLite} resource, with its properties and the defaults that they have had since 4.2. Immutable
 * and thread-safe: each setting returns a new object.
 *
 * {@snippet :
 * GodotNoise noise = GodotNoise.parse(Files.readString(Path.of("hills.tres")));
 * float height = noise.getNoise2d(12, -3);
 * float[] chunk = new float[64 * 64];
 * noise.toFastNoiseLite().fill(chunk, Grid.of(640, -128, 64, 64));
 * }
 *
 * <p>The values are those of Godot's source, bit for bit, if it is compiled in single precision without fused
 * multiply-adds. That holds within 2^31 cells of the origin.
 */
public final class GodotNoise {
    private static final GodotNoise DEFAULT = new GodotNoise(
            FastNoiseLite.of(0)
                    .port(FastNoiseLite.Port.CPP)
                    .noiseType(NoiseType.OPEN_SIMPLEX_2S)
                    .fractalType(FractalType.FBM)
                    .fractalOctaves(5)
                    .cellularDistanceFunction(CellularDistanceFunction.EUCLIDEAN)
                    .offset(0, 0, 0),
            0,
            FastNoiseLite.of(0)
                    .port(FastNoiseLite.Port.CPP)
                    .domainWarpAmp(30)
                    .frequency(0.05f)
                    .fractalType(FractalType.DOMAIN_WARP_PROGRESSIVE)
                    .fractalOctaves(5)
                    .fractalLacunarity(6),
            false);

    /** With the offset, and without the warp. */
    private final FastNoiseLite noise;

    private final float offsetX;
    private final FastNoiseLite warp;
    private final boolean isWarped;
    private final FastNoiseLite whole;

    private GodotNoise(FastNoiseLite noise, float offsetX, FastNoiseLite warp, boolean isWarped) {
        this.noise = noise;
        this.offsetX = offsetX;
        this.warp = warp;
        this.isWarped = isWarped;
        whole = isWarped ? noise.warpedBy(warp) : noise;
    }

    /**
     * Returns the equivalent of {@code FastNoiseLite.new()} with a seed.
     *
     * @param seed determines every value; Godot's default is 0
     * @return a noise with Godot's defaults
     */
    public static GodotNoise of(int seed) {
        return DEFAULT.seed(seed);
    }

    /**
     * Reads a {@code .tres} file that holds a {@code FastNoiseLite}, or a {@code NoiseTexture2D} or
     * {@code NoiseTexture3D} with one inside it. A texture's {@linkplain #textureProperties own properties} only make a
     * picture of the noise, and are no part of the result.
     *
     * <p>Godot saves no property that has its default. Before 4.2 that of {@code cellular_jitter} was 0.45; like later
     * versions of Godot, this reads such a file with a jitter of 1.
     *
     * @param tres the file's text, of up to 1,000,000 characters
     * @return the noise
     * @throws IllegalArgumentException with the line and the cause, for an unknown property, a bad value, a script,
     *     another type of resource or a damaged file
     */
    public static GodotNoise parse(String tres) {
        return GodotResource.parse(tres).noise();
    }

    /**
     * Reads the properties of the texture in a {@code .tres} file, such as {@code width} and {@code invert}.
     *
     * @param tres a text that {@link #parse} takes
     * @return each of the texture's properties but {@code noise}, by Godot's name, with its value or else its default, as
     *     in {@code "512"}, {@code "true"} or {@code "null"}. It is unmodifiable, and empty if the file has no texture.
     * @throws IllegalArgumentException where {@link #parse} does
     */
    public static Map<String, String> textureProperties(String tres) {
        return GodotResource.parse(tres).texture();
    }

    /**
     * Sets the seed of both the noise and its warp.
     *
     * @param seed the low 32 bits of the integer that a script gives
     * @return a copy with that setting
     */
    public GodotNoise seed(int seed) {
        return new GodotNoise(noise.seed(seed), offsetX, warp.seed(seed), isWarped);
    }

    /**
     * Sets the kind of noise. Godot's {@code TYPE_SIMPLEX} is {@link NoiseType#OPEN_SIMPLEX_2}.
     *
     * @param type by default {@link NoiseType#OPEN_SIMPLEX_2S}, which is {@code TYPE_SIMPLEX_SMOOTH}
     * @return a copy with that setting
     */
    public GodotNoise noiseType(NoiseType type) {
        return withNoise(noise.noiseType(type));
    }

    /**
     * Sets the number of lattice cells in a unit of distance.
     *
     * @param frequency 0.01 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public GodotNoise frequency(float frequency) {
        return withNoise(noise.frequency(frequency));
    }

    /**
     * Sets what is added to each point, before the warp. It is 0 by default.
     *
     * @param x added to x
     * @param y added to y
     * @param z added to z, in three dimensions
     * @return a copy with that setting
     * @throws IllegalArgumentException if one is not finite
     */
    public GodotNoise offset(float x, float y, float z) {
        return new GodotNoise(noise.offset(x, y, z), x, warp, isWarped);
    }

    /**
     * Sets how the octaves of the noise are combined.
     *
     * @param type {@link FractalType#FBM} by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is one of those for warps
     */
    public GodotNoise fractalType(FractalType type) {
        if (isForWarps(type)) {
            throw new IllegalArgumentException(type + " is for domainWarpFractalType");
        }
        return withNoise(noise.fractalType(type));
    }

    /**
     * Sets the number of octaves of the noise.
     *
     * @param octaves 5 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException unless it is from 1 to 64
     */
    public GodotNoise fractalOctaves(int octaves) {
        return withNoise(noise.fractalOctaves(octaves));
    }

    /**
     * Sets the ratio of each octave's frequency to that of the one before.
     *
     * @param lacunarity 2 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public GodotNoise fractalLacunarity(float lacunarity) {
        return withNoise(noise.fractalLacunarity(lacunarity));
    }

    /**
     * Sets the ratio of each octave's amplitude to that of the one before.
     *
     * @param gain 0.5 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public GodotNoise fractalGain(float gain) {
        return withNoise(noise.fractalGain(gain));
    }

    /**
     * Sets how much a low value of one octave damps the next ones.
     *
     * @param strength 0 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public GodotNoise fractalWeightedStrength(float strength) {
        return withNoise(noise.fractalWeightedStrength(strength));
    }

    /**
     * Sets how often {@link FractalType#PING_PONG} folds each octave.
     *
     * @param strength 2 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public GodotNoise fractalPingPongStrength(float strength) {
        return withNoise(noise.fractalPingPongStrength(strength));
    }

    /**
     * Sets how cellular noise measures a distance.
     *
     * @param function {@link CellularDistanceFunction#EUCLIDEAN} by default
     * @return a copy with that setting
     */
    public GodotNoise cellularDistanceFunction(CellularDistanceFunction function) {
        return withNoise(noise.cellularDistanceFunction(function));
    }

    /**
     * Sets how far the sites of cellular noise lie from their lattice points.
     *
     * @param jitter 1 by default; before Godot 4.2 the default was 0.45
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public GodotNoise cellularJitter(float jitter) {
        return withNoise(noise.cellularJitter(jitter));
    }

    /**
     * Sets what cellular noise reports.
     *
     * @param type {@link CellularReturnType#DISTANCE} by default
     * @return a copy with that setting
     */
    public GodotNoise cellularReturnType(CellularReturnType type) {
        return withNoise(noise.cellularReturnType(type));
    }

    /**
     * Sets whether the warp moves each point. Without this, its other settings have no effect.
     *
     * @param enabled false by default
     * @return a copy with that setting
     */
    public GodotNoise domainWarpEnabled(boolean enabled) {
        return new GodotNoise(noise, offsetX, warp, enabled);
    }

    /**
     * Sets the kind of warp.
     *
     * @param type by default {@link DomainWarpType#OPEN_SIMPLEX_2}, which is {@code DOMAIN_WARP_SIMPLEX}
     * @return a copy with that setting
     */
    public GodotNoise domainWarpType(DomainWarpType type) {
        return withWarp(warp.domainWarpType(type));
    }

    /**
     * Sets about how far the warp can move a point.
     *
     * @param amplitude 30 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public GodotNoise domainWarpAmplitude(float amplitude) {
        return withWarp(warp.domainWarpAmp(amplitude));
    }

    /**
     * Sets the number of the warp's lattice cells in a unit of distance.
     *
     * @param frequency 0.05 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public GodotNoise domainWarpFrequency(float frequency) {
        return withWarp(warp.frequency(frequency));
    }

    /**
     * Sets how the octaves of the warp are combined.
     *
     * @param type {@link FractalType#DOMAIN_WARP_PROGRESSIVE} by default
     * @return a copy with that setting
     * @throws IllegalArgumentException unless it is that, {@link FractalType#DOMAIN_WARP_INDEPENDENT} or
     *     {@link FractalType#NONE}
     */
    public GodotNoise domainWarpFractalType(FractalType type) {
        if (type != FractalType.NONE && !isForWarps(type)) {
            throw new IllegalArgumentException(type + " is for fractalType, and not for a warp");
        }
        return withWarp(warp.fractalType(type));
    }

    /**
     * Sets the number of octaves of the warp. With the gain, it also scales a warp that has no fractal.
     *
     * @param octaves 5 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException unless it is from 1 to 64
     */
    public GodotNoise domainWarpFractalOctaves(int octaves) {
        return withWarp(warp.fractalOctaves(octaves));
    }

    /**
     * Sets the ratio of the frequency of each of the warp's octaves to that of the one before.
     *
     * @param lacunarity 6 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public GodotNoise domainWarpFractalLacunarity(float lacunarity) {
        return withWarp(warp.fractalLacunarity(lacunarity));
    }

    /**
     * Sets the ratio of the amplitude of each of the warp's octaves to that of the one before.
     *
     * @param gain 0.5 by default
     * @return a copy with that setting
     * @throws IllegalArgumentException if it is not finite
     */
    public GodotNoise domainWarpFractalGain(float gain) {
        return withWarp(warp.fractalGain(gain));
    }

    /**
     * Returns Godot's {@code get_noise_1d(x)}. That offsets and warps x, and hands it to {@code get_noise_2d} with a y of
     * 0, which offsets and warps it again.
     *
     * @param x any float
     * @return the noise, which for most settings is from -1 to 1
     */
    public float getNoise1d(float x) {
        float moved = x + offsetX;
        return getNoise2d(isWarped ? warp.domainWarp(moved, 0).x() : moved, 0);
    }

    /**
     * Returns Godot's {@code get_noise_2d(x, y)}.
     *
     * @param x any float
     * @param y any float
     * @return the noise, which for most settings is from -1 to 1
     */
    public float getNoise2d(float x, float y) {
        return whole.getNoise(x, y);
    }

    /**
     * Returns Godot's {@code get_noise_3d(x, y, z)}.
     *
     * @param x any float
     * @param y any float
     * @param z any float
     * @return the noise, which for most settings is from -1 to 1
     */
    public float getNoise3d(float x, float y, float z) {
        return whole.getNoise(x, y, z);
    }

    /** {@return the same noise in two and three dimensions, with its offset and warp, for fills} */
    public FastNoiseLite toFastNoiseLite() {
        return whole;
    }

    /**
     * Returns this noise as a source for a composed {@link Noise}, with the limits of {@link FastNoiseLite#toNoise()}.
     *
     * @return the source, in two or three dimensions
     * @throws IllegalArgumentException if the settings could make a value overflow a float
     */
    public Noise toNoise() {
        return whole.toNoise();
    }

    /** Tells whether another object has the same properties, even those of a warp that is off. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GodotNoise that && whole.equals(that.whole) && warp.equals(that.warp);
    }

    @Override
    public int hashCode() {
        return Objects.hash(whole, warp);
    }

    /** Describes the equivalent {@link FastNoiseLite}, for people to read. */
    @Override
    public String toString() {
        return whole.toString();
    }

    private GodotNoise withNoise(FastNoiseLite changed) {
        return new GodotNoise(changed, offsetX, warp, isWarped);
    }

    private GodotNoise withWarp(FastNoiseLite changed) {
        return new GodotNoise(noise, offsetX, changed, isWarped);
    }

    private static boolean isForWarps(FractalType type) {
        return type == FractalType.DOMAIN_WARP_PROGRESSIVE || type == FractalType.DOMAIN_WARP_INDEPENDENT;
    }
}
