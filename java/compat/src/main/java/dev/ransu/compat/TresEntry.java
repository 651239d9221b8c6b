package dev.ransu.compat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A property or a heading's attribute in a {@code .tres} file, whose text it converts as Godot does. */
record TresEntry(int line, String name, String value) {
    private static final String NUMBER = "-?\\d++(?:\\.\\d*+)?(?:[eE][+-]?\\d++)?";
    private static final Pattern REAL = Pattern.compile(NUMBER);
    private static final Pattern INTEGER = Pattern.compile("-?\\d++");
    private static final Pattern VECTOR =
            Pattern.compile("Vector3\\s*+\\(\\s*+(#)\\s*+,\\s*+(#)\\s*+,\\s*+(#)\\s*+\\)".replace("#", NUMBER));
    private static final Pattern REFERENCE = Pattern.compile("(\\w++)\\s*+\\(\\s*+\"?([^\"()\\s]++)\"?\\s*+\\)");
    private static final int MAX_SHOWN = 60;

    static IllegalArgumentException fault(int line, String cause) {
        return new IllegalArgumentException("line " + line + ": " + cause);
    }

    /** A user's text for a message: short, on one line, and with look-alike or invisible characters spelled out. */
    static String shown(String text) {
        var shown = new StringBuilder("'");
        text.chars()
                .limit(MAX_SHOWN)
                .forEach(c -> shown.append(
                        c >= ' ' && c <= '~' ? Character.toString(c) : String.format(Locale.ROOT, "<U+%04X>", c)));
        return shown + (text.length() > MAX_SHOWN ? "...'" : "'");
    }

    IllegalArgumentException mustBe(String wanted) {
        return fault(line, name + " must be " + wanted + ", not " + shown(value));
    }

    boolean isNull() {
        return value.equals("null") || value.equals("nil");
    }

    String unquoted() {
        return value.length() > 1 && value.startsWith("\"") && value.endsWith("\"")
                ? value.substring(1, value.length() - 1)
                : value;
    }

    boolean flag() {
        return switch (value) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw mustBe("true or false");
        };
    }

    long whole() {
        if (INTEGER.matcher(value).matches()) {
            return integer(value);
        }
        double number = REAL.matcher(value).matches() ? Double.parseDouble(value) : Double.NaN;
        if (number != (int) number) {
            throw mustBe("a whole number");
        }
        return (int) number;
    }

    int whole(int least, int most) {
        long number = whole();
        if (number < least || number > most) {
            throw mustBe("from " + least + " to " + most);
        }
        return (int) number;
    }

    /** Godot saves a constant as its number. */
    <E> E oneOf(List<E> constants) {
        return constants.get(whole(0, constants.size() - 1));
    }

    float real() {
        if (!REAL.matcher(value).matches()) {
            throw mustBe("a finite number such as 0.5");
        }
        return real(value);
    }

    float[] vector3() {
        Matcher parts = VECTOR.matcher(value);
        if (!parts.matches()) {
            throw mustBe("three finite numbers, as in Vector3(0.5, 0, 0)");
        }
        return new float[] {real(parts.group(1)), real(parts.group(2)), real(parts.group(3))};
    }

    /** The id, if this is a {@code SubResource} or an {@code ExtResource} as named. */
    Optional<String> reference(String kind) {
        Matcher parts = REFERENCE.matcher(value);
        return parts.matches() && parts.group(1).equals(kind) ? Optional.of(parts.group(2)) : Optional.empty();
    }

    /** Godot reads a long or a double first, so a decimal is rounded twice. */
    private float real(String digits) {
        float number = INTEGER.matcher(digits).matches() ? (float) integer(digits) : (float) Double.parseDouble(digits);
        if (!Float.isFinite(number)) {
            throw mustBe("within the range of a float");
        }
        return number;
    }

    private long integer(String digits) {
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException _) {
            throw mustBe("within the range of a 64-bit integer");
        }
    }
}
