package dev.ransu.cli.generate;

import dev.ransu.cli.io.Sink;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes values one to a line. Making the digits costs far more than drawing, so the threads share it. */
final class TextWriter {
    private static final int PAGE_VALUES = 1 << 14;
    private static final int MAX_PAGES = 16;
    private static final int MAX_LINE_BYTES = "-2.2250738585072014E-308\n".length();

    private final ValueType type;
    private final List<Page> pages;

    TextWriter(ValueType type, int threads) {
        this.type = type;
        this.pages =
                Stream.generate(Page::new).limit(Math.min(threads, MAX_PAGES)).toList();
    }

    void write(MemorySegment block, Sink sink) throws IOException {
        long count = block.byteSize() / type.bytes();
        for (long start = 0; start < count; start += (long) pages.size() * PAGE_VALUES) {
            long first = start;
            IntStream indices = IntStream.range(0, pages.size());
            (pages.size() > 1 ? indices.parallel() : indices).forEach(i -> {
                long from = first + (long) i * PAGE_VALUES;
                pages.get(i).print(type, block, from, Math.min(count, from + PAGE_VALUES));
            });
            for (Page page : pages) {
                sink.write(page.bytes);
            }
        }
    }

    /** Reused, since a heap that sees garbage at this rate grows by hundreds of megabytes. */
    private static final class Page {
        private final StringBuilder text = new StringBuilder();
        private final ByteBuffer bytes = ByteBuffer.allocate(PAGE_VALUES * MAX_LINE_BYTES);

        void print(ValueType type, MemorySegment block, long from, long to) {
            text.setLength(0);
            for (long i = from; i < to; i++) {
                type.append(text, block, i).append('\n');
            }
            byte[] ascii = bytes.array();
            for (int i = 0; i < text.length(); i++) {
                ascii[i] = (byte) text.charAt(i);
            }
            bytes.limit(text.length()).position(0);
        }
    }
}
