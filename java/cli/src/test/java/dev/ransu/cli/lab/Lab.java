package dev.ransu.cli.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ransu.cli.Cli;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Runs {@code ransu lab}. */
final class Lab {
    private Lab() {}

    static Cli.Result run(String line, Object... more) {
        return Cli.line("lab " + line, more);
    }

    static JsonNode json(String line, Object... more) {
        try {
            return new ObjectMapper()
                    .readTree(
                            run(line.replaceFirst(" |$", " --json "), more).ok().out());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Long> longs(JsonNode array) {
        return array.valueStream().map(JsonNode::asLong).toList();
    }
}
