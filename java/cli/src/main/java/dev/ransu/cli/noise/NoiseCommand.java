package dev.ransu.cli.noise;

import dev.ransu.cli.io.Output;
import dev.ransu.cli.io.Progress;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.noise.SurfaceOptions.Context;
import dev.ransu.cli.noise.texture.Texture;
import dev.ransu.cli.option.BackendOption;
import dev.ransu.cli.option.SeedOptions;
import dev.ransu.cli.option.ThreadsOption;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

/** {@code ransu noise}: writes a {@link Texture} over a {@link Layout}, in {@link Bands}. */
@Command(
        name = "noise",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Write noise as a picture, a texture for an engine, or an array.",
        footer = {
            "%nExamples:",
            "  ransu noise --type perlin --seed 1 --size 512x512 --octaves 6 --ramp terrain -o map.png",
            "  ransu noise --preset terrain --seed 1 --size 1025x1025 -o height.r16",
            "  ransu noise --preset wood --size 1024x1024 --tile --normal-map -o normals.png",
            "  ransu noise --preset caustics --size 256x256 --tile --frames 16 --atlas 4x4 -o flipbook.png",
            "  ransu noise --type cellular --seed 1 --size 64x64x64 --frequency 0.125 --tile -o volume.npy"
        })
public final class NoiseCommand implements Callable<Integer> {
    @Mixin
    private final SurfaceOptions surface = new SurfaceOptions();

    @Mixin
    private final SeedOptions seed = new SeedOptions();

    @Mixin
    private final LayoutOptions where = new LayoutOptions();

    @Mixin
    private final TextureOptions pixels = new TextureOptions();

    @Mixin
    private final FileOptions file = new FileOptions();

    @Mixin
    private final BackendOption backend = new BackendOption();

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    private final Terminal terminal;
    private final GraphFiles graphs;
    private final Notes notes = new Notes();

    NoiseCommand(Terminal terminal) {
        this.terminal = terminal;
        graphs = new GraphFiles(terminal);
    }

    @Override
    public Integer call() throws IOException {
        write(plan(layout()));
        return ExitCode.OK;
    }

    Layout layout() {
        return where.layout(terminal, () -> surface.picture(graphs), notes);
    }

    /** Checks everything, and writes nothing. */
    Bands plan(Layout layout) {
        var context = new Context(layout, graphs, backend.named(), notes);
        Texture texture = pixels.texture(surface, seed, context, notes);
        texture.check(layout.atlas().pages());
        return new Bands(layout.atlas(), texture, file.encoder(terminal, texture, layout), threads.count());
    }

    List<String> notes() {
        return notes.lines();
    }

    void write(Bands bands) throws IOException {
        Output.write(terminal, file.output(), sink -> {
            seed.announce(terminal);
            notes().forEach(terminal::tell);
            try (Progress progress = terminal.progress("noise", bands.atlas().size(), file.output())) {
                bands.writeTo(sink, progress);
            }
        });
    }
}
