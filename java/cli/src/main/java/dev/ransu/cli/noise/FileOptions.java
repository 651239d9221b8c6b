package dev.ransu.cli.noise;

import static dev.ransu.cli.option.Checks.require;
import static java.util.Objects.requireNonNullElse;

import dev.ransu.cli.io.Output;
import dev.ransu.cli.io.Terminal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which file, and in which format. */
final class FileOptions {
    private enum Format {
        PNG,
        PNG16,
        RAW,
        NPY,
        TEXT
    }

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "png, png16, or the float32 values as raw (little-endian), npy or text."
                    + " Default: by the ending of -o FILE, else png, or text for a line or points.")
    private @Nullable Format format;

    @Option(
            names = "--range",
            paramLabel = "LOW,HIGH",
            description = "The values that become black and white. Default: the noise's whole range.")
    private @Nullable Range range;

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
        Format chosen = format != null ? format : implied(region);
        require(
                chosen == Format.PNG || chosen == Format.PNG16 || (range == null && ramp == null),
                "--range and --ramp are for png and png16; other formats hold the values themselves");
        Encoder encoder = switch (chosen) {
            case PNG -> png(surface, region, Byte.SIZE);
            case PNG16 -> png(surface, region, Short.SIZE);
            case RAW -> FloatEncoders::raw;
            case NPY -> FloatEncoders.npy(region.sides());
            case TEXT -> FloatEncoders::text;
        };
        if (chosen != Format.TEXT) {
            Output.refuseScreen(terminal, output);
        }
        return encoder;
    }

    private Encoder png(Surface surface, Region region, int bits) {
        require(region.sides().size() > 1, "a picture needs --size WxH");
        int width = region.sides().getFirst();
        var shades = new Shades(requireNonNullElse(range, surface.range()), requireNonNullElse(ramp, Ramp.GRAY), bits);
        return new PngEncoder(width, region.size() / width, shades);
    }

    private Format implied(Region region) {
        require(
                !endsIn("jpg", "jpeg", "gif", "bmp", "tif", "tiff", "tga", "webp", "exr"),
                "pictures are written as PNG only: let " + output + " end in .png");
        if (endsIn("npy")) {
            return Format.NPY;
        }
        if (endsIn("raw", "bin")) {
            return Format.RAW;
        }
        return endsIn("png") || (region.sides().size() > 1 && !endsIn("txt", "csv")) ? Format.PNG : Format.TEXT;
    }

    private boolean endsIn(String... extensions) {
        return Output.hasExtension(output, extensions);
    }
}
