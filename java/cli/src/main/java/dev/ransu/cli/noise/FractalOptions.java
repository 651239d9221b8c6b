package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;
import static java.util.Objects.requireNonNullElse;

import dev.ransu.Seed;
import dev.ransu.cli.noise.texture.PerAxis;
import dev.ransu.cli.noise.texture.Reference;
import dev.ransu.noise.Cellular;
import dev.ransu.noise.Metric;
import dev.ransu.noise.Noise;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that describe one fractal and its warp. One that would have no effect is refused. */
final class FractalOptions {
    private static final double DEFAULT_GAIN = 0.5;

    /** Each level multiplies the work by the number of axes. */
    private static final int DEEPEST_WARP = 4;

    private enum NoiseType {
        PERLIN,
        SIMPLEX,
        VALUE,
        CELLULAR,
        WHITE,
        REFERENCE_PERLIN
    }

    private enum FractalType {
        FBM,
        RIDGED,
        BILLOW
    }

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            description = "perlin (the default), simplex, value, cellular, white, or reference-perlin (Ken Perlin's of"
                    + " 2002, which has no seed).")
    private NoiseType type = NoiseType.PERLIN;

    @Option(
            names = "--cellular",
            paramLabel = "WHAT",
            description = "What cellular noise reports: nearest (the default), second-nearest, edge, border, cell-value"
                    + " or cell-id.")
    private @Nullable Cellular feature;

    @Option(
            names = "--jitter",
            paramLabel = "J",
            description = "How far its points stray from a regular lattice, 0 to 1. Default: 1.")
    private @Nullable Double jitter;

    @Option(
            names = "--metric",
            paramLabel = "METRIC",
            description = "How it measures distances: euclidean (the default), manhattan or chebyshev.")
    private @Nullable Metric metric;

    @Option(
            names = "--frequency",
            paramLabel = "F",
            description =
                    "Cells in one pixel, or FX,FY[,FZ] for each axis. Default: 0.01, or more if a tile or a sphere"
                            + " would have under four across.")
    private @Nullable PerAxis frequency;

    @Option(
            names = "--octaves",
            paramLabel = "N",
            description = "Sum this many ever finer layers, 1 to 32. Default: 1.")
    private @Nullable Integer octaves;

    @Option(names = "--fractal", paramLabel = "SUM", description = "How: fbm (the default), ridged or billow.")
    private @Nullable FractalType fractal;

    @Option(
            names = "--lacunarity",
            paramLabel = "L",
            description = "Each octave's frequency over the last one's. Default: 2.")
    private @Nullable Double lacunarity;

    @Option(names = "--gain", paramLabel = "G", description = "Each octave's weight over the last one's. Default: 0.5.")
    private @Nullable Double gain;

    @Option(
            names = "--warp",
            paramLabel = "PIXELS",
            split = ",",
            description = "Move each point by up to this much, by a second noise. Each further number warps the warp"
                    + " before it.")
    private @Nullable List<Double> warp;

    @Option(names = "--warp-type", paramLabel = "TYPE", description = "The second noise's type. Default: perlin.")
    private @Nullable NoiseType warpType;

    @Option(names = "--warp-frequency", paramLabel = "F", description = "Its frequency. Default: that of --frequency.")
    private @Nullable PerAxis warpFrequency;

    @Option(names = "--warp-octaves", paramLabel = "N", description = "Its octaves. Default: 1.")
    private @Nullable Integer warpOctaves;

    boolean isReference() {
        return type == NoiseType.REFERENCE_PERLIN;
    }

    double gain() {
        return requireNonNullElse(gain, DEFAULT_GAIN);
    }

    /** Ken Perlin's own noise, which is no {@link Noise}; {@code isPlain} says that nothing else would change it. */
    Reference reference(Space space, boolean isPlain) {
        check(space.dimensions());
        require(
                isPlain && space.isPlain() && noneGiven(octaves, fractal, lacunarity, gain, warp),
                "reference-perlin takes a frequency only: it has no seed, octaves, zoom, tiling, frames, warp or"
                        + " derivative");
        return new Reference(requireNonNullElse(frequency, new PerAxis(List.of(space.frequency()))));
    }

    Noise noise(Seed seed, Space space) {
        check(space.dimensions());
        require(octaves != null || noneGiven(lacunarity, gain), "--lacunarity and --gain need --octaves");
        if (frequency != null && frequency.values().size() == space.dimensions()) {
            space.timeInFrames();
        }
        Noise noise = create(type, seed, frequency, space);
        // Before the octaves, whose finest frequency is checked at each step.
        noise = lacunarity == null ? noise : noise.lacunarity(lacunarity);
        noise = gain == null ? noise : noise.gain(gain);
        int count = requireNonNullElse(octaves, 1);
        noise = switch (requireNonNullElse(fractal, FractalType.FBM)) {
            case FBM -> noise.fbm(count);
            case RIDGED -> noise.ridged(count);
            case BILLOW -> noise.billow(count);
        };
        return warp == null ? noise : warped(noise, seed, warp, space);
    }

    private void check(int dimensions) {
        require(feature == null || type == NoiseType.CELLULAR, "--cellular needs --type cellular");
        require(noneGiven(jitter, metric) || type == NoiseType.CELLULAR, "--jitter and --metric need --type cellular");
        require(
                warp != null || noneGiven(warpType, warpFrequency, warpOctaves),
                "--warp-type, --warp-frequency and --warp-octaves need --warp");
        require(warp == null || warp.size() <= DEEPEST_WARP, "--warp may be at most " + DEEPEST_WARP + " deep");
        require(
                warpType != NoiseType.CELLULAR || feature != Cellular.CELL_ID,
                "a cellular warp shares --cellular, and cell-id would move points by millions of pixels; use cell-value");
        require(
                Stream.of(frequency, warpFrequency)
                        .allMatch(given -> given == null || given.values().size() <= dimensions),
                "there are more frequencies than axes; is a comma meant as a decimal point?");
    }

    private Noise warped(Noise noise, Seed parent, List<Double> amplitudes, Space space) {
        if (amplitudes.isEmpty()) {
            return noise;
        }
        Seed child = parent.child("warp");
        PerAxis cells = warpFrequency != null || warpType == NoiseType.WHITE ? warpFrequency : frequency;
        Noise by = create(requireNonNullElse(warpType, NoiseType.PERLIN), child, cells, space)
                .fbm(requireNonNullElse(warpOctaves, 1));
        return noise.warp(warped(by, child, amplitudes.subList(1, amplitudes.size()), space), amplitudes.getFirst());
    }

    private Noise create(NoiseType kind, Seed key, @Nullable PerAxis cells, Space space) {
        Noise noise = switch (kind) {
            case PERLIN -> Noise.perlin(key);
            case SIMPLEX -> Noise.simplex(key);
            case VALUE -> Noise.value(key);
            case CELLULAR -> cellular(key);
            case WHITE -> Noise.white(key);
            case REFERENCE_PERLIN -> throw new IllegalArgumentException("reference-perlin cannot be a --warp-type");
        };
        if (cells == null) {
            return kind == NoiseType.WHITE ? noise : noise.frequency(space.frequency());
        }
        return noise.frequency(cells.orLast(0), cells.orLast(1), cells.orLast(2));
    }

    private Noise cellular(Seed key) {
        return Noise.cellular(key, requireNonNullElse(feature, Cellular.NEAREST))
                .jitter(requireNonNullElse(jitter, 1.0))
                .metric(requireNonNullElse(metric, Metric.EUCLIDEAN));
    }

    private static boolean noneGiven(@Nullable Object... options) {
        return Stream.of(options).allMatch(Objects::isNull);
    }
}
