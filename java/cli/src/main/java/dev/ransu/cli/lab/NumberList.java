package dev.ransu.cli.lab;

import static dev.ransu.cli.option.BadInput.require;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads 32-bit values from a list as people save it: from a program's print, an editor or a spreadsheet. The start of
 * the list shows its layout, and the rest is read a word at a time.
 */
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

    /** More than fit in the largest file, if they are true outputs. */
    private static final int MAX_VALUES = 2_000_000;

    private record NumberedLine(int number, String text) {
        Stream<String> words() {
            return WORD.matcher(text).results().map(MatchResult::group).takeWhile(word -> !word.startsWith("#"));
        }

        List<String> firstWords(int count) {
            return words().limit(count).toList();
        }

        /** The decimal number in a column, or NaN. */
        double decimal(int column) {
            List<String> words = firstWords(column + 1);
            return column < words.size() && DECIMAL.matcher(words.get(column)).matches()
                    ? Double.parseDouble(words.get(column))
                    : Double.NaN;
        }
    }

    private final String text;
    private final boolean bareHex;
    private final IntStream.Builder values = IntStream.builder();
    private int count;
    private boolean hasLargeValue;

    private NumberList(String text) {
        this.text = text;
        this.bareHex = isBareHex(lines(text));
    }

    static int[] parse(String text) {
        require(text.indexOf('\0') < 0, "the file is binary or UTF-16: save the list as UTF-8 text");
        return new NumberList(text).read();
    }

    private int[] read() {
        long header = lines(text)
                .limit(MAX_HEADER_LINES + 1)
                .takeWhile(this::isHeader)
                .count();
        require(
                header <= MAX_HEADER_LINES,
                "the first " + MAX_HEADER_LINES + " lines all hold words: keep only the column of values");
        List<NumberedLine> start = lines(text).skip(header).limit(SAMPLE).toList();
        Stream<NumberedLine> body = lines(text).skip(header);
        IntStream.of(0, 1)
                .filter(column -> holdsRowNumbers(start, column))
                .findFirst()
                .ifPresentOrElse(
                        column -> body.forEach(line -> addRow(line, column, start.getFirst())),
                        () -> body.forEach(line -> line.words().forEach(word -> add(word, line))));
        return values.build().toArray();
    }

    /** The lines that hold a word. */
    private static Stream<NumberedLine> lines(String text) {
        return text.lines()
                .gather(Gatherers.scan(
                        () -> new NumberedLine(0, ""), (last, next) -> new NumberedLine(last.number() + 1, next)))
                .filter(line -> !line.text().isEmpty() && line.words().findAny().isPresent());
    }

    /** The whole file has one base, since one random value in forty has no letter among its hex digits. */
    private static boolean isBareHex(Stream<NumberedLine> lines) {
        List<String> sample = lines.flatMap(line -> line.firstWords(SAMPLE).stream())
                .limit(SAMPLE)
                .toList();
        long lettered = sample.stream()
                .filter(BARE_HEX.asMatchPredicate()
                        .and(DECIMAL.asMatchPredicate().negate()))
                .count();
        return 4 * lettered > sample.size();
    }

    /** A line that is mostly numbers is data, so that a slip in it is reported and not skipped. */
    private boolean isHeader(NumberedLine line) {
        List<String> words = line.firstWords(SAMPLE);
        return 2 * words.stream().filter(this::isNumber).count() <= words.size();
    }

    private boolean isNumber(String word) {
        return PREFIXED_HEX.matcher(word).matches()
                || (bareHex ? BARE_HEX : DECIMAL).matcher(word).matches();
    }

    /** Whether a column mostly counts in ones, which random values never do. */
    private static boolean holdsRowNumbers(List<NumberedLine> lines, int column) {
        long breaks = IntStream.range(1, lines.size())
                .filter(i -> lines.get(i).decimal(column) != lines.get(i - 1).decimal(column) + 1)
                .count();
        return 2 * breaks < lines.size() - 1;
    }

    private void addRow(NumberedLine line, int numberColumn, NumberedLine first) {
        require(
                line.decimal(numberColumn) == first.decimal(numberColumn) + count,
                "line " + line.number() + ": the row numbers break here, and the outputs must be consecutive");
        List<String> words = line.firstWords(3);
        require(
                words.size() == 2,
                "line " + line.number()
                        + ": expected a row number and one value, with no other column and no separators between thousands");
        add(words.get(1 - numberColumn), line);
    }

    private void add(String word, NumberedLine line) {
        int value = value(word, line);
        values.add(value);
        count++;
        hasLargeValue |= Math.abs((long) value) > 999;
        require(
                hasLargeValue || count < SAMPLE,
                "the values do not fit: none of the first " + SAMPLE + " has over three digits. Give whole 32-bit"
                        + " outputs, with no separators between thousands");
        require(count <= MAX_VALUES, "the list is too long: the limit is " + MAX_VALUES + " values");
    }

    private int value(String word, NumberedLine line) {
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

    private static IllegalArgumentException refusal(String word, NumberedLine line, String reason) {
        String shown = word.length() > MAX_QUOTED ? word.substring(0, MAX_QUOTED) + "..." : word;
        return new IllegalArgumentException("line " + line.number() + ": '" + shown + "' " + reason);
    }
}
