package dev.ransu.cli.noise.points;

import static dev.ransu.cli.noise.points.BadLine.quote;

import dev.ransu.cli.option.Numbers;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects coordinates that are written with decimal points or decimal commas. Whether {@code 1,234} is a thousand times
 * {@code 1.234} shows only in the file's other coordinates, so such values are settled at the end.
 */
final class Coordinates {
    private static final int MAX_LENGTH = 1000;

    /** How a number marks its fraction. */
    private enum Notation {
        /** It has no mark. */
        WHOLE,
        POINT,
        COMMA,
        /** Like {@code 1.234}: its mark might group thousands. */
        POINT_OR_GROUP,
        /** Like {@code 1,234}. */
        COMMA_OR_GROUP
    }

    /** A number and how it was written. One like {@code 1,234} is held as 1234. */
    private record Reading(double value, Notation notation) {}

    private static final Pattern ONE_GROUP = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern GROUPED = Pattern.compile(
            "[-+]?[1-9]\\d{0,2}(?<mark>[., '\u2019])\\d{3}(?:\\k<mark>\\d{3})*+(?:(?!\\k<mark>)[.,]\\d+)?");

    private final List<DoubleStream.Builder> axes;
    private final BitSet unsettled = new BitSet();
    private int count;
    private boolean hasPoints;
    private boolean hasCommas;
    private @Nullable BadLine doubtfulPoint;
    private @Nullable BadLine doubtfulComma;

    Coordinates(int dimensions) {
        axes = Stream.generate(DoubleStream::builder).limit(dimensions).toList();
    }

    static boolean isNumber(String field) {
        return !Double.isNaN(valueOf(field));
    }

    /** The field's value as far as it shows alone, or NaN if it is not a number. */
    static double valueOf(String field) {
        Reading reading = read(field);
        return reading == null ? Double.NaN : reading.value();
    }

    /** Adds the next coordinate, x first, and returns its {@link #valueOf}. */
    double add(TextRow row, String field) {
        int axis = count % axes.size();
        Reading reading = read(field);
        if (reading == null) {
            throw row.bad(notNumber(Header.AXES.get(axis), field));
        }
        switch (reading.notation()) {
            case WHOLE -> {}
            case POINT -> hasPoints = true;
            case COMMA -> hasCommas = true;
            case POINT_OR_GROUP -> doubtfulPoint = doubtfulPoint != null ? doubtfulPoint : doubt(row, field);
            case COMMA_OR_GROUP -> {
                doubtfulComma = doubtfulComma != null ? doubtfulComma : doubt(row, field);
                unsettled.set(count);
            }
        }
        axes.get(axis).add(reading.value());
        count++;
        return reading.value();
    }

    /** The coordinates along each axis. */
    double[][] toArrays() {
        if (doubtfulPoint != null && hasCommas) {
            throw doubtfulPoint;
        }
        if (doubtfulComma != null && hasCommas == hasPoints) {
            throw doubtfulComma;
        }
        double[][] arrays = axes.stream().map(axis -> axis.build().toArray()).toArray(double[][]::new);
        if (hasCommas) {
            // Both operands are exact, so the quotient is the double nearest to the decimal.
            unsettled.stream().forEach(i -> arrays[i % arrays.length][i / arrays.length] /= 1000);
        }
        return arrays;
    }

    private static @Nullable Reading read(String field) {
        if (field.isEmpty() || field.length() > MAX_LENGTH || Character.isLetter(field.charAt(0))) {
            return null;
        }
        String text = field.replace('\u2212', '-');
        Notation notation = text.contains(",") ? Notation.COMMA : text.contains(".") ? Notation.POINT : Notation.WHOLE;
        var grouped = GROUPED.matcher(text);
        if (grouped.matches()) {
            String mark = grouped.group("mark");
            if (ONE_GROUP.matcher(text).matches()) {
                notation = mark.equals(",") ? Notation.COMMA_OR_GROUP : Notation.POINT_OR_GROUP;
            } else if (mark.equals(",") || mark.equals(".")) {
                notation = mark.equals(",") ? Notation.POINT : Notation.COMMA;
            }
            text = notation == Notation.POINT_OR_GROUP ? text : text.replace(mark, "");
        }
        try {
            return new Reading(Numbers.decimal(text.replace(',', '.')), notation);
        } catch (IllegalArgumentException notNumber) {
            return null;
        }
    }

    private static String notNumber(String axis, String field) {
        if (field.isEmpty()) {
            return "the field for " + axis + " is empty";
        }
        return field.length() > MAX_LENGTH
                ? quote(field) + " is longer than the limit of " + MAX_LENGTH + " characters for a coordinate"
                : quote(field) + " is not a finite number";
    }

    private static BadLine doubt(TextRow row, String field) {
        return row.bad(quote(field) + " may be " + field.replace(',', '.') + " or " + field.replaceAll("[.,]", "")
                + "; write the file with decimal points and no thousands separators");
    }
}
