package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;
import static java.util.Objects.requireNonNullElse;

import dev.ransu.cli.io.Endings;
import dev.ransu.cli.io.Output;
import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.noise.format.Encoder;
import dev.ransu.cli.noise.format.ExrEncoder;
import dev.ransu.cli.noise.format.FloatEncoders;
import dev.ransu.cli.noise.format.HeightEncoder;
import dev.ransu.cli.noise.format.PngEncoder;
import dev.ransu.cli.noise.format.Ramp;
import dev.ransu.cli.noise.format.Shades;
import dev.ransu.cli.noise.texture.Atlas;
import dev.ransu.cli.noise.texture.Channels;
import dev.ransu.cli.noise.texture.Texture;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which file, and in which format. */
final class FileOptions {
    private enum FileFormat {
        PNG,
        PNG16,
        R16,
        EXR,
        RAW,
        NPY,
        TEXT
    }

    private static final Map<String, FileFormat> ENDINGS = Map.of(
            "png", FileFormat.PNG,
            "r16", FileFormat.R16,
            "exr", FileFormat.EXR,
            "raw", FileFormat.RAW,
            "bin", FileFormat.RAW,
            "npy", FileFormat.NPY,
            "txt", FileFormat.TEXT,
            "text", FileFormat.TEXT,
            "csv", FileFormat.TEXT,
            "tsv", FileFormat.TEXT);

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "png, png16, r16 (the samples of png16, little-endian), or the float32 values as exr, raw"
                    + " (little-endian), npy or text."
                    + " Default: by the ending of -o FILE, else png, or text for a line or points.")
    private @Nullable FileFormat format;

    @Option(
            names = "--ramp",
            paramLabel = "RAMP",
            description = "Colours: " + Ramp.NAMES + ", or your own, like 000,f80,fff or 0:000,0.3:f80,1:fff."
                    + " A fourth digit or pair is alpha, as in fff0,fff.")
    private @Nullable Ramp ramp;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file, whole or not at all. Default: standard output.")
    private @Nullable Path output;

    @Nullable
    Path output() {
        return output;
    }

    Encoder encoder(Terminal terminal, Texture texture, Layout layout) {
        FileFormat fallback = layout.isPicture() ? FileFormat.PNG : FileFormat.TEXT;
        FileFormat chosen = format != null ? format : Endings.format(output, ENDINGS, fallback);
        boolean hasRange = texture instanceof Channels channels && channels.hasGivenRange();
        check(chosen, texture, hasRange, layout);
        Atlas atlas = layout.atlas();
        Encoder encoder = switch (chosen) {
            case PNG -> png(texture, atlas, Byte.SIZE);
            case PNG16 -> png(texture, atlas, Short.SIZE);
            case R16 -> new HeightEncoder(texture.ranges().getFirst());
            case EXR ->
                new ExrEncoder(
                        atlas.width(), atlas.height(), texture.channels(), hasRange ? texture.ranges() : List.of());
            case RAW -> FloatEncoders::raw;
            case NPY -> FloatEncoders.npy(layout.sides(), texture.channels());
            case TEXT -> FloatEncoders::text;
        };
        if (chosen != FileFormat.TEXT) {
            Output.refuseScreen(terminal, "-o", output);
        }
        return encoder;
    }

    private void check(FileFormat chosen, Texture texture, boolean hasRange, Layout layout) {
        boolean isPng = chosen == FileFormat.PNG || chosen == FileFormat.PNG16;
        boolean isPicture = isPng || chosen == FileFormat.EXR;
        require(isPng || texture instanceof Channels, "--normal-map is for png and png16");
        require(ramp == null || isPng, "the colours of --ramp are for png and png16");
        require(
                ramp == null || texture.channels() == 1,
                "--ramp colours a single value, so it cannot go with --normal-map or with channels");
        require(
                !hasRange || isPicture || chosen == FileFormat.R16,
                "--range is for png, png16, r16 and exr; other formats hold the values themselves");
        require(chosen != FileFormat.R16 || texture.channels() == 1, "r16 holds one channel; use png16 or exr");
        require(layout.isPicture() || !isPicture, "a picture needs --size WxH");
    }

    private Encoder png(Texture texture, Atlas atlas, int bits) {
        var shades = new Shades(texture.ranges(), requireNonNullElse(ramp, Ramp.GRAY), bits);
        return new PngEncoder(atlas.width(), atlas.height(), shades);
    }
}
