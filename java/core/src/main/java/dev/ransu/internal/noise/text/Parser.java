package dev.ransu.internal.noise.text;

import dev.ransu.internal.noise.graph.Node;
import dev.ransu.internal.noise.text.Token.Kind;

/**
 * Reads a whole text: its version, its definitions and the line that returns one of them.
 *
 * <p>No text that was cut short can parse. It either lacks its {@code return}, or returns the start of the right name,
 * which leaves that name unused. That is why {@code return} takes no expression, whose end could be lost unnoticed.
 */
public final class Parser {
    private final Scanner scanner;
    private final Names names = new Names();
    private final Builder builder = new Builder(names);
    private final ExpressionParser expressions;

    private Parser(String text) {
        scanner = new Scanner(text);
        expressions = new ExpressionParser(scanner, names, builder);
    }

    /** Returns the root of the text's graph, or throws {@link TextException}. */
    public static Node parse(String text) {
        Parser parser = new Parser(text);
        parser.version();
        while (parser.scanner.peek().kind() != Kind.RETURN) {
            parser.definition();
        }
        return parser.result();
    }

    private void version() {
        scanner.skipFormatName();
        Token version = scanner.take();
        if (version.kind() != Kind.NUMBER || !version.text().matches("[1-9]\\d{0,8}")) {
            throw version.expected("the format's version, " + Format.VERSION);
        }
        if (Integer.parseInt(version.text()) > Format.VERSION) {
            throw version.error("this text is in version " + version.text() + " of the format, which needs a newer"
                    + " release of Ransu; this one reads version " + Format.VERSION);
        }
    }

    private void definition() {
        Token name = scanner.take(Kind.NAME, "'NAME = ...' or the last line, 'return NAME'");
        if (!scanner.accept('=')) {
            throw scanner.peek().expected("'=' after " + name);
        }
        names.checkNew(name);
        Term term = names.resolve(expressions.parse());
        // A list has no name, since a short text could then copy it into more splines than memory holds.
        Value value = switch (term.value()) {
            case Value.Source _ -> new Value.Built(builder.noise(term));
            case Value.FastNoise _ -> {
                var _ = builder.noise(term); // Any refusal belongs to this line.
                yield term.value();
            }
            case Value.Built _, Value.Numeral _, Value.OfSeed _, Value.Key _ -> term.value();
            default -> throw term.expected("a noise, a number or a seed");
        };
        names.define(name, value);
    }

    private Node result() {
        scanner.take();
        Token name = scanner.take(Kind.NAME, "a name after 'return'");
        Token next = scanner.peek();
        if (next.kind() != Kind.END) {
            throw next.error("only one name may follow 'return', and it ends the text; define the result above it");
        }
        Node root = builder.noise(new Term(name, new Value.Word(name)));
        names.checkAllUsed();
        return root;
    }
}
