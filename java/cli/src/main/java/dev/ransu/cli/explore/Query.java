package dev.ransu.cli.explore;

import static dev.ransu.cli.option.BadInput.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.cli.option.Numbers;
import java.math.BigInteger;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parameters of a request. Each is read with its limits, and refused by name. */
final class Query {
    /** Room for the longest graph, of which a character may take nine here. */
    private static final int MAX_LENGTH = 300_000;

    private static final int MAX_VALUE_LENGTH = 500;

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

    Map<String, String> all() {
        return Map.copyOf(values);
    }

    <T> T get(String name, Function<String, T> parser) {
        String text = values.get(name);
        if (text == null || text.isEmpty()) {
            throw new IllegalArgumentException(name + " is missing");
        }
        require(text.length() <= MAX_VALUE_LENGTH, name + " may have up to " + MAX_VALUE_LENGTH + " characters");
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
        }
    }

    int whole(String name, int min, int max) {
        BigInteger value = get(name, Numbers::integer);
        require(
                value.bitLength() < Integer.SIZE && value.intValue() >= min && value.intValue() <= max,
                name + " must be from " + min + " to " + max + ", not " + values.get(name));
        return value.intValue();
    }
}
