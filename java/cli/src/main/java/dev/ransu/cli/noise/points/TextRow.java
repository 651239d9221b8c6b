package dev.ransu.cli.noise.points;

import java.util.List;
import java.util.regex.Pattern;

/** The text of one row, and the line where it starts. */
record TextRow(int line, String text) {
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

    /**
     * Whether the row is a comment. The # must be followed by white space or end the row, so that a row starting with a
     * spreadsheet's #N/A is not silently dropped.
     */
    boolean isComment() {
        String start = text.stripLeading();
        return start.startsWith("#") && (start.length() == 1 || Character.isWhitespace(start.charAt(1)));
    }

    /** Whether every field is blank, as in a spreadsheet's empty row. */
    boolean isEmpty() {
        return text.chars().allMatch(c -> ",;\"".indexOf(c) >= 0 || Character.isWhitespace(c));
    }

    /** The row with its quoted text taken out, so that any delimiter in it is a real one. */
    String outsideQuotes() {
        return text.indexOf('"') < 0 ? text : QUOTED.matcher(text).replaceAll("\"\"");
    }

    /** Splits the row at the delimiter that is detected from this row alone. */
    List<String> fields() {
        return Delimiter.of(this).split(this);
    }

    static List<String> withoutEmptyEnd(List<String> fields) {
        int end = fields.size();
        while (end > 0 && fields.get(end - 1).isEmpty()) {
            end--;
        }
        return fields.subList(0, end);
    }

    BadLine bad(String cause) {
        return new BadLine(line, cause);
    }
}
