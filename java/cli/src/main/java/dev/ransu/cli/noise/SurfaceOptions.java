package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;

import dev.ransu.Backend;
import dev.ransu.Seed;
import dev.ransu.cli.noise.texture.Channel;
import dev.ransu.cli.noise.texture.ShadeRange;
import dev.ransu.cli.noise.texture.Slopes;
import dev.ransu.cli.noise.texture.Surface;
import dev.ransu.noise.Noise;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say which noise a channel holds: a graph, or one fractal. */
final class SurfaceOptions {
    private static final String FRACTAL = "fractal";

    /** A fractal always needs the seed. A graph has seeds of its own, and takes this one only if it {@code isAsked} to. */
    record Seeding(boolean isAsked, Supplier<Seed> seed) {}

    /** What all the channels of a run share. */
    record Context(Layout layout, GraphFiles graphs, Optional<Backend> backend, Notes notes) {}

    @Spec
    private @Nullable CommandSpec spec;

    @Option(
            names = "--graph",
            paramLabel = "FILE",
            description = "A composed noise as text, or Godot's FastNoiseLite as a .tres file, in place of --type and"
                    + " its settings. --seed varies it.")
    private @Nullable Path graph;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "One of the graphs that come with Ransu: terrain, clouds, marble, wood or caustics.")
    private @Nullable Preset preset;

    @Mixin(name = FRACTAL)
    private final FractalOptions fractal = new FractalOptions();

    @Option(
            names = "--derivative",
            paramLabel = "AXIS",
            description = "Write the exact slope along x, y or z in place of the value. Not for white noise.")
    private Slopes.@Nullable Direction derivative;

    @Option(
            names = "--range",
            paramLabel = "LOW,HIGH",
            description = "The values that become black and white. Default: the noise's whole range, or for"
                    + " a .tres file the picture's, as in Godot.")
    private @Nullable ShadeRange range;

    boolean isGraph() {
        return graph != null || preset != null;
    }

    boolean isDerivative() {
        return derivative != null;
    }

    /** Those of these options that were on the command line. */
    List<OptionSpec> given() {
        return given(Objects.requireNonNull(spec));
    }

    /** How Godot would draw the noise, if it is from a .tres file. */
    @Nullable
    GodotPicture picture(GraphFiles graphs) {
        require(graph == null || preset == null, "give --graph or --preset, not both");
        return graph == null ? null : graphs.read(graph).picture();
    }

    Channel channel(Seeding seeding, Context context) {
        GodotPicture godot = picture(context.graphs);
        Surface surface = surface(seeding, context);
        if (godot == null) {
            return new Channel(surface, range);
        }
        godot.noteOmissions(context.layout, context.notes);
        if (seeding.isAsked) {
            context.notes.add("the noise is varied by a seed that is not Godot's; to set that one, edit the file");
        }
        return new Channel(godot.shaded(surface, context.layout, context.notes), range);
    }

    private Surface surface(Seeding seeding, Context context) {
        Space space = context.layout.space();
        if (!isGraph() && fractal.isReference()) {
            return fractal.reference(space, !seeding.isAsked && derivative == null);
        }
        Noise placed =
                space.place(isGraph() ? graph(seeding, context.graphs) : fractal.noise(seeding.seed.get(), space));
        Noise noise = context.backend.map(placed::backend).orElse(placed);
        if (derivative == null) {
            return new Surface.Values(noise);
        }
        require(
                !context.layout.atlas().pages().isSphere(),
                "the axes of --derivative are not those of a sphere's picture; use --normal-map");
        require(
                derivative.index < space.dimensions(),
                "the points have no such axis for --derivative; give it a coordinate in --origin");
        return isGraph() || !space.keepsSources()
                ? Slopes.ofGraph(noise, derivative, space.dimensions())
                : Slopes.ofSource(noise, derivative, fractal.gain());
    }

    private Noise graph(Seeding seeding, GraphFiles graphs) {
        List<OptionSpec> needless = given(
                Objects.requireNonNull(Objects.requireNonNull(spec).mixins().get(FRACTAL)));
        if (!needless.isEmpty()) {
            throw new IllegalArgumentException("a graph has its own settings, so it takes no "
                    + needless.getFirst().longestName() + "; edit its text, or resize it with --zoom");
        }
        Noise noise = preset != null
                ? preset.noise()
                : graphs.read(Objects.requireNonNull(graph)).noise();
        return seeding.isAsked ? noise.reseed(seeding.seed.get()) : noise;
    }

    private static List<OptionSpec> given(CommandSpec group) {
        return group.options().stream()
                .filter(option -> !option.originalStringValues().isEmpty())
                .toList();
    }
}
