package dev.ransu.cli.noise;

import static dev.ransu.cli.option.Checks.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ransu.cli.option.Numbers;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Points from a text file, one to a line. */
final class PointList implements Region {
    static final int MAX_FILE_BYTES = 128 << 20;

    private static final List<String> AXES = List.of("x", "y", "z");

    /** The first that a line holds parts its fields, so that a decimal comma between semicolons is not taken for one. */
    private static final List<Pattern> SEPARATORS =
            Stream.of(";", "\t+", ",", " +").map(Pattern::compile).toList();

    private final double[][] axes;

    private PointList(double[][] axes) {
        this.axes = axes;
    }

    /** Reads the bytes of the file that messages call {@code name}. */
    static PointList parse(String name, byte[] bytes) {
        String text = new String(bytes, UTF_8);
        require(text.indexOf(0) < 0, name + " is not UTF-8 text");
        var table = new Table();
        Iterator<String> lines = text.replace("\uFEFF", "").lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            try {
                table.add(lines.next().strip());
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(name + ":" + number + ": " + e.getMessage(), e);
            }
        }
        double[][] axes = table.axes();
        require(axes.length > 0 && axes[0].length > 0, name + " holds no points");
        return new PointList(axes);
    }

    @Override
    public int dimensions() {
        return axes.length;
    }

    @Override
    public List<Integer> sides() {
        return List.of(axes[0].length);
    }

    /** Limits are on each coordinate alone, so the farthest along each axis stand for all. */
    @Override
    public void check(Surface surface) {
        surface.at(Arrays.stream(axes)
                .mapToDouble(axis -> Arrays.stream(axis).reduce(0, (a, b) -> Math.abs(a) > Math.abs(b) ? a : b))
                .toArray());
    }

    @Override
    public void fill(Surface surface, long first, float[] out) {
        double[][] part = new double[axes.length][];
        Arrays.setAll(part, axis -> Arrays.copyOfRange(axes[axis], (int) first, (int) first + out.length));
        surface.fill(part, out);
    }

    /** The points read so far. The first line that has any fields sets their number, and may name them. */
    private static final class Table {
        private int width;
        /** For each axis, the field that holds it. */
        private int[] places = {};

        private List<DoubleStream.Builder> coordinates = List.of();

        void add(String line) {
            // A bare # starts no comment, or a row that starts with a spreadsheet's #N/A would vanish.
            List<String> fields = line.equals("#") || line.startsWith("# ") ? List.of() : fields(line);
            if (fields.stream().allMatch(String::isEmpty) || (width == 0 && start(fields))) {
                return;
            }
            if (fields.size() != width) {
                throw new IllegalArgumentException(
                        "expected " + width + " fields, as on the lines before, not " + fields.size());
            }
            for (int axis = 0; axis < places.length; axis++) {
                coordinates.get(axis).add(Numbers.decimal(fields.get(places[axis])));
            }
        }

        double[][] axes() {
            return coordinates.stream().map(axis -> axis.build().toArray()).toArray(double[][]::new);
        }

        /** Returns whether the fields are a header. */
        private boolean start(List<String> fields) {
            width = fields.size();
            boolean isHeader = fields.stream().allMatch(field -> field.matches("(\\p{L}.*)?"));
            places = isHeader ? named(fields) : IntStream.range(0, width).toArray();
            require(
                    places.length <= AXES.size(),
                    "a point has one to three coordinates, not " + width + "; or name the columns x, y and z");
            coordinates =
                    Stream.generate(DoubleStream::builder).limit(places.length).toList();
            return isHeader;
        }

        private static int[] named(List<String> header) {
            List<String> names =
                    header.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
            List<String> axes = names.stream().filter(AXES::contains).sorted().toList();
            require(
                    !axes.isEmpty() && Collections.indexOfSubList(AXES, axes) == 0,
                    "expected a point, or a header that names x, y and z; start any other line with '# '");
            return axes.stream().mapToInt(names::indexOf).toArray();
        }

        private static List<String> fields(String line) {
            Pattern separator = SEPARATORS.stream()
                    .filter(candidate -> candidate.matcher(line).find())
                    .findFirst()
                    .orElse(SEPARATORS.getFirst());
            return Stream.of(separator.split(line, -1))
                    .map(field -> field.replace("\"", "").strip())
                    .toList();
        }
    }
}
