package dev.ransu.cli.lab;

import static dev.ransu.cli.option.Checks.require;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads 32-bit values from a list as people save it: from a program's print, an editor or a spreadsheet. */
final class NumberList {
    private static final Pattern WORD = Pattern.compile("[^\\s\\h,;|`\"'\\[\\](){}\\x{FEFF}]+");
    private static final Pattern PREFIXED_HEX = Pattern.compile("0[xX]\\p{XDigit}{1,16}");
    private static final Pattern BARE_HEX = Pattern.compile("\\p{XDigit}{1,8}");

    /** NumPy's savetxt and pandas write even whole numbers with a point or an exponent. */
    private static final Pattern DECIMAL = Pattern.compile("[-+]?\\d{1,40}(\\.\\d{0,40})?([eE][-+]?\\d{1,3})?");

    private static final BigDecimal LEAST = BigDecimal.valueOf(Integer.MIN_VALUE);
    private static final BigDecimal GREATEST = BigDecimal.valueOf(0xffff_ffffL);
    private static final int MAX_HEADER_LINES = 100;
    private static final int MAX_QUOTED = 40;
    private static final int SAMPLE = 1000;

    private record Line(int number, List<String> words) {
        /** The decimal number in a column, or NaN. */
        double decimal(int column) {
            return column < words.size() && DECIMAL.matcher(words.get(column)).matches()
                    ? Double.parseDouble(words.get(column))
                    : Double.NaN;
        }
    }

    private final boolean bareHex;

    private NumberList(boolean bareHex) {
        this.bareHex = bareHex;
    }

    static int[] parse(String text) {
        require(text.indexOf('\0') < 0, "the file is binary or UTF-16: save the list as UTF-8 text");
        List<Line> lines = split(text);
        NumberList reader = new NumberList(isBareHex(lines));
        List<Line> body = lines.stream().dropWhile(reader::isHeader).toList();
        require(
                lines.size() - body.size() <= MAX_HEADER_LINES,
                "the first " + MAX_HEADER_LINES + " lines all hold words: keep only the column of values");
        int[] values = withoutRowNumbers(body).stream()
                .flatMapToInt(line -> line.words().stream().mapToInt(word -> reader.value(word, line)))
                .toArray();
        require(
                values.length < SAMPLE || Arrays.stream(values).anyMatch(value -> Math.abs((long) value) > 999),
                "the values do not fit: none has over three digits. Give whole 32-bit outputs, with no separators"
                        + " between thousands");
        return values;
    }

    private static List<Line> split(String text) {
        List<Line> lines = new ArrayList<>();
        List<String> texts = text.lines().toList();
        for (int i = 0; i < texts.size(); i++) {
            List<String> words = WORD.matcher(texts.get(i))
                    .results()
                    .map(MatchResult::group)
                    .takeWhile(word -> !word.startsWith("#"))
                    .toList();
            if (!words.isEmpty()) {
                lines.add(new Line(i + 1, words));
            }
        }
        return lines;
    }

    /** The whole file has one base, since one random value in forty has no letter among its hex digits. */
    private static boolean isBareHex(List<Line> lines) {
        List<String> sample = lines.stream()
                .flatMap(line -> line.words().stream())
                .limit(SAMPLE)
                .toList();
        long lettered = sample.stream()
                .filter(BARE_HEX.asMatchPredicate()
                        .and(DECIMAL.asMatchPredicate().negate()))
                .count();
        return 4 * lettered > sample.size();
    }

    /** A line that is mostly numbers is data, so that a slip in it is reported and not skipped. */
    private boolean isHeader(Line line) {
        return 2 * line.words().stream().filter(this::isNumber).count()
                <= line.words().size();
    }

    private boolean isNumber(String word) {
        return PREFIXED_HEX.matcher(word).matches()
                || (bareHex ? BARE_HEX : DECIMAL).matcher(word).matches();
    }

    /** Drops a first or second column that mostly counts in ones, which random values never do. */
    private static List<Line> withoutRowNumbers(List<Line> lines) {
        for (int column : new int[] {0, 1}) {
            int[] breaks = IntStream.range(1, lines.size())
                    .filter(i ->
                            lines.get(i).decimal(column) != lines.get(i - 1).decimal(column) + 1)
                    .toArray();
            if (2 * breaks.length < lines.size() - 1) {
                if (breaks.length > 0) {
                    throw new IllegalArgumentException(
                            "line " + lines.get(breaks[0]).number()
                                    + ": the row numbers break here, and the outputs must be consecutive");
                }
                return lines.stream().map(line -> only(1 - column, line)).toList();
            }
        }
        return lines;
    }

    private static Line only(int column, Line line) {
        require(line.words().size() == 2, "line " + line.number() + ": expected a row number and one value");
        return new Line(line.number(), List.of(line.words().get(column)));
    }

    private int value(String word, Line line) {
        if (!isNumber(word)) {
            throw refusal(word, line, bareHex ? "is not up to eight hex digits, as the others are" : "is not a number");
        }
        BigDecimal value = PREFIXED_HEX.matcher(word).matches()
                ? BigDecimal.valueOf(Long.parseUnsignedLong(word.substring(2), 16))
                : bareHex ? BigDecimal.valueOf(Long.parseLong(word, 16)) : new BigDecimal(word);
        if (value.stripTrailingZeros().scale() > 0) {
            throw refusal(word, line, "does not fit: give the generator's 32-bit outputs, not fractions");
        }
        if (value.compareTo(LEAST) < 0 || value.compareTo(GREATEST) > 0) {
            throw refusal(word, line, "does not fit in 32 bits");
        }
        return value.intValue();
    }

    private static IllegalArgumentException refusal(String word, Line line, String reason) {
        String shown = word.length() > MAX_QUOTED ? word.substring(0, MAX_QUOTED) + "..." : word;
        return new IllegalArgumentException("line " + line.number() + ": '" + shown + "' " + reason);
    }
}
