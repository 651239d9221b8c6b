package dev.ransu.sample;

import dev.ransu.Rng;
import dev.ransu.Threads;
import dev.ransu.internal.access.Streams;
import dev.ransu.internal.memory.MappedFiles;
import dev.ransu.internal.memory.Segments;
import dev.ransu.internal.sample.fill.SamplerFill;
import dev.ransu.internal.stream.BitStream;
import dev.ransu.internal.stream.ParallelFill;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.math.BigInteger;
import java.util.Objects;

/** Checks the arguments of a fill or a skip, and runs it, for samplers of every type. */
final class CheckedFills {
    /** Drawing this many values takes up to a minute or so. */
    private static final BigInteger MAX_DISCARDED = BigInteger.ONE.shiftLeft(36);

    private CheckedFills() {}

    static <A> void array(SamplerFill<A> source, Rng rng, A out, int size, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, size);
        countDraws(source, length);
        source.fill(Streams.of(rng), out, offset, length);
    }

    static <A> void array(SamplerFill<A> source, Rng rng, A out, int size, int offset, int length, Threads threads) {
        Objects.checkFromIndexSize(offset, length, size);
        int dimension = source.variates().dimension();
        share(
                source,
                rng,
                length,
                threads,
                (part, at, count) -> source.fill(part, out, offset + (int) at * dimension, count * dimension));
    }

    static void segment(SamplerFill<?> source, Rng rng, MemorySegment out, ValueLayout layout) {
        long length = Segments.checkWritable(out, layout);
        countDraws(source, length);
        MappedFiles.checkEnd(out);
        BitStream stream = Streams.of(rng);
        if (out.isMapped()) {
            stream.rewindOnFailure(() -> source.fill(stream, out, layout, 0, length));
        } else {
            source.fill(stream, out, layout, 0, length);
        }
    }

    static void segment(SamplerFill<?> source, Rng rng, MemorySegment out, ValueLayout layout, Threads threads) {
        long length = Segments.checkWritable(out, layout);
        Segments.checkShared(out);
        MappedFiles.checkEnd(out);
        long dimension = source.variates().dimension();
        share(
                source,
                rng,
                length,
                threads,
                (part, at, count) -> source.fill(part, out, layout, at * dimension, count * dimension));
    }

    static void skip(SamplerFill<?> source, Rng rng, BigInteger draws) {
        if (draws.signum() < 0) {
            throw new IllegalArgumentException("cannot skip backwards: " + draws);
        }
        BitStream stream = Streams.of(rng);
        if (source.variates().isFixedWidth()) {
            stream.skipDraws(source.variates().rawFormat(), source.variates().rawPerDraw(), draws);
            return;
        }
        BigInteger values = draws.multiply(BigInteger.valueOf(source.variates().dimension()));
        if (values.compareTo(MAX_DISCARDED) > 0) {
            throw new IllegalArgumentException(
                    "this sampler is not fixed-width and skips by drawing, at most 2^36 values, not " + values);
        }
        source.discard(stream, values.longValue());
    }

    /** A sampler that cannot skip runs as a single part, so that failures and interrupts still act as documented. */
    private static void share(
            SamplerFill<?> source, Rng rng, long length, Threads threads, ParallelFill.Writer writer) {
        Objects.requireNonNull(threads, "threads");
        ParallelFill.run(
                Streams.of(rng),
                source.variates().isFixedWidth() ? threads : Threads.of(1),
                source.variates().rawFormat(),
                Math.max(1, source.variates().rawPerDraw()),
                countDraws(source, length),
                writer);
    }

    private static long countDraws(SamplerFill<?> source, long length) {
        int dimension = source.variates().dimension();
        if (dimension == 1 || length == 0) {
            return length;
        }
        if (dimension == 0 || length % dimension != 0) {
            throw new IllegalArgumentException(
                    "a draw has " + dimension + " values, so the length must be a multiple of that, not " + length);
        }
        return length / dimension;
    }
}
