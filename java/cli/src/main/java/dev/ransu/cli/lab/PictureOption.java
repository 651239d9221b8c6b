package dev.ransu.cli.lab;

import dev.ransu.cli.io.Endings;
import dev.ransu.cli.io.Output;
import dev.ransu.cli.io.Terminal;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The {@code -o} option of a tool that has a picture. */
final class PictureOption {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.png",
            converter = PngFile.class,
            description = "Also write the picture to this file.")
    private @Nullable Path file;

    /** Refuses another kind of file while the options are read, before any work is done. */
    static final class PngFile implements ITypeConverter<Path> {
        @Override
        public Path convert(String name) {
            Path file = Path.of(name);
            if (!Endings.of(file).equals("png")) {
                throw new TypeConversionException("the picture is a PNG, so it needs FILE.png, not " + name);
            }
            return file;
        }
    }

    /** Draws and writes the picture, if it was asked for. */
    void write(Terminal terminal, Supplier<BufferedImage> drawing) throws IOException {
        if (file != null) {
            Output.write(terminal, file, sink -> Png.write(drawing, sink));
        }
    }
}
