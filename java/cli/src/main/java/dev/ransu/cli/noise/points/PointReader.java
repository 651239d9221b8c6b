package dev.ransu.cli.noise.points;

import static dev.ransu.cli.noise.points.BadLine.quote;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a file of points: finds its header, if it has one, and hands the rows below to a {@link PointCollector}. */
public final class PointReader {
    /** The largest file that is read. */
    public static final int MAX_FILE_BYTES = 128 << 20;

    /** The rows that are searched for a header, and the comments that are. */
    private static final int MAX_LOOKAHEAD = 20;

    private final RowReader rows;

    /** Rows of data that were read in the search for a header. */
    private final Deque<TextRow> pending = new ArrayDeque<>();

    /** The latest comments. Once the first row is read, they are those above it. */
    private final Deque<TextRow> comments = new ArrayDeque<>();

    /** A first row such as {@code 0,1}, which is also what pandas calls columns that have no names. */
    private @Nullable TextRow numbering;

    private PointReader(InputStream in) {
        rows = new RowReader(in);
    }

    /**
     * Returns the coordinates along each axis, x first.
     *
     * @param name what messages call the file
     * @throws IllegalArgumentException with the line and the cause, unless the file has points and one way to read them
     */
    public static double[][] read(String name, InputStream in) throws IOException {
        try {
            double[][] axes = new PointReader(in).read();
            if (axes.length == 0 || axes[0].length == 0) {
                throw new IllegalArgumentException(name + " holds no points");
            }
            return axes;
        } catch (BadLine e) {
            throw new IllegalArgumentException(name + ":" + e.getMessage(), e);
        }
    }

    private double[][] read() throws IOException {
        ColumnLayout layout = layout();
        if (layout == null) {
            return new double[0][];
        }
        var points = new PointCollector(layout);
        boolean allHaveFractions = true;
        for (TextRow row = next(); row != null; row = next()) {
            points.add(row);
            if (numbering != null && row.line() > numbering.line()) {
                allHaveFractions &= row.text().contains(".") || row.text().contains("e");
            }
        }
        double[][] axes = points.axes();
        // A single column that starts at 0 is too common to doubt, unless the rest is written as pandas writes floats.
        if (numbering != null && axes[0].length > 1 && (axes.length > 1 || allHaveFractions)) {
            throw numbering.bad(quote(numbering.text()) + " may be a point, or pandas' numbers for the columns; put the"
                    + " header " + String.join(",", Header.AXES.subList(0, axes.length)) + " above it or in its place");
        }
        return axes;
    }

    private @Nullable TextRow next() throws IOException {
        return pending.isEmpty() ? nextWithData() : pending.remove();
    }

    /** Reads up to the first point. Returns null if there is none. */
    private @Nullable ColumnLayout layout() throws IOException {
        Header header = findHeader();
        if (header != null) {
            pending.clear(); // Titles.
            TextRow first = nextWithData();
            if (first == null) {
                return null;
            }
            pending.add(first);
            return ColumnLayout.named(header, first);
        }
        TextRow first = pending.peek();
        if (first == null) {
            return null;
        }
        for (TextRow comment : comments.reversed()) {
            Header commented = Header.inComment(comment, first);
            if (commented != null) {
                return ColumnLayout.named(commented, first);
            }
        }
        ColumnLayout numbered = ColumnLayout.numbered(first);
        if (numbered != null) {
            pending.remove();
            return numbered;
        }
        if (!first.text().contains(", ") && ColumnLayout.countsFromZero(first.fields())) {
            numbering = first;
        }
        return ColumnLayout.unnamed(first);
    }

    /** Looks for a row that names axes, above any that looks like a point. The rows that it passes are left pending. */
    private @Nullable Header findHeader() throws IOException {
        while (pending.size() < MAX_LOOKAHEAD) {
            TextRow row = nextWithData();
            if (row == null) {
                return null;
            }
            var header = new Header(row);
            if (header.namesAxes()) {
                return header;
            }
            pending.add(row);
            if (looksLikePoint(header.names())) {
                return null;
            }
        }
        return null;
    }

    /** Whether there is nothing but numbers, or two side by side. A title may hold one, such as a year. */
    private static boolean looksLikePoint(List<String> fields) {
        List<Boolean> numbers = fields.stream()
                .filter(field -> !field.isEmpty())
                .map(Coordinates::isNumber)
                .toList();
        return !numbers.contains(false) || Collections.indexOfSubList(numbers, List.of(true, true)) >= 0;
    }

    private @Nullable TextRow nextWithData() throws IOException {
        for (TextRow row = rows.next(); row != null; row = rows.next()) {
            if (!row.isComment() && !row.isEmpty()) {
                return row;
            }
            if (row.isComment() && pending.isEmpty()) {
                comments.add(row);
                if (comments.size() > MAX_LOOKAHEAD) {
                    comments.remove();
                }
            }
        }
        return null;
    }
}
