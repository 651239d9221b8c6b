package dev.ransu.internal.noise.text;

import dev.ransu.internal.noise.SourceSettings;
import dev.ransu.internal.noise.fastnoise.FastNoiseSettings;
import dev.ransu.internal.noise.graph.Graph;
import dev.ransu.internal.noise.graph.Node;
import dev.ransu.internal.noise.graph.Operator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * Writes a graph as text. A node that is shared, or is another's argument, gets a definition; so each is written once,
 * and nothing is nested. The other nodes are chained, one to a line.
 *
 * <p>A name comes from the kind and key of the definition's first source, and not from its numbers or its place. So an
 * edit changes only its own lines, and at most renumbers the definitions that start from the same source.
 */
public final class Writer {
    private static final String RESULT = "noise";
    private static final String WITHOUT_SOURCE = "part";
    private static final int KEY_DIGITS = 4;
    private static final String NEXT_LINE = "\n    ";

    private final Graph graph;
    private final List<Graph.Entry> entries;
    private final Map<Integer, String> names = new HashMap<>();
    private final StringBuilder text = new StringBuilder();

    private Writer(Graph graph) {
        this.graph = graph;
        entries = graph.entries();
    }

    /** Throws {@link IllegalStateException} if the text would be too long to parse. */
    public static String write(Node root) {
        return new Writer(Graph.of(root)).write();
    }

    private String write() {
        chooseNames();
        append(Format.NAME + " " + Format.VERSION + "\n\n");
        for (int index = 0; index < entries.size(); index++) {
            if (names.containsKey(index)) {
                append(names.get(index) + " = ");
                writeChain(index);
                append("\n\n");
            }
        }
        append(Format.RETURN + " " + RESULT + "\n");
        return text.toString();
    }

    private void chooseNames() {
        boolean[] isDefined = findDefinitions();
        String[] stems = new String[entries.size()];
        Map<String, Integer> counts = new HashMap<>();
        for (int index = 0; index < stems.length; index++) {
            Graph.Entry entry = entries.get(index);
            stems[index] = switch (entry.operator()) {
                case Operator.Source(SourceSettings settings) -> stemOf(settings);
                case Operator.FastNoise(FastNoiseSettings settings, boolean _) ->
                    "lite_" + Integer.toUnsignedString(settings.seed());
                default ->
                    entry.inputs().stream()
                            .map(input -> stems[input])
                            .filter(stem -> !stem.equals(WITHOUT_SOURCE))
                            .findFirst()
                            .orElse(WITHOUT_SOURCE);
            };
            if (isDefined[index]) {
                int count = counts.merge(stems[index], 1, Integer::sum);
                names.put(index, count == 1 ? stems[index] : stems[index] + "_" + count);
            }
        }
        names.put(entries.size() - 1, RESULT);
    }

    /** Constants and coordinates are no longer than a name, and are written where they are used. */
    private boolean[] findDefinitions() {
        boolean[] isUsed = new boolean[entries.size()];
        boolean[] isDefined = new boolean[entries.size()];
        for (Graph.Entry entry : entries) {
            for (int position = 0; position < entry.inputs().size(); position++) {
                int input = entry.inputs().get(position);
                Operator operator = entries.get(input).operator();
                if (!(operator instanceof Operator.Constant || operator instanceof Operator.Coordinate)) {
                    isDefined[input] = isUsed[input] || position > 0;
                    isUsed[input] = true;
                }
            }
        }
        return isDefined;
    }

    private static String stemOf(SourceSettings settings) {
        return Format.wordFor(settings.kind().family) + "_"
                + HexFormat.of().toHexDigits(settings.key()).substring(0, KEY_DIGITS);
    }

    /** Follows first inputs back to a name or a leaf, and writes the calls from there on. */
    private void writeChain(int last) {
        Deque<Integer> links = new ArrayDeque<>();
        int first = last;
        while (!entries.get(first).inputs().isEmpty() && (first == last || !names.containsKey(first))) {
            links.push(first);
            first = entries.get(first).inputs().getFirst();
        }
        append(first == last ? callsOf(first) : referenceTo(first));
        for (int link : links) {
            append(NEXT_LINE + callsOf(link));
        }
    }

    /** An entry that has no name must be a leaf. */
    private String referenceTo(int index) {
        String name = names.get(index);
        return name != null ? name : callsOf(index);
    }

    private String callsOf(int index) {
        StringBuilder calls = new StringBuilder();
        for (Call call : Call.spell(graph, index)) {
            for (Object piece : call.pieces()) {
                calls.append(
                        switch (piece) {
                            case Call.Input(int input) -> referenceTo(input);
                            case Float number -> Decimals.ofFloat(number);
                            case Double number -> Decimals.of(number);
                            default -> piece.toString();
                        });
            }
        }
        return calls.toString();
    }

    private void append(String part) {
        if (text.length() + part.length() > Format.MAX_LENGTH) {
            throw new IllegalStateException("this noise's text would have more than " + Format.MAX_LENGTH
                    + " characters; give its splines fewer knots");
        }
        text.append(part);
    }
}
