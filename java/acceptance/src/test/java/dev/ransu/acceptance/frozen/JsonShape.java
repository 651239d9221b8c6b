package dev.ransu.acceptance.frozen;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The keys of a JSON answer, each with its type: {@code .lines.normal[] number}. */
public final class JsonShape {
    private JsonShape() {}

    public static List<String> of(String request, String json) throws IOException {
        return leaves("", new ObjectMapper().readTree(json))
                .distinct()
                .sorted()
                .map(leaf -> request + " gives " + leaf)
                .toList();
    }

    private static Stream<String> leaves(String path, JsonNode node) {
        return switch (node.getNodeType()) {
            case OBJECT ->
                node.properties().stream().flatMap(field -> leaves(path + "." + field.getKey(), field.getValue()));
            case ARRAY -> node.valueStream().flatMap(item -> leaves(path + "[]", item));
            default -> Stream.of(path + " " + node.getNodeType().name().toLowerCase(Locale.ROOT));
        };
    }
}
