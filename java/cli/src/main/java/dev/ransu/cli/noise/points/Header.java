package dev.ransu.cli.noise.points;

import static dev.ransu.cli.noise.points.BadLine.quote;
import static dev.ransu.cli.noise.points.TextRow.withoutEmptyEnd;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A row read as the names of columns. It may turn out to be a title, a comment or a point instead. */
final class Header {
    static final List<String> AXES = List.of("x", "y", "z");
    static final String ADVICE = "add a header that names the columns x, y and z";

    private static final String UNIT = "(?:[ck]?m|mm|px|ft|deg|met(?:er|re)s|feet|pixels)";
    private static final String POSITION = "(?:pos|position|coords?|coordinates?|point)";

    /** An axis with its unit or a word for position: {@code z (m)}, {@code z_km}, {@code pos.z}. */
    private static final Pattern DECORATED = Pattern.compile("(?:" + POSITION + "[ _.-]?)?(?<axis>[xyz])(?:[ _.-]?"
            + POSITION + ")?(?: ?[(\\[].*[)\\]]|(?: in |[ _./-]+)" + UNIT + "\\.?)?");

    /** Where the words of a name part: {@code z_score}, {@code z2}, {@code centreZ}. */
    private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

    private static final Pattern INDEX = Pattern.compile("id|idx|index|row|no\\.?|#", Pattern.CASE_INSENSITIVE);

    private static final Pattern PROSE = Pattern.compile("and|or|by|of|in|is|the|to|then|vs\\.?");

    /** What comes before the names in a comment, such as {@code # columns:}. */
    private static final Pattern COMMENT_START = Pattern.compile("^\\s*#++ *+(?:[\\p{L} ]*+: *+)?");

    private final TextRow row;
    private final Delimiter delimiter;
    private final List<String> names = new ArrayList<>();

    Header(TextRow row) {
        this.row = row;
        // "#,x,y" and "#<tab>x<tab>y" name an index column; "# x,y" and "#x,y" do not.
        boolean isMarked = row.text().matches("(?s)\\s*#(?![,;\t]).*");
        TextRow bare = isMarked
                ? new TextRow(row.line(), COMMENT_START.matcher(row.text()).replaceFirst(""))
                : row;
        delimiter = Delimiter.of(bare);
        for (String field : delimiter.split(bare)) {
            boolean isUnit = delimiter == Delimiter.SPACE && !names.isEmpty() && field.matches("[(\\[].*");
            names.add(isUnit ? names.removeLast() + " " + field : field);
        }
    }

    /** The header that a comment holds, as NumPy writes it, or null if the comment is no more than that. */
    static @Nullable Header inComment(TextRow comment, TextRow first) {
        Header header;
        try {
            header = new Header(comment);
        } catch (BadLine notFields) {
            return null;
        }
        List<String> fields = first.fields();
        if (!header.fits(fields)) {
            return null;
        }
        boolean startsWithIndex = fields.size() > 1
                && INDEX.matcher(header.names.getFirst()).matches()
                && Coordinates.isNumber(fields.getFirst());
        if (!header.namesAxes()) {
            if (startsWithIndex || (header.delimiter != Delimiter.SPACE && header.lookalike("x") > 0)) {
                throw comment.bad("the column " + quote(header.names.getFirst()) + " may not be x; " + ADVICE);
            }
            return null;
        }
        if (header.axes().length == 1 && fields.size() > (startsWithIndex ? 2 : 1)) {
            throw comment.bad("this may be a comment, or a header that names x alone; remove the line, or its #");
        }
        return header;
    }

    /** Whether these could be the names of such fields, and not words about them. */
    private boolean fits(List<String> fields) {
        if (names.isEmpty() || names.stream().anyMatch(PROSE.asMatchPredicate())) {
            return false;
        }
        if (names.size() == fields.size()
                || withoutEmptyEnd(names).size() == withoutEmptyEnd(fields).size()) {
            return true;
        }
        return delimiter != Delimiter.SPACE
                && !columnsOf("x").isEmpty()
                && !columnsOf("y").isEmpty()
                && AXES.stream().flatMap(axis -> columnsOf(axis).stream()).allMatch(column -> column < fields.size());
    }

    TextRow row() {
        return row;
    }

    Delimiter delimiter() {
        return delimiter;
    }

    List<String> names() {
        return names;
    }

    /** Whether it names any axis, and is not a point with a label such as "X". */
    boolean namesAxes() {
        long axes = AXES.stream().filter(axis -> !columnsOf(axis).isEmpty()).count();
        return axes > 1 || (axes == 1 && names.stream().noneMatch(Coordinates::isNumber));
    }

    /** The column of each axis, x first. */
    int[] axes() {
        var axes = IntStream.builder();
        boolean ended = false;
        for (String axis : AXES) {
            List<Integer> columns = columnsOf(axis);
            if (columns.size() > 1) {
                throw row.bad("both " + quote(names.get(columns.get(0))) + " and " + quote(names.get(columns.get(1)))
                        + " name the axis " + axis + "; rename one");
            }
            if (columns.isEmpty()) {
                if (!ended && lookalike(axis) >= 0) {
                    throw row.bad("the column " + quote(names.get(lookalike(axis))) + " may or may not be the axis "
                            + axis + "; call it " + axis + ", or a name without the word " + axis);
                }
                ended = true;
            } else if (ended) {
                throw row.bad("a header must name x, or x and y, or x, y and z");
            } else {
                axes.add(columns.getFirst());
            }
        }
        return axes.build().toArray();
    }

    /** The columns that name the axis. A bare name hides those like {@code x (error)}. */
    private List<Integer> columnsOf(String axis) {
        var bare = new ArrayList<Integer>();
        var decorated = new ArrayList<Integer>();
        for (int column = 0; column < names.size(); column++) {
            String name = names.get(column).toLowerCase(Locale.ROOT);
            var parts = DECORATED.matcher(name);
            if (parts.matches() && parts.group("axis").equals(axis)) {
                (name.equals(axis) ? bare : decorated).add(column);
            }
        }
        return bare.isEmpty() ? decorated : bare;
    }

    /** The first column whose name has the axis among its words, or -1. */
    private int lookalike(String axis) {
        return IntStream.range(0, names.size())
                .filter(column -> WORD_BREAK.splitAsStream(names.get(column)).anyMatch(axis::equalsIgnoreCase))
                .findFirst()
                .orElse(-1);
    }
}
