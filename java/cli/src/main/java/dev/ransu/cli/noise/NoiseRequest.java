package dev.ransu.cli.noise;

import static dev.ransu.cli.option.BadInput.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.cli.io.Terminal;
import dev.ransu.cli.noise.texture.Surface;
import dev.ransu.cli.option.CommandText;
import dev.ransu.cli.option.Converters;
import dev.ransu.cli.option.Names;
import dev.ransu.noise.Noise;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** A run of {@code ransu noise} for the page of {@code ransu explore}. It names no file, and its work is bounded. */
public final class NoiseRequest {
    private static final int MAX_GRAPH_LENGTH = 32_000;
    private static final int MAX_VALUE_LENGTH = 500;
    private static final int MAX_SIDE = 65_536;
    private static final int MAX_FRAMES = 256;
    private static final int MAX_COST = 10_000;
    private static final long MAX_FILE_PIXELS = 1 << 25;
    private static final long MAX_FILE_WORK = 1L << 32;

    /** The most octaves. A warp, which would multiply them, is not among the options. */
    private static final int FRACTAL_COST = 32;

    /** In the order that the command shows them. */
    private static final List<String> OPTIONS = List.of(
            "type",
            "seed",
            "size",
            "origin",
            "zoom",
            "frequency",
            "octaves",
            "fractal",
            "tile",
            "frames",
            "speed",
            "atlas",
            "projection",
            "normal-map",
            "strength",
            "green-down",
            "range",
            "ramp",
            "format");

    private static final Set<String> SWITCHES = Set.of("tile", "normal-map", "green-down");

    private final Map<String, String> options;
    private final @Nullable Noise graph;

    private NoiseRequest(Map<String, String> options, @Nullable Noise graph) {
        this.options = options;
        this.graph = graph;
    }

    /**
     * Takes options of the command, named without their dashes. A switch is on if it is there, {@code graph} is a graph's
     * text, and a fractal's seed is 1 unless given.
     *
     * @throws IllegalArgumentException with the cause, for an option that the page may not give
     */
    public static NoiseRequest of(Map<String, String> given) {
        var options = new HashMap<>(given);
        String text = options.remove("graph");
        options.forEach(NoiseRequest::check);
        if (text == null) {
            options.putIfAbsent("seed", "1");
            return new NoiseRequest(options, null);
        }
        require(
                text.length() <= MAX_GRAPH_LENGTH,
                "the page takes a graph of up to " + MAX_GRAPH_LENGTH + " characters; ransu noise --graph takes more");
        return new NoiseRequest(options, Noise.parse(text));
    }

    /** An option's value, if it was given. */
    public @Nullable String option(String name) {
        return options.get(name);
    }

    /** Whether this has no range, and a graph whose bounds give it none. */
    public boolean lacksRange() {
        return graph != null
                && !new Surface.Values(graph).hasBounds()
                && !options.containsKey("range")
                && !options.containsKey("normal-map");
    }

    /** The same with one option set. */
    public NoiseRequest with(String name, String value) {
        var changed = new HashMap<>(options);
        changed.put(name, value);
        return new NoiseRequest(changed, graph);
    }

    /** The name of the file that {@link #commandText} writes. */
    public String fileName() {
        String format = options.getOrDefault("format", "png");
        return (options.containsKey("normal-map") ? "normals." : "noise.") + (format.equals("png16") ? "png" : format);
    }

    /** The command, to be pasted. It carries a graph as {@link Noise#toText} writes it, which has none of the user's words. */
    public String commandText() {
        Optional<Preset> preset = Stream.of(Preset.values())
                .filter(known -> known.noise().equals(graph))
                .findFirst();
        var words = new ArrayList<>(List.of("noise"));
        if (graph != null) {
            words.addAll(
                    preset.map(known -> List.of("--preset", Names.of(known))).orElse(List.of("--graph", "-")));
        }
        words.addAll(arguments());
        words.addAll(List.of("-o", fileName()));
        return graph == null || preset.isPresent()
                ? CommandText.of(words)
                : CommandText.fed(
                        graph.toText()
                                .replaceAll("\\s+\\.", ".")
                                .replaceAll("\\s+", " ")
                                .strip(),
                        words);
    }

    /** Writes the command's file. Whatever it refuses, it refuses before the first byte. */
    public void writeTo(OutputStream out) throws IOException {
        NoiseCommand command = command(out);
        Layout layout = command.layout();
        long pixels = layout.atlas().size();
        require(
                pixels <= MAX_FILE_PIXELS && pixels * cost(layout) <= MAX_FILE_WORK,
                "this texture is too large to make for the page; copy the command, and run that");
        command.write(command.plan(layout));
    }

    /** The same request for the values themselves, as raw floats. */
    NoiseRequest values() {
        var changed = new HashMap<>(options);
        changed.keySet().removeAll(Set.of("normal-map", "strength", "green-down", "range", "ramp"));
        return new NoiseRequest(changed, graph).with("format", "raw");
    }

    /** The work for one pixel. */
    int cost(Layout layout) {
        require(layout.atlas().pages().count() <= MAX_FRAMES, "the page shows up to " + MAX_FRAMES + " frames");
        int cost = graph == null ? FRACTAL_COST : graph.cost(layout.space().dimensions());
        require(
                cost <= MAX_COST,
                "this graph takes " + cost + " octaves and operators for each pixel, and the page allows " + MAX_COST
                        + "; ransu noise --graph takes more");
        return cost;
    }

    NoiseCommand command(OutputStream out) {
        byte[] input = graph == null ? new byte[0] : graph.toText().getBytes(UTF_8);
        var command = new NoiseCommand(new Terminal(
                new ByteArrayInputStream(input),
                Channels.newChannel(out),
                OutputStream.nullOutputStream(),
                _ -> false));
        List<String> words = arguments();
        if (graph != null) {
            words.addAll(List.of("--graph", "-"));
        }
        try {
            Converters.install(new CommandLine(command))
                    .setExpandAtFiles(false)
                    .parseArgs(words.toArray(String[]::new));
        } catch (ParameterException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        return command;
    }

    private List<String> arguments() {
        var words = new ArrayList<String>();
        for (String name : OPTIONS) {
            String value = options.get(name);
            if (value != null) {
                words.addAll(SWITCHES.contains(name) ? List.of("--" + name) : List.of("--" + name, value));
            }
        }
        return words;
    }

    private static void check(String name, String value) {
        require(OPTIONS.contains(name), "the page gives only graph, " + String.join(", ", OPTIONS));
        require(value.length() <= MAX_VALUE_LENGTH, name + " may have up to " + MAX_VALUE_LENGTH + " characters");
        // A terminal would act on these when the command is pasted, even in quotes.
        require(value.chars().noneMatch(Character::isISOControl), name + " may have no control characters");
        require(!name.equals("format") || value.matches("png|png16|r16|exr"), "format must be png, png16, r16 or exr");
        if (name.equals("size")) {
            GridSize size = GridSize.parse(value);
            require(
                    size.sides().size() == 2 && Math.max(size.side(0), size.side(1)) <= MAX_SIDE,
                    "size must be WxH, with sides of up to " + MAX_SIDE);
        }
    }
}
