package dev.ransu.cli.noise;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.cli.io.Input;
import dev.ransu.cli.io.Terminal;
import dev.ransu.compat.GodotNoise;
import dev.ransu.noise.Noise;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads each graph file of a run once, since channels may share one that is a pipe. */
final class GraphFiles {
    /** Room for the longest text that {@link Noise#parse} takes. */
    private static final int MAX_BYTES = 1 << 26;

    /** A damaged resource is known by its name, and a piped one by its heading, a comment or a binary file's mark. */
    private static final Pattern GODOT_ENDING = Pattern.compile("(?i)\\.tres$");

    private static final Pattern GODOT_START = Pattern.compile("[\\s\\uFEFF]*+(\\[gd_|;)|RSRC|RSCC");

    private final Terminal terminal;
    private final Map<Path, Graph> graphs = new HashMap<>();

    GraphFiles(Terminal terminal) {
        this.terminal = terminal;
    }

    Graph read(Path file) {
        return graphs.computeIfAbsent(file, this::parse);
    }

    private Graph parse(Path file) {
        Input.refuseStandardOutput(terminal, file);
        String text = new String(Input.read(terminal, file, MAX_BYTES), UTF_8);
        try {
            return GODOT_ENDING.matcher(file.toString()).find()
                            || GODOT_START.matcher(text).lookingAt()
                    ? new Graph(GodotNoise.parse(text).toNoise(), new GodotPicture(GodotNoise.textureProperties(text)))
                    : new Graph(Noise.parse(unquoted(text)), null);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
        }
    }

    /** The echo of cmd keeps the quotes around its text. No graph starts with one. */
    private static String unquoted(String text) {
        String line = text.stripTrailing();
        return line.length() > 1 && line.startsWith("\"") && line.endsWith("\"")
                ? line.substring(1, line.length() - 1)
                : text;
    }
}
