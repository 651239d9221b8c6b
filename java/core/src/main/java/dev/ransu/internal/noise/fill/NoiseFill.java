package dev.ransu.internal.noise.fill;

import dev.ransu.Backend;
import dev.ransu.Threads;
import dev.ransu.internal.Workers;
import dev.ransu.internal.memory.MappedFiles;
import dev.ransu.internal.memory.Segments;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks the arguments of a fill before anything is written, and divides its blocks among threads. */
public final class NoiseFill {
    /** The points in one part of a parallel fill: about as many as make it worth waking a worker. */
    private static final long PART_SIZE = 1 << 15;

    /** The scalar kernel is faster for fewer points than this. */
    private static final int FEWEST_FOR_SIMD = 3;

    private interface BlockRangeTask {
        void run(long fromBlock, long toBlock);
    }

    private NoiseFill() {}

    public static void fill(
            FieldEvaluator noise, @Nullable Backend backend, DomainBlocks domain, float[] out, int offset) {
        check(noise, domain, out, offset);
        BlockWriter.write(noise, backendFor(domain, backend), domain, 0, domain.blockCount(), out, offset);
    }

    public static void fill(
            FieldEvaluator noise,
            @Nullable Backend backend,
            DomainBlocks domain,
            float[] out,
            int offset,
            Threads threads) {
        check(noise, domain, out, offset);
        Backend used = backendFor(domain, backend);
        inParallel(domain, threads, (from, to) -> BlockWriter.write(noise, used, domain, from, to, out, offset));
    }

    public static void fill(FieldEvaluator noise, @Nullable Backend backend, DomainBlocks domain, MemorySegment out) {
        check(noise, domain, out);
        BlockWriter.write(noise, backendFor(domain, backend), domain, 0, domain.blockCount(), out);
    }

    public static void fill(
            FieldEvaluator noise, @Nullable Backend backend, DomainBlocks domain, MemorySegment out, Threads threads) {
        check(noise, domain, out);
        Segments.checkShared(out);
        Backend used = backendFor(domain, backend);
        inParallel(domain, threads, (from, to) -> BlockWriter.write(noise, used, domain, from, to, out));
    }

    private static void check(FieldEvaluator noise, DomainBlocks domain, float[] out, int offset) {
        Objects.checkFromToIndex(offset, out.length, out.length);
        check(noise, domain, out.length - offset);
    }

    private static void check(FieldEvaluator noise, DomainBlocks domain, MemorySegment out) {
        check(noise, domain, Segments.checkWritable(out, ValueLayout.JAVA_FLOAT));
        MappedFiles.checkEnd(out, domain.size() * Float.BYTES);
    }

    private static void check(FieldEvaluator noise, DomainBlocks domain, long capacity) {
        if (capacity < domain.size()) {
            throw new IndexOutOfBoundsException(
                    "there are " + domain.size() + " points, and the output has room for only " + capacity);
        }
        domain.check(noise.field());
    }

    private static @Nullable Backend backendFor(DomainBlocks domain, @Nullable Backend chosen) {
        return domain.size() < FEWEST_FOR_SIMD ? Backend.SCALAR : chosen;
    }

    private static void inParallel(DomainBlocks domain, Threads threads, BlockRangeTask task) {
        long blocks = domain.blockCount();
        long perPart = blocks == 0 ? 1 : Math.ceilDiv(PART_SIZE, domain.size() / blocks);
        Workers.run(
                threads,
                Math.ceilDiv(blocks, perPart),
                (part, _) -> task.run(part * perPart, Math.min(blocks, (part + 1) * perPart)));
    }
}
