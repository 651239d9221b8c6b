package dev.ransu.cli.explore;

import static dev.ransu.cli.option.BadInput.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.cli.option.Numbers;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parameters of a request. Each is read with its limits, and refused by name. */
final class Query {
    private static final int MAX_LENGTH = 500;

    private final Map<String, String> values = new HashMap<>();

    private Query() {}

    static Query parse(@Nullable String raw) {
        Query query = new Query();
        if (raw == null || raw.isEmpty()) {
            return query;
        }
        require(raw.length() <= MAX_LENGTH, "a query may have up to " + MAX_LENGTH + " characters");
        for (String pair : raw.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            require(parts.length == 2, "a parameter is written as name=value");
            String name = URLDecoder.decode(parts[0], UTF_8);
            require(query.values.put(name, URLDecoder.decode(parts[1], UTF_8)) == null, name + " is given twice");
        }
        return query;
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    <T> T get(String name, Function<String, T> parser) {
        String text = values.get(name);
        if (text == null || text.isEmpty()) {
            throw new IllegalArgumentException(name + " is missing");
        }
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
        }
    }

    int whole(String name, int min, int max) {
        int value = get(name, Numbers::toInt);
        require(value >= min && value <= max, name + " must be from " + min + " to " + max + ", not " + value);
        return value;
    }

    double real(String name, double min, double max) {
        double value = get(name, Numbers::real);
        require(value >= min && value <= max, name + " must be from " + min + " to " + max + ", not " + value);
        return value;
    }

    String choice(String name, List<String> choices) {
        String value = get(name, text -> text);
        require(choices.contains(value), name + " must be one of " + String.join(", ", choices));
        return value;
    }
}
