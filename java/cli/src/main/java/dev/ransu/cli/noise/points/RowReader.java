package dev.ransu.cli.noise.points;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a file into rows of bounded length, before their delimiter is known. */
final class RowReader {
    private static final int MAX_LENGTH = 1_000_000;

    /** A quote that starts a field, unlike the inch mark of {@code 5" pipe}. */
    private static final Pattern OPENING_QUOTE = Pattern.compile("(?<![^,;\t ])\"");

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader reader;
    private final CharBuffer buffer = CharBuffer.allocate(8192).flip();
    private final StringBuilder text = new StringBuilder();
    private int line;
    private int quotes;
    private boolean afterCarriageReturn;

    RowReader(InputStream in) {
        reader = new InputStreamReader(in, UTF_8);
    }

    /** The next row, or null at the end. It is one line, unless a quoted field spans several. */
    @Nullable
    TextRow next() throws IOException {
        text.setLength(0);
        quotes = 0;
        int first = line + 1;
        if (!appendLine(first)) {
            return null;
        }
        var row = new TextRow(first, text.toString());
        if (quotes % 2 == 0 || row.isComment() || !OPENING_QUOTE.matcher(text).find()) {
            return row;
        }
        while (quotes % 2 != 0) {
            text.append('\n');
            if (!appendLine(first)) {
                throw new BadLine(first, "a quote is never closed");
            }
        }
        return new TextRow(first, text.toString());
    }

    /**
     * Appends the next line to the row, or returns false at the end of the file. {@code BufferedReader.readLine} is not
     * used because it puts no limit on a line's length.
     */
    private boolean appendLine(int firstOfRow) throws IOException {
        line++;
        int start = text.length();
        while (buffer.hasRemaining() || refill()) {
            char next = buffer.get();
            boolean endsCrLf = next == '\n' && afterCarriageReturn;
            afterCarriageReturn = next == '\r';
            if (endsCrLf || next == BYTE_ORDER_MARK) {
                continue;
            }
            if (next == 0) {
                throw new BadLine(line, "this is not UTF-8 text");
            }
            if (text.length() > MAX_LENGTH) {
                throw new BadLine(
                        firstOfRow,
                        (line > firstOfRow ? "a quote is not closed within" : "the line is longer than")
                                + " the limit of " + MAX_LENGTH + " characters");
            }
            if (next == '\n' || next == '\r') {
                return true;
            }
            text.append(next);
            quotes += next == '"' ? 1 : 0;
        }
        return text.length() > start;
    }

    private boolean refill() throws IOException {
        int read = reader.read(buffer.clear());
        buffer.flip();
        return read > 0;
    }
}
