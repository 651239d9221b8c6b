package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;
import static java.util.Objects.requireNonNullElse;

import dev.ransu.cli.noise.SurfaceOptions.Context;
import dev.ransu.cli.noise.SurfaceOptions.Seeding;
import dev.ransu.cli.noise.texture.Channel;
import dev.ransu.cli.noise.texture.Channels;
import dev.ransu.cli.noise.texture.Cube;
import dev.ransu.cli.noise.texture.NormalMap;
import dev.ransu.cli.noise.texture.Probe;
import dev.ransu.cli.noise.texture.Texture;
import dev.ransu.cli.option.SeedOptions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a pixel holds: a value, a normal, or a noise in each channel. */
final class TextureOptions {
    private static final List<String> CHANNELS = List.of("red", "green", "blue", "alpha");
    private static final double MAX_STRENGTH = 1e9;

    /** The root mean square slope of a normal map by default, which leans a normal by 27 degrees. */
    private static final double USUAL_SLOPE = 0.5;

    private enum ChannelSet {
        RGB,
        RGBA
    }

    @Option(
            names = "--normal-map",
            description = "Write the normals of the values as heights: tangent space, green up.")
    private boolean normalMap;

    @Option(
            names = "--strength",
            paramLabel = "S",
            description = "The height of a value of 1, in pixels. Default: one that gives moderate slopes.")
    private @Nullable Double strength;

    @Option(names = "--green-down", description = "Point green down, for DirectX and Unreal.")
    private boolean greenDown;

    @Option(names = "--channels", paramLabel = "SET", description = "rgb or rgba: the noise with another seed in each.")
    private @Nullable ChannelSet channels;

    @Option(
            names = "--red",
            paramLabel = "SETTINGS",
            description = "A channel's own options, such as seed=2, graph=FILE or \"type=cellular frequency=0.05\".")
    private @Nullable ChannelSettings red;

    @Option(names = "--green", paramLabel = "SETTINGS", description = "Likewise.")
    private @Nullable ChannelSettings green;

    @Option(names = "--blue", paramLabel = "SETTINGS", description = "Likewise.")
    private @Nullable ChannelSettings blue;

    @Option(names = "--alpha", paramLabel = "SETTINGS", description = "Likewise.")
    private @Nullable ChannelSettings alpha;

    Texture texture(SurfaceOptions surface, SeedOptions seed, Context context, Notes notes) {
        require(normalMap || (strength == null && !greenDown), "--strength and --green-down need --normal-map");
        if (channels != null || red != null || green != null || blue != null || alpha != null) {
            require(!normalMap, "--normal-map fills red, green and blue itself, so it takes no other channels");
            return packed(surface, seed, context);
        }
        Channel only = surface.channel(new Seeding(seed.isGiven(), seed::seed), context);
        if (!normalMap) {
            return new Channels(List.of(only));
        }
        require(!surface.isDerivative(), "--normal-map finds the slopes itself, so it takes no --derivative");
        return normals(only, context.layout(), notes);
    }

    private Texture packed(SurfaceOptions surface, SeedOptions seed, Context context) {
        require(alpha == null || channels != ChannelSet.RGB, "--alpha needs --channels rgba");
        List<@Nullable ChannelSettings> own = Arrays.asList(red, green, blue, alpha);
        int count = alpha != null || channels == ChannelSet.RGBA ? 4 : 3;
        return new Channels(IntStream.range(0, count)
                .mapToObj(i -> requireNonNullElse(own.get(i), ChannelSettings.NONE)
                        .channel(CHANNELS.get(i), surface, seed, context))
                .toList());
    }

    private Texture normals(Channel heights, Layout layout, Notes notes) {
        require(layout.isPicture(), "--normal-map needs a picture, with --size WxH");
        require(
                !(layout.atlas().pages() instanceof Cube),
                "the faces of a cube share no tangent space for --normal-map; use --projection equirect");
        if (strength != null) {
            require(
                    strength >= 0 && strength <= MAX_STRENGTH,
                    "--strength must be from 0 to 1e9, not " + strength
                            + "; to swap hills and hollows, reverse --range");
            return new NormalMap(heights, strength, greenDown);
        }
        var probe = new Probe(heights.surface(), layout.space().dimensions());
        double across = probe.slope(0);
        double down = probe.slope(1);
        double slope = Math.sqrt(across * across + down * down);
        double chosen = slope == 0 ? 1 : Math.min(USUAL_SLOPE / slope, MAX_STRENGTH);
        return new NormalMap(heights, notes.chose("--strength", chosen), greenDown);
    }
}
