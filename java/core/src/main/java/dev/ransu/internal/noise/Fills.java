package dev.ransu.internal.noise;

import dev.ransu.Backend;
import dev.ransu.Threads;
import dev.ransu.internal.Workers;
import dev.ransu.internal.memory.MappedFiles;
import dev.ransu.internal.memory.Segments;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;

/** Checks a fill before anything is written, and then runs its blocks. */
public final class Fills {
    /** About as many points as make it worth waking a worker. */
    private static final long PART_SIZE = 1 << 15;

    /** Fewer points are done sooner one by one than in a vector. */
    private static final int FEWEST_FOR_VECTORS = 3;

    private interface Part {
        void fill(long fromBlock, long toBlock);
    }

    private Fills() {}

    public static void fill(Field field, Backend backend, Layout layout, float[] out, int offset) {
        check(field, layout, out, offset);
        renderer(backend, layout).fill(field, layout, 0, layout.blocks(), out, offset);
    }

    public static void fill(Field field, Backend backend, Layout layout, float[] out, int offset, Threads threads) {
        check(field, layout, out, offset);
        inParallel(layout, threads, (from, to) -> renderer(backend, layout).fill(field, layout, from, to, out, offset));
    }

    public static void fill(Field field, Backend backend, Layout layout, MemorySegment out) {
        check(field, layout, out);
        renderer(backend, layout).fill(field, layout, 0, layout.blocks(), out);
    }

    public static void fill(Field field, Backend backend, Layout layout, MemorySegment out, Threads threads) {
        check(field, layout, out);
        Segments.checkShared(out);
        inParallel(layout, threads, (from, to) -> renderer(backend, layout).fill(field, layout, from, to, out));
    }

    private static void check(Field field, Layout layout, float[] out, int offset) {
        Objects.checkFromToIndex(offset, out.length, out.length);
        check(field, layout, out.length - offset);
    }

    private static void check(Field field, Layout layout, MemorySegment out) {
        check(field, layout, Segments.checkWritable(out, ValueLayout.JAVA_FLOAT));
        MappedFiles.checkEnd(out, layout.size() * Float.BYTES);
    }

    private static void check(Field field, Layout layout, long room) {
        if (room < layout.size()) {
            throw new IndexOutOfBoundsException(
                    "there are " + layout.size() + " points, and the output has room for only " + room);
        }
        layout.check(field);
    }

    private static Renderer renderer(Backend backend, Layout layout) {
        return Renderer.ofThisThread(layout.size() < FEWEST_FOR_VECTORS ? Backend.SCALAR : backend);
    }

    private static void inParallel(Layout layout, Threads threads, Part part) {
        long blocks = layout.blocks();
        long each = blocks == 0 ? 1 : Math.ceilDiv(PART_SIZE, layout.size() / blocks);
        Workers.run(
                threads,
                Math.ceilDiv(blocks, each),
                (index, _) -> part.fill(index * each, Math.min(blocks, (index + 1) * each)));
    }
}
