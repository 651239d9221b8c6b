package dev.ransu.cli.noise.points;

import static dev.ransu.cli.noise.points.BadLine.quote;
import static dev.ransu.cli.noise.points.TextRow.withoutEmptyEnd;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which fields of a row are its coordinates: those that a header names, or else the numbers of the first row. */
final class ColumnLayout {
    /** The words that programs write for a missing number. They must not be mistaken for labels. */
    private static final Pattern MISSING =
            Pattern.compile("nan|n\\.?/?a\\.?|null|nil|none|missing|inf(inity)?", Pattern.CASE_INSENSITIVE);

    /** The row from which the layout was inferred, which error messages cite. */
    private final TextRow model;

    private final Delimiter delimiter;
    private final int width;
    private final int minWidth;
    private final int[] axes;

    /** The header's names, or null if there is no header. */
    private final @Nullable List<String> names;

    private ColumnLayout(TextRow model, Delimiter delimiter, int width, int[] axes, @Nullable List<String> names) {
        this.model = model;
        this.delimiter = delimiter;
        this.width = width;
        this.axes = axes;
        this.names = names;
        // A row may omit its trailing labels. Where spaces or tabs pad the columns it may not, since there is no way to
        // tell which field is missing.
        int needed = Arrays.stream(axes).max().orElseThrow() + 1;
        boolean mayBeShort = names != null
                && delimiter != Delimiter.SPACE
                && names.stream().limit(needed).skip(1).noneMatch(String::isEmpty);
        this.minWidth = mayBeShort ? needed : width;
    }

    /** The layout under a header that names axes, given the first row of data. */
    static ColumnLayout named(Header header, TextRow first) {
        // A header is often separated by spaces, or written as a comment, even when the data uses another delimiter.
        boolean isLoose = header.delimiter() == Delimiter.SPACE || header.row().isComment();
        Delimiter delimiter = isLoose ? Delimiter.of(first) : header.delimiter();
        int[] axes = header.axes();
        int width = header.names().size();
        int shift = hasRowNames(header, first, delimiter.split(first)) ? 1 : 0;
        int[] shifted = Arrays.stream(axes).map(column -> column + shift).toArray();
        return new ColumnLayout(header.row(), delimiter, width + shift, shifted, header.names());
    }

    /**
     * Whether the rows start with an index column that has no heading. R quotes such an index, and a printed table
     * indents its header past it.
     */
    private static boolean hasRowNames(Header header, TextRow first, List<String> fields) {
        if (fields.size() != header.names().size() + 1 || fields.getLast().isEmpty()) {
            return false;
        }
        boolean isQuoted =
                first.text().startsWith("\"") && first.outsideQuotes().matches(".*\\d.*");
        boolean isIndented =
                header.row().text().startsWith(" ") && !first.text().startsWith(" ");
        return (isQuoted || isIndented) && fields.getFirst().matches("\\d+|\\p{L}.*");
    }

    /** The layout under the header {@code ,0,1}, which pandas writes for an index and columns without names. */
    static @Nullable ColumnLayout numbered(TextRow row) {
        List<String> fields = row.fields();
        Delimiter delimiter = Delimiter.of(row);
        if (fields.size() < 2 || !fields.getFirst().isEmpty() || !countsFromZero(fields.subList(1, fields.size()))) {
            return null;
        }
        int[] axes = IntStream.range(1, fields.size()).toArray();
        return new ColumnLayout(row, delimiter, fields.size(), atMostThree(row, axes), fields);
    }

    /** The layout of a file with no header, whose first row holds numbers side by side, and perhaps labels. */
    static ColumnLayout unnamed(TextRow first) {
        Delimiter delimiter = Delimiter.of(first);
        List<String> fields = withoutEmptyEnd(delimiter.split(first));
        int start = 0;
        int end = fields.size();
        while (start < end && (isLabel(fields.get(start)) || isIndent(delimiter, fields.get(start)))) {
            start++;
        }
        while (start < end && isLabel(fields.get(end - 1))) {
            end--;
        }
        if (start == end) {
            throw first.bad("expected a point, or a header that names x, y and z, not " + quote(first.text())
                    + "; start any other line with '# '");
        }
        int[] axes = IntStream.range(start, end).toArray();
        return new ColumnLayout(first, delimiter, fields.size(), atMostThree(first, axes), null);
    }

    /** Whether the fields are 0, 1, 2 and so on. */
    static boolean countsFromZero(List<String> fields) {
        return IntStream.range(0, fields.size()).allMatch(i -> fields.get(i).equals(Integer.toString(i)));
    }

    int dimensions() {
        return axes.length;
    }

    /** The row's fields. */
    List<String> split(TextRow row) {
        // A row may use a different delimiter from the rest, except a comma, which could be a decimal separator.
        Delimiter own = delimiter.isIn(row) ? delimiter : Delimiter.of(row);
        List<String> fields = (own == Delimiter.COMMA ? delimiter : own).split(row);
        if (own == Delimiter.TAB && names != null && fields.size() > width && !names.contains("")) {
            // If dropping the empty fields leaves one for each heading, the extra tabs only align the columns.
            List<String> filled =
                    fields.stream().filter(field -> !field.isEmpty()).toList();
            return filled.size() == width ? filled : fields;
        }
        return fields;
    }

    /** Whether the fields repeat the header, as they do where files were concatenated. */
    boolean isHeader(List<String> fields) {
        return fields.equals(names);
    }

    /** Throws unless the fields line up with the columns. */
    void check(TextRow row, List<String> fields) {
        if (fields.size() < minWidth || withoutEmptyEnd(fields).size() > width) {
            throw row.bad("expected " + width + (width == 1 ? " field" : " fields") + ", as on line " + model.line()
                    + ", not " + fields.size());
        }
        if (names == null) {
            checkUnnamed(row, fields);
        }
    }

    private void checkUnnamed(TextRow row, List<String> fields) {
        for (int column = 0; column < width; column++) {
            String field = fields.get(column);
            boolean isAxis = column >= axes[0] && column < axes[0] + axes.length;
            if (!isAxis && Coordinates.isNumber(field)) {
                throw row.bad("field " + (column + 1) + " is a number here, but not on line " + model.line() + "; "
                        + Header.ADVICE);
            }
            if (isAxis && delimiter == Delimiter.COMMA && field.contains(" ") && Coordinates.isNumber(field)) {
                throw row.bad(quote(field) + " may be one number or two; " + Header.ADVICE);
            }
        }
    }

    /** Returns the fields that hold x, y and z, with an empty string for any that the row lacks. */
    List<String> coordinates(List<String> fields) {
        String[] coordinates = new String[axes.length];
        Arrays.setAll(coordinates, axis -> axes[axis] < fields.size() ? fields.get(axes[axis]) : "");
        return Arrays.asList(coordinates);
    }

    private static int[] atMostThree(TextRow row, int[] axes) {
        if (axes.length > Header.AXES.size()) {
            throw row.bad("a point has one to three coordinates, not " + axes.length + "; " + Header.ADVICE);
        }
        return axes;
    }

    private static boolean isLabel(String field) {
        return !field.isEmpty()
                && Character.isLetter(field.codePointAt(0))
                && !MISSING.matcher(field).matches();
    }

    private static boolean isIndent(Delimiter delimiter, String field) {
        return delimiter == Delimiter.TAB && field.isEmpty();
    }
}
