package dev.ransu.compat;

import static dev.ransu.compat.TresEntry.fault;
import static dev.ransu.compat.TresEntry.shown;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Cuts the text of a Godot resource into sections. It finds where each value ends, but not what it means. */
final class TresScanner {
    private static final int MAX_LENGTH = 1_000_000;
    private static final int END = -1;
    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";

    /** A heading such as {@code [sub_resource type="Gradient" id="1"]}, and the properties below it. */
    record Section(int line, String tag, List<TresEntry> attributes, List<TresEntry> properties) {
        Optional<TresEntry> attribute(String name) {
            return attributes.stream()
                    .filter(entry -> entry.name().equals(name))
                    .findFirst();
        }

        TresEntry required(String name) {
            return attribute(name).orElseThrow(() -> fault(line, "[" + tag + "] has no " + name));
        }
    }

    private final String text;
    private int at;
    private int line = 1;

    private TresScanner(String text) {
        this.text = text;
    }

    /** There is at least one. */
    static List<Section> sections(String file) {
        if (file.startsWith("RSRC") || file.startsWith("RSCC")) {
            throw fault(1, "this is a binary resource; in Godot, save it again with the ending .tres");
        }
        if (file.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "a .tres file may have up to " + MAX_LENGTH + " characters, not " + file.length());
        }
        String text = file.replaceFirst("^\uFEFF+", "").replaceAll("\r\n?", "\n");
        int nul = text.indexOf(0);
        if (nul >= 0) {
            throw fault(
                    1 + (int) text.chars().limit(nul).filter(c -> c == '\n').count(),
                    "there is a NUL character, so the file is damaged, binary or UTF-16; Godot's are UTF-8");
        }
        return new TresScanner(text).all();
    }

    private List<Section> all() {
        skipLines();
        if (peek() != '[') {
            throw expected("[gd_resource, which starts a .tres file");
        }
        var sections = new ArrayList<Section>();
        for (; peek() != END; skipLines()) {
            if (peek() == '[') {
                sections.add(heading());
            } else {
                sections.getLast().properties().add(property());
            }
        }
        return sections;
    }

    private Section heading() {
        int first = line;
        next();
        skipSpaces();
        String tag = take(TresScanner::isInName);
        var attributes = new ArrayList<TresEntry>();
        for (skipLines(); peek() != ']'; skipLines()) {
            String name = take(TresScanner::isInName);
            skipSpaces();
            if (name.isEmpty() || peek() != '=') {
                throw fault(first, "the heading " + shown(tag) + " is damaged: expected NAME=VALUE or ]");
            }
            next();
            skipSpaces();
            attributes.add(new TresEntry(first, name, value(name, c -> c <= ' ' || c == ']')));
        }
        next();
        return new Section(first, tag, attributes, new ArrayList<>());
    }

    private TresEntry property() {
        int first = line;
        boolean isQuoted = peek() == '"';
        String name = isQuoted ? quoted("a name") : take(TresScanner::isInName);
        if (name.isEmpty() || name.startsWith("#")) {
            throw fault(line, name.isEmpty() ? "expected a property, not " + rest() : "a comment starts with ;, not #");
        }
        skipSpaces();
        if (peek() != '=') {
            throw expected("= after " + shown(name));
        }
        next();
        skipSpaces();
        String value = value(name, c -> c == '\n' || c == ';').strip();
        if (value.isEmpty()) {
            throw fault(first, shown(name) + " has no value");
        }
        // Any other value shows by itself whether it is whole.
        if (peek() == END && "0123456789.".indexOf(text.charAt(at - 1)) >= 0) {
            throw fault(
                    first,
                    "the file ends in the number of " + shown(name)
                            + ", so it may be cut short; if it is whole, end it with a line break");
        }
        return new TresEntry(first, isQuoted ? name.substring(1, name.length() - 1) : name, value);
    }

    /** Up to the first {@code stop} that is outside all quotes and brackets, without comments. */
    private String value(String name, IntPredicate stop) {
        int first = line;
        var value = new StringBuilder();
        var awaited = new StringBuilder();
        while (!awaited.isEmpty() || (peek() != END && !stop.test(peek()))) {
            int c = peek();
            if (c == '"') {
                value.append(quoted(shown(name)));
                continue;
            }
            if (c == ';') {
                skipLines();
                continue;
            }
            // Outside quotes only the next property has an =, so a bracket was left open.
            if (c == END || (c == '=' && !awaited.isEmpty())) {
                throw fault(
                        first, "the value of " + shown(name) + " lacks its " + awaited.charAt(awaited.length() - 1));
            }
            if (OPENERS.indexOf(c) >= 0) {
                awaited.append(CLOSERS.charAt(OPENERS.indexOf(c)));
            } else if (!awaited.isEmpty() && c == awaited.charAt(awaited.length() - 1)) {
                awaited.setLength(awaited.length() - 1);
            } else if (c == '=' || CLOSERS.indexOf(c) >= 0) {
                throw fault(line, "the value of " + shown(name) + " has a stray " + (char) c);
            }
            value.append(next());
        }
        return value.toString();
    }

    /** With its quotes. It may take several lines. */
    private String quoted(String owner) {
        int first = line;
        int start = at;
        next();
        while (peek() != '"') {
            if (peek() == END) {
                throw fault(first, "the quotes of " + owner + " are never closed");
            }
            if (next() == '\\' && peek() != END) {
                next();
            }
        }
        next();
        return text.substring(start, at);
    }

    private static boolean isInName(int c) {
        return c > ' ' && "=[];\"".indexOf(c) < 0;
    }

    private void skipSpaces() {
        take(c -> c == ' ' || c == '\t');
    }

    private void skipLines() {
        take(c -> c <= ' ');
        while (peek() == ';') {
            take(c -> c != '\n');
            take(c -> c <= ' ');
        }
    }

    private String take(IntPredicate wanted) {
        int start = at;
        while (peek() != END && wanted.test(peek())) {
            next();
        }
        return text.substring(start, at);
    }

    private int peek() {
        return at < text.length() ? text.charAt(at) : END;
    }

    private char next() {
        char c = text.charAt(at++);
        line += c == '\n' ? 1 : 0;
        return c;
    }

    private IllegalArgumentException expected(String wanted) {
        return fault(line, "expected " + wanted + ", but found " + rest());
    }

    private String rest() {
        String rest = take(c -> c != '\n');
        return !rest.isEmpty() ? shown(rest) : peek() == END ? "the end of the file" : "the end of the line";
    }
}
