package dev.ransu.internal.noise.text;

import dev.ransu.internal.noise.NoiseLimits;
import dev.ransu.internal.spelling.Suggestions;
import java.util.LinkedHashMap;
import java.util.Map;

/** The names that a text has defined so far. */
final class Names {
    private record Definition(Token name, Value value) {}

    private final Map<String, Definition> definitions = new LinkedHashMap<>();
    private final Map<String, Token> unused = new LinkedHashMap<>();

    void checkNew(Token name) {
        Definition earlier = definitions.get(name.text());
        if (earlier != null) {
            throw name.error(
                    name + " is already defined, on line " + earlier.name().line());
        }
        if (definitions.size() == NoiseLimits.MAX_NODES) {
            throw name.error("a text may define at most " + NoiseLimits.MAX_NODES + " names");
        }
    }

    void define(Token name, Value value) {
        definitions.put(name.text(), new Definition(name, value));
        unused.put(name.text(), name);
    }

    /** Replaces a name with its value. Any other term stays as it is. */
    Term resolve(Term term) {
        if (!(term.value() instanceof Value.Word(Token name))) {
            return term;
        }
        Definition definition = definitions.get(name.text());
        if (definition == null) {
            throw name.error(name + " is not defined above" + Suggestions.forTypo(name.text(), definitions.keySet()));
        }
        unused.remove(name.text());
        return new Term(term.start(), definition.value());
    }

    /** An unused name is most often a slip for another, which would give a different noise in silence. */
    void checkAllUsed() {
        if (!unused.isEmpty()) {
            Token name = unused.values().iterator().next();
            throw name.error(name + " is never used; use it, remove it, or put # before its lines");
        }
    }
}
