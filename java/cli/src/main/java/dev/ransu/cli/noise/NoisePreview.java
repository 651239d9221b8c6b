package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;
import static java.util.stream.Collectors.joining;

import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.noise.GridRegion.GridSize;
import dev.ransu.cli.option.Converters;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** A small picture and the command that writes it. The picture comes from running that command, so the two agree. */
public final class NoisePreview {
    private static final int MAX_PIXELS = 1024 * 1024;
    private static final int MAX_VALUE_LENGTH = 200;

    /** In the order that the command shows them. None names a file, and none makes the work unbounded. */
    private static final List<String> OPTIONS = List.of(
            "type",
            "cellular",
            "seed",
            "size",
            "origin",
            "frequency",
            "octaves",
            "fractal",
            "lacunarity",
            "gain",
            "warp",
            "tile",
            "range",
            "ramp");

    private final List<String> arguments;
    private final byte[] png;

    private NoisePreview(List<String> arguments) {
        this.arguments = arguments;
        this.png = render(arguments);
    }

    /**
     * Draws the picture for options of {@code ransu noise}, named without their dashes; {@code tile} is {@code true} or
     * {@code false}. The seed is 1 unless given.
     *
     * @throws IllegalArgumentException with the cause, for anything that the command or a preview does not take
     */
    public static NoisePreview of(Map<String, String> options) {
        options.forEach(NoisePreview::check);
        var all = new HashMap<>(options);
        if (!all.getOrDefault("type", "").equalsIgnoreCase("reference-perlin")) {
            all.putIfAbsent("seed", "1");
        }
        var arguments = new ArrayList<String>();
        for (String name : OPTIONS) {
            String value = all.get(name);
            if (value != null && !name.equals("tile")) {
                arguments.addAll(List.of("--" + name, value));
            } else if ("true".equals(value)) {
                arguments.add("--tile");
            }
        }
        return new NoisePreview(arguments);
    }

    /** The bytes of the PNG file. */
    public byte[] png() {
        return png.clone();
    }

    /** The command, as a POSIX shell takes it. */
    public String command() {
        return arguments.stream().map(NoisePreview::quoted).collect(joining(" ", "ransu noise ", " -o noise.png"));
    }

    private static void check(String name, String value) {
        require(OPTIONS.contains(name), "a preview takes only " + String.join(", ", OPTIONS));
        require(value.length() <= MAX_VALUE_LENGTH, name + " is too long");
        require(!name.equals("tile") || value.matches("true|false"), "tile must be true or false");
        require(!name.equals("warp") || !value.contains(","), "a preview takes one warp");
        if (name.equals("size")) {
            GridSize size = GridSize.parse(value);
            require(
                    size.sides().size() == 2 && size.points() <= MAX_PIXELS,
                    "a preview's size must be WxH, with at most " + MAX_PIXELS + " pixels");
        }
    }

    private static byte[] render(List<String> arguments) {
        var bytes = new ByteArrayOutputStream();
        var command = new NoiseCommand(new Terminal(
                InputStream.nullInputStream(),
                Channels.newChannel(bytes),
                OutputStream.nullOutputStream(),
                _ -> false));
        try {
            Converters.install(new CommandLine(command))
                    .setExpandAtFiles(false)
                    .parseArgs(arguments.toArray(String[]::new));
            command.call();
        } catch (ParameterException | UnsupportedOperationException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static String quoted(String word) {
        return word.matches("[\\w.,:+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
