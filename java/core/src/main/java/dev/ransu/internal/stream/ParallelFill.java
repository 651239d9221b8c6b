package dev.ransu.internal.stream;

import dev.ransu.Threads;
import dev.ransu.internal.Workers;
import dev.ransu.internal.bits.Format;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Shares a fill among threads. Every draw takes the same number of units, so each worker can skip its own copy of the
 * stream to the start of its part.
 */
public final class ParallelFill {
    /** Less work than this is not worth waking a thread for. */
    private static final long MIN_PART_VALUES = 1 << 16;
    /** Workers check for an interrupt each time they have written about this many values. */
    private static final int STEP_VALUES = 1 << 18;

    /** Writes draws {@code at} to {@code at + count} of the whole fill, from a stream positioned at draw {@code at}. */
    @FunctionalInterface
    public interface Writer {
        void write(BitStream stream, long at, int count);
    }

    private ParallelFill() {}

    /** Makes {@code draws} draws of {@code perDraw} values each. The stream moves only if all of them succeed. */
    public static void run(BitStream stream, Threads threads, Format format, int perDraw, long draws, Writer writer) {
        long minPart = Math.max(MIN_PART_VALUES, 2 * stream.engine.jumpCost());
        long parts = Math.clamp(draws / Math.ceilDiv(minPart, perDraw), 1, threads.count());
        long partDraws = draws / parts;
        int step = Math.ceilDiv(STEP_VALUES, perDraw);
        Position start = stream.position();
        AtomicReference<BitStream> last = new AtomicReference<>(stream);
        Workers.run(threads, parts, (part, workers) -> {
            BitStream own = BitStream.at(start, stream.kernels, stream.backend());
            own.skipDraws(format, perDraw, part * partDraws);
            long end = part == parts - 1 ? draws : (part + 1) * partDraws;
            for (long at = part * partDraws; at < end; at += step) {
                workers.stopIfCancelled();
                writer.write(own, at, (int) Math.min(step, end - at));
            }
            if (part == parts - 1) {
                last.set(own);
            }
        });
        stream.moveTo(last.get());
    }
}
