package dev.ransu.cli.generate;

import dev.ransu.Threads;
import dev.ransu.cli.io.Npy;
import dev.ransu.cli.io.Progress;
import dev.ransu.cli.io.Sink;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.function.BiConsumer;

/** Streams {@code count} values through one reused block, so that memory does not depend on the count. */
record ValueStreamer(DrawShape draws, long count, ValueFormat format, TextWriter.Lines lines, int threads) {
    /** The count that means "write until the reader closes the pipe". */
    static final long ENDLESS = -1;

    /** The block size for one thread: small enough to stay in the L2 cache between the fill and the write. */
    private static final long BLOCK_BYTES = 256 << 10;

    /** The block size for several threads: large enough to outweigh the cost of each thread's skip-ahead. */
    private static final long SHARED_BLOCK_BYTES = 32 << 20;

    private static final int CACHE_LINE = 64;

    enum ValueFormat {
        TEXT,
        RAW,
        NPY
    }

    /** {@code next} fills a block with the whole draws that come next. */
    void run(BiConsumer<MemorySegment, Threads> next, Sink sink, Progress progress) throws IOException {
        ValueType type = draws.type();
        if (format == ValueFormat.NPY) {
            long[] shape =
                    draws.hasRows() ? new long[] {count / draws.dimension(), draws.dimension()} : new long[] {count};
            sink.write(Npy.header(type.npyName(), shape));
        }
        TextWriter text = format == ValueFormat.TEXT ? new TextWriter(type, lines, threads) : null;
        Threads workers = Threads.of(threads);
        long blockValues = blockValues();
        try (Arena arena = Arena.ofShared()) {
            MemorySegment buffer = arena.allocate(blockValues * type.bytes(), CACHE_LINE);
            for (long done = 0; count == ENDLESS || done < count; ) {
                long values = count == ENDLESS ? blockValues : Math.min(blockValues, count - done);
                MemorySegment block = buffer.asSlice(0, values * type.bytes());
                next.accept(block, workers);
                if (text != null) {
                    text.write(block, sink);
                } else {
                    sink.write(littleEndian(block, type.layout()).asByteBuffer());
                }
                progress.advance(values);
                done += values;
            }
        }
    }

    private long blockValues() {
        long room =
                (threads == 1 ? BLOCK_BYTES : SHARED_BLOCK_BYTES) / draws.type().bytes();
        int dimension = Math.max(1, draws.dimension());
        long wholeDraws = Math.max(1, room / dimension) * dimension;
        return count == ENDLESS ? wholeDraws : Math.min(wholeDraws, count);
    }

    private static MemorySegment littleEndian(MemorySegment block, ValueLayout layout) {
        if (layout.order() != ByteOrder.LITTLE_ENDIAN) {
            ValueLayout swapped = layout.withOrder(ByteOrder.LITTLE_ENDIAN);
            MemorySegment.copy(block, layout, 0, block, swapped, 0, block.byteSize() / layout.byteSize());
        }
        return block;
    }
}
