package dev.ransu.cli.noise.points;

import dev.ransu.cli.io.Excerpt;

/** A line that cannot be read, or not in one way only. The message starts with its number. */
final class BadLine extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MAX_QUOTED_LENGTH = 50;

    BadLine(int line, String cause) {
        super(line + ": " + cause);
    }

    /** Text from the file, as a message shows it. */
    static String quote(String text) {
        return "'" + Excerpt.of(text, MAX_QUOTED_LENGTH) + "'";
    }
}
