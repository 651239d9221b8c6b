package dev.ransu.acceptance.frozen;

import dev.ransu.sample.Ends;
import dev.ransu.sample.Sampler;
import dev.ransu.sample.SamplerFamily;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A call of a sampler's factory, which reads and writes itself as {@code weighted([1.0, 2.5])}. */
record SamplerCall(String factory, List<Object> arguments) {
    private static final Pattern TOKEN = Pattern.compile("[()\\[\\]]|[^()\\[\\], ]+");

    static SamplerCall parse(String text) {
        Queue<String> tokens = new ArrayDeque<>(
                TOKEN.matcher(text).results().map(MatchResult::group).toList());
        String factory = tokens.remove();
        tokens.remove(); // the opening parenthesis
        return new SamplerCall(factory, list(tokens));
    }

    Sampler make() {
        return SamplerFamily.named(factory).create(arguments.toArray());
    }

    @Override
    public String toString() {
        return factory + arguments.toString().replaceFirst("\\[(.*)]", "($1)");
    }

    /** Reads up to the closing bracket. */
    private static List<Object> list(Queue<String> tokens) {
        var items = new ArrayList<Object>();
        for (String token = tokens.remove(); !token.matches("[)\\]]"); token = tokens.remove()) {
            items.add(token.equals("[") ? list(tokens) : value(token));
        }
        return items;
    }

    private static Object value(String token) {
        if (token.contains(".")) {
            return Double.valueOf(token);
        } else if (Character.isLetter(token.charAt(0))) {
            return Ends.valueOf(token);
        }
        long whole = Long.parseLong(token);
        return whole == (int) whole ? (Object) (int) whole : (Object) whole;
    }
}
