package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;
import static java.util.Objects.requireNonNullElse;

import dev.ransu.cli.io.Endings;
import dev.ransu.cli.io.Output;
import dev.ransu.cli.io.Terminal;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which file, and in which format. */
final class FileOptions {
    private enum FileFormat {
        PNG,
        PNG16,
        R16,
        RAW,
        NPY,
        TEXT
    }

    private static final Map<String, FileFormat> ENDINGS = Map.of(
            "png", FileFormat.PNG,
            "r16", FileFormat.R16,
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
            description = "png, png16, r16 (the samples of png16, little-endian), or the float32 values as raw"
                    + " (little-endian), npy or text."
                    + " Default: by the ending of -o FILE, else png, or text for a line or points.")
    private @Nullable FileFormat format;

    @Option(
            names = "--range",
            paramLabel = "LOW,HIGH",
            description = "The values that become black and white. Default: the noise's whole range.")
    private @Nullable ShadeRange range;

    @Option(
            names = "--ramp",
            paramLabel = "RAMP",
            description = "Colours: " + Ramp.NAMES + ", or your own, like 000,f80,fff or 0:000,0.3:f80,1:fff.")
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

    Encoder encoder(Terminal terminal, Surface surface, Region region) {
        FileFormat fallback = region.sides().size() > 1 ? FileFormat.PNG : FileFormat.TEXT;
        FileFormat chosen = format != null ? format : Endings.format(output, ENDINGS, fallback);
        boolean isPng = chosen == FileFormat.PNG || chosen == FileFormat.PNG16;
        require(ramp == null || isPng, "the colours of --ramp are for png and png16");
        require(
                range == null || isPng || chosen == FileFormat.R16,
                "--range is for png, png16 and r16; other formats hold the values themselves");
        Encoder encoder = switch (chosen) {
            case PNG -> png(surface, region, Byte.SIZE);
            case PNG16 -> png(surface, region, Short.SIZE);
            case R16 -> new HeightEncoder(requireNonNullElse(range, surface.range()));
            case RAW -> FloatEncoders::raw;
            case NPY -> FloatEncoders.npy(region.sides());
            case TEXT -> FloatEncoders::text;
        };
        if (chosen != FileFormat.TEXT) {
            Output.refuseScreen(terminal, "-o", output);
        }
        return encoder;
    }

    private Encoder png(Surface surface, Region region, int bits) {
        require(region.sides().size() > 1, "a picture needs --size WxH");
        int width = region.sides().getFirst();
        var shades = new Shades(requireNonNullElse(range, surface.range()), requireNonNullElse(ramp, Ramp.GRAY), bits);
        return new PngEncoder(width, region.size() / width, shades);
    }
}
