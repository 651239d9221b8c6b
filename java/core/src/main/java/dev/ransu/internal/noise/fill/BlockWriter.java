package dev.ransu.internal.noise.fill;

import dev.ransu.Backend;
import dev.ransu.internal.memory.MappedFiles;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.ffm.NativeNoiseKernel;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates a range of a domain's blocks on the calling thread, and writes them to an output that has been checked.
 * Each range runs from block {@code from}, inclusive, to block {@code to}, exclusive.
 */
final class BlockWriter {
    /** When C reads points in place: enough blocks to amortize a downcall, and few enough to stay in cache. */
    private static final int BLOCKS_PER_DOWNCALL = 8;

    private BlockWriter() {}

    static void write(
            FieldEvaluator noise,
            @Nullable Backend backend,
            DomainBlocks domain,
            long from,
            long to,
            float[] out,
            int offset) {
        NativeNoiseKernel direct = noise.directKernel(backend, domain);
        if (direct != null
                && domain instanceof PointBlocks points
                && !noise.field().tiles()) {
            writePoints(direct, points, from, to, MemorySegment.ofArray(out), offset);
            return;
        }
        try (WorkArea work = WorkArea.open()) {
            CoordinateBlock block = CoordinateBlock.borrow(work);
            for (long index = from; index < to; index++) {
                int first = (int) domain.load(index, block);
                noise.evaluate(backend, block, out, offset + first, domain.stride);
            }
        }
    }

    static void write(
            FieldEvaluator noise,
            @Nullable Backend backend,
            DomainBlocks domain,
            long from,
            long to,
            MemorySegment out) {
        NativeNoiseKernel direct = noise.directKernel(backend, domain);
        if (direct == null || out.isMapped()) {
            writeThroughArray(noise, backend, domain, from, to, out);
        } else if (domain instanceof PointBlocks points && !noise.field().tiles()) {
            writePoints(direct, points, from, to, out, 0);
        } else {
            try (WorkArea work = WorkArea.open()) {
                CoordinateBlock block = CoordinateBlock.borrow(work);
                for (long index = from; index < to; index++) {
                    long first = domain.load(index, block);
                    noise.wrap(block);
                    direct.evaluate(block, out, first, domain.stride);
                }
            }
        }
    }

    /** Points that need no wrapping are not copied: C reads the caller's arrays. */
    private static void writePoints(
            NativeNoiseKernel kernel, PointBlocks points, long from, long to, MemorySegment out, long offset) {
        for (long index = from; index < to; index += BLOCKS_PER_DOWNCALL) {
            int first = points.start(index);
            int count = points.start(Math.min(index + BLOCKS_PER_DOWNCALL, to)) - first;
            kernel.evaluate(points.segments, first, count, out, offset + first);
        }
    }

    /** Java kernels write only to arrays, and C must not touch a mapped file. */
    private static void writeThroughArray(
            FieldEvaluator noise,
            @Nullable Backend backend,
            DomainBlocks domain,
            long from,
            long to,
            MemorySegment out) {
        try (WorkArea work = WorkArea.open()) {
            CoordinateBlock block = CoordinateBlock.borrow(work);
            float[] values = work.floats((int) Math.min(domain.size(), CoordinateBlock.MAX_SIZE));
            for (long index = from; index < to; index++) {
                long first = domain.load(index, block);
                noise.evaluate(backend, block, values, 0, block.width());
                // Rows that are contiguous in the output take one copy.
                int length = domain.stride == block.width() ? block.size() : block.width();
                for (int done = 0, row = 0; done < block.size(); done += length, row++) {
                    long at = (first + (long) row * domain.stride) * Float.BYTES;
                    MappedFiles.write(values, done, out, ValueLayout.JAVA_FLOAT_UNALIGNED, at, length);
                }
            }
        }
    }
}
