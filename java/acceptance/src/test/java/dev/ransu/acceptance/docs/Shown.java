package dev.ransu.acceptance.docs;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Results as the pages show them. Three dots stand for anything. */
final class Shown {
    private static final String NUMBER = "-?\\d+(?:\\.\\d+)?(?:[eE]-?\\d+)?";

    /** A number, an estimate, a constant, a boolean or an array. */
    static final String VALUE = "(?:about )?" + NUMBER + "(?:\\.\\.\\.)?|[A-Z][A-Z_]{2,}|true|false|\\{[^}]*\\}";

    private Shown() {}

    /** An estimate may be off by one in its last digit. */
    static boolean matches(Object actual, String shown) {
        if (shown.startsWith("about ")) {
            BigDecimal estimate = new BigDecimal(shown.substring("about ".length()));
            return new BigDecimal(text(actual)).subtract(estimate).abs().compareTo(estimate.ulp()) <= 0;
        }
        return pattern(shown).matcher(text(actual)).matches();
    }

    static String text(Object value) {
        if (!value.getClass().isArray()) {
            return value.toString();
        }
        return IntStream.range(0, Array.getLength(value))
                .mapToObj(i -> text(Array.get(value, i)))
                .collect(joining(", ", "{", "}"));
    }

    static Pattern pattern(String shown) {
        return Pattern.compile(
                Arrays.stream(shown.strip().split("\\s*\\.\\.\\.\\s*", -1))
                        .map(Pattern::quote)
                        .collect(joining(".*")),
                Pattern.DOTALL);
    }

    /** The numbers that stand as words in a text, without the commas that group their digits. */
    static List<String> numbers(String text) {
        return Pattern.compile("(?<![\\w.])" + NUMBER + "(?!\\w)")
                .matcher(text.replaceAll("(?<=\\d),(?=\\d{3})", ""))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
