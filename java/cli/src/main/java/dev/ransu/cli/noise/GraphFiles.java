package dev.ransu.cli.noise;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.cli.io.Input;
import dev.ransu.cli.io.Terminal;
import dev.ransu.noise.Noise;
import dev.ransu.noise.NoiseTextException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Reads each graph file of a run once, since channels may share one that is a pipe. */
final class GraphFiles {
    /** Room for the longest text that {@link Noise#parse} takes. */
    private static final int MAX_BYTES = 1 << 26;

    private final Terminal terminal;
    private final Map<Path, Noise> graphs = new HashMap<>();

    GraphFiles(Terminal terminal) {
        this.terminal = terminal;
    }

    Noise read(Path file) {
        return graphs.computeIfAbsent(file, this::parse);
    }

    private Noise parse(Path file) {
        Input.refuseStandardOutput(terminal, file);
        try {
            return Noise.parse(unquoted(new String(Input.read(terminal, file, MAX_BYTES), UTF_8)));
        } catch (NoiseTextException e) {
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
