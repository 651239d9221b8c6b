package dev.ransu.cli.noise.points;

import static dev.ransu.cli.noise.points.BadLine.quote;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects the points of a table's rows, and leaves out its totals. */
final class PointCollector {
    private static final Pattern SUMMARY = Pattern.compile(
            "(?:(?:.{1,40} )?(?:sub-?)?total(?:e?s?)|totaal|sum|summe|gesamt|somme|suma|mean|average|avg|median)"
                    + "(?: ?[:(].*| \\d.*)?",
            Pattern.CASE_INSENSITIVE);

    /** The relative tolerance for recognizing a total: well above rounding error, but too tight for a chance match. */
    private static final double TOLERANCE = 1e-9;

    private final ColumnLayout layout;
    private final Coordinates coordinates;
    private final Sums all;
    private Sums sinceTotal;

    /** The error to throw if the file ends here, because the last row could be either a point or a summary. */
    private @Nullable BadLine ifLast;

    /** The error to throw if another point follows, because a row was skipped as the table's closing summary. */
    private @Nullable BadLine ifNotLast;

    PointCollector(ColumnLayout layout) {
        this.layout = layout;
        this.coordinates = new Coordinates(layout.dimensions());
        this.all = new Sums(layout.dimensions());
        this.sinceTotal = new Sums(layout.dimensions());
    }

    void add(TextRow row) {
        List<String> fields = layout.split(row);
        if (layout.isHeader(fields)) {
            return;
        }
        String summary = all.count == 0 ? null : summaryLabel(fields);
        if (summary == null) {
            if (ifNotLast != null) {
                throw ifNotLast;
            }
            ifLast = null;
            addPoint(row, fields);
            return;
        }
        double[] values = layout.coordinates(fields).stream()
                .mapToDouble(Coordinates::valueOf)
                .toArray();
        if (all.are(values) || sinceTotal.are(values)) {
            sinceTotal = new Sums(values.length);
        } else if (Arrays.stream(values).anyMatch(Double::isNaN)) {
            ifNotLast = row.bad("the row " + quote(summary) + " is not a point; start it with '# '");
        } else {
            // If more points follow, this row is a point that happens to have such a name.
            ifLast = row.bad("the row " + quote(summary) + " may be a point or a summary; rename it, or remove it");
            addPoint(row, fields);
        }
    }

    /** The coordinates along each axis. */
    double[][] axes() {
        if (ifLast != null) {
            throw ifLast;
        }
        return coordinates.toArrays();
    }

    private void addPoint(TextRow row, List<String> fields) {
        layout.check(row, fields);
        List<String> texts = layout.coordinates(fields);
        double[] point = new double[texts.size()];
        for (int axis = 0; axis < point.length; axis++) {
            point[axis] = coordinates.add(row, texts.get(axis));
        }
        all.add(point);
        sinceTotal.add(point);
    }

    /** The row's first label, if it is a word such as "Total". */
    private static @Nullable String summaryLabel(List<String> fields) {
        for (String field : fields) {
            if (!field.isEmpty() && Character.isLetter(field.charAt(0))) {
                return SUMMARY.matcher(field).matches() ? field : null;
            }
        }
        return null;
    }

    /** The sum of some points along each axis. */
    private static final class Sums {
        private final double[] sums;
        private final double[] magnitudes;
        private int count;

        Sums(int dimensions) {
            sums = new double[dimensions];
            magnitudes = new double[dimensions];
        }

        void add(double[] point) {
            for (int axis = 0; axis < sums.length; axis++) {
                sums[axis] += point[axis];
                magnitudes[axis] += Math.abs(point[axis]);
            }
            count++;
        }

        boolean are(double[] values) {
            return count > 0
                    && IntStream.range(0, sums.length)
                            .allMatch(axis -> Math.abs(values[axis] - sums[axis]) <= TOLERANCE * magnitudes[axis]);
        }
    }
}
