package dev.ransu.cli.generate;

import dev.ransu.cli.io.Sink;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes values as lines of text. Making the digits costs far more than drawing, so the threads share it. */
final class TextWriter {
    private static final int PAGE_VALUES = 1 << 14;
    private static final int MAX_PAGES = 16;
    private static final int MAX_VALUE_BYTES = "-2.2250738585072014E-308\n".length();

    /** How many values go on a line, and what stands between them. */
    record Lines(int values, char delimiter) {
        static final Lines OF_ONE_VALUE = new Lines(1, ' ');
    }

    private final ValueType type;
    private final Lines lines;
    private final List<Page> pages;

    TextWriter(ValueType type, Lines lines, int threads) {
        this.type = type;
        this.lines = lines;
        this.pages =
                Stream.generate(Page::new).limit(Math.min(threads, MAX_PAGES)).toList();
    }

    /** The block holds whole lines. */
    void write(MemorySegment block, Sink sink) throws IOException {
        long count = block.byteSize() / type.bytes();
        for (long start = 0; start < count; start += (long) pages.size() * PAGE_VALUES) {
            long first = start;
            IntStream indices = IntStream.range(0, pages.size());
            (pages.size() > 1 ? indices.parallel() : indices).forEach(i -> {
                long from = first + (long) i * PAGE_VALUES;
                pages.get(i).print(type, lines, block, from, Math.min(count, from + PAGE_VALUES));
            });
            for (Page page : pages) {
                sink.write(page.bytes);
            }
        }
    }

    /** Reused, since a heap that sees garbage at this rate grows by hundreds of megabytes. */
    private static final class Page {
        private final StringBuilder text = new StringBuilder();
        private final ByteBuffer bytes = ByteBuffer.allocate(PAGE_VALUES * MAX_VALUE_BYTES);

        void print(ValueType type, Lines lines, MemorySegment block, long from, long to) {
            text.setLength(0);
            int column = (int) (from % lines.values());
            for (long i = from; i < to; i++) {
                column = column + 1 == lines.values() ? 0 : column + 1;
                type.append(text, block, i).append(column == 0 ? '\n' : lines.delimiter());
            }
            byte[] ascii = bytes.array();
            for (int i = 0; i < text.length(); i++) {
                ascii[i] = (byte) text.charAt(i);
            }
            bytes.limit(text.length()).position(0);
        }
    }
}
