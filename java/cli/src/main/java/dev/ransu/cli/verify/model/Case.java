package dev.ransu.cli.verify.model;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ransu.cli.option.Numbers;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/** A reference case, or an object inside one. A missing or ill-typed field is an {@link IllegalArgumentException}. */
public final class Case {
    private final JsonNode json;

    /** Wraps a JSON object. */
    public Case(JsonNode json) {
        if (!json.isObject()) {
            throw new IllegalArgumentException("expected a JSON object, one to a line");
        }
        this.json = json;
    }

    /** Whether the field is there and not null. */
    public boolean has(String field) {
        return json.hasNonNull(field);
    }

    /** A string, or the text of a number. */
    public String text(String field) {
        JsonNode value = required(field);
        if (!value.isValueNode()) {
            throw new IllegalArgumentException(quoted(field) + " must be a string");
        }
        return value.asText();
    }

    /** A whole number, written as a number or as a string. */
    public BigInteger integer(String field) {
        return integer(field, required(field));
    }

    /** A list of whole numbers. */
    public List<BigInteger> integers(String field) {
        return array(field).stream().map(value -> integer(field, value)).toList();
    }

    /** An object. */
    public Case object(String field) {
        JsonNode value = required(field);
        if (!value.isObject()) {
            throw new IllegalArgumentException(quoted(field) + " must be an object");
        }
        return new Case(value);
    }

    /** The names of all the fields. */
    public List<String> fields() {
        return json.propertyStream().map(Map.Entry::getKey).toList();
    }

    /** A list of objects. */
    public List<Case> objects(String field) {
        return array(field).stream().map(Case::new).toList();
    }

    /** A list of anything. */
    public List<JsonNode> array(String field) {
        JsonNode value = required(field);
        if (!value.isArray()) {
            throw new IllegalArgumentException(quoted(field) + " must be a list");
        }
        return value.valueStream().toList();
    }

    /** Anything but null. */
    public JsonNode required(String field) {
        if (!has(field)) {
            throw new IllegalArgumentException(quoted(field) + " is missing");
        }
        return json.get(field);
    }

    /** A whole number that was found in the list {@code field}. */
    public static BigInteger integer(String field, JsonNode value) {
        // Tools that hold every number as a double write 16 as 16.0; past 2^53 they have lost digits.
        if (value.isFloatingPointNumber() && value.canConvertToExactIntegral() && Math.abs(value.asDouble()) < 0x1p53) {
            return value.bigIntegerValue();
        }
        if (!value.isIntegralNumber() && !value.isTextual()) {
            throw new IllegalArgumentException(quoted(field) + " must hold exact whole numbers, not " + value);
        }
        try {
            return Numbers.integer(value.asText());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(quoted(field) + ": " + e.getMessage(), e);
        }
    }

    private static String quoted(String field) {
        return '"' + field + '"';
    }
}
