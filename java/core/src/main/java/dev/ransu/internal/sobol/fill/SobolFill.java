package dev.ransu.internal.sobol.fill;

import dev.ransu.Backend;
import dev.ransu.Threads;
import dev.ransu.internal.Workers;
import dev.ransu.internal.memory.MappedFiles;
import dev.ransu.internal.memory.Segments;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.sobol.PointKernel;
import dev.ransu.internal.sobol.SobolSequence;
import dev.ransu.internal.sobol.ffm.NativePointKernel;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes whole points end to end: checks the arguments, shares the points among threads, and feeds the kernel in blocks.
 * Where {@code threads} is null, the calling thread does it all.
 */
public final class SobolFill {
    /** About what the definition takes. */
    private static final long NANOS_PER_VALUE = 1;

    /** Keeps a downcall, which holds up garbage collection, to tens of microseconds. */
    private static final int BLOCK_VALUES = 1 << 16;

    /** A block's first point costs several of the others, so even a block of very long points has this many. */
    private static final int FEWEST_POINTS = 16;

    /** The values of the array through which a segment is copied, unless one point has more. */
    private static final int COPIED_VALUES = 1 << 12;

    /** The blocks that a worker claims at a time. Fewer are not worth waking a thread for. */
    private static final int PART_BLOCKS = 8;

    private final SobolKernels kernels;
    private final int dimensions;
    private final int blockPoints;

    public SobolFill(SobolSequence sequence) {
        kernels = new SobolKernels(sequence);
        dimensions = sequence.dimensions();
        blockPoints = Math.max(FEWEST_POINTS, BLOCK_VALUES / dimensions);
    }

    /** See {@link dev.ransu.internal.Leaf#runsOn}. */
    public Backend runsOn(Backend chosen) {
        return kernels.runsOn(chosen);
    }

    public void fill(
            @Nullable Backend backend,
            long firstPoint,
            double[] out,
            int offset,
            int length,
            @Nullable Threads threads) {
        Objects.checkFromIndexSize(offset, length, out.length);
        int points = (int) checkPoints(firstPoint, length);
        if (threads == null) {
            toArray(backend, firstPoint, out, offset, points);
        } else {
            Workers.runInRanges(
                    threads,
                    points,
                    PART_BLOCKS * blockPoints,
                    (done, count) -> toArray(backend, firstPoint + done, out, offset + (int) done * dimensions, count));
        }
    }

    public void fill(
            @Nullable Backend backend,
            long firstPoint,
            MemorySegment out,
            ValueLayout.OfDouble layout,
            @Nullable Threads threads) {
        long points = checkPoints(firstPoint, Segments.checkWritable(out, layout));
        MappedFiles.checkEnd(out);
        if (threads == null) {
            toSegment(backend, firstPoint, out, layout, 0, points);
        } else {
            Segments.checkShared(out);
            Workers.runInRanges(
                    threads,
                    points,
                    PART_BLOCKS * blockPoints,
                    (done, count) -> toSegment(backend, firstPoint, out, layout, done, done + count));
        }
    }

    /** Returns the number of points that so many values make. */
    private long checkPoints(long firstPoint, long values) {
        long points = values / dimensions;
        if (points * dimensions != values) {
            throw new IllegalArgumentException(
                    values + " values are not a whole number of points of " + dimensions + " dimensions");
        }
        if (firstPoint < 0) {
            throw new IllegalArgumentException("the first point must not be negative, but is " + firstPoint);
        }
        if (firstPoint > SobolSequence.LENGTH - points) {
            throw new IllegalArgumentException("the last Sobol point is 2^52 - 1, and a fill of " + points
                    + " from point " + firstPoint + " would pass it");
        }
        return points;
    }

    private void toArray(@Nullable Backend backend, long firstPoint, double[] out, int offset, int points) {
        for (int done = 0; done < points; ) {
            int count = Math.min(blockPoints, points - done);
            kernelFor(backend, count).fill(firstPoint + done, out, offset + done * dimensions, count);
            done += count;
        }
    }

    /** Writes the segment's points from index {@code from} up to {@code end}. C works in place where it safely can. */
    private void toSegment(
            @Nullable Backend backend, long firstPoint, MemorySegment out, ValueLayout layout, long from, long end) {
        for (long done = from; done < end; done += blockPoints) {
            int count = (int) Math.min(blockPoints, end - done);
            PointKernel kernel = kernelFor(backend, count);
            if (Segments.suitsC(out, layout) && kernel instanceof NativePointKernel direct) {
                direct.fill(firstPoint + done, out, bytesOf(done), count);
            } else {
                throughArray(kernel, firstPoint + done, out, Segments.unaligned(layout), bytesOf(done), count);
            }
        }
    }

    private void throughArray(
            PointKernel kernel, long firstPoint, MemorySegment out, ValueLayout unaligned, long offset, int points) {
        int most = Math.max(1, COPIED_VALUES / dimensions);
        try (WorkArea work = WorkArea.open()) {
            double[] block = work.doubles(most * dimensions);
            for (int done = 0; done < points; done += most) {
                int count = Math.min(most, points - done);
                kernel.fill(firstPoint + done, block, 0, count);
                MappedFiles.write(block, 0, out, unaligned, offset + bytesOf(done), count * dimensions);
            }
        }
    }

    private PointKernel kernelFor(@Nullable Backend backend, int points) {
        return kernels.kernelFor(backend, NANOS_PER_VALUE * points * dimensions);
    }

    private long bytesOf(long points) {
        return points * dimensions * Double.BYTES;
    }
}
