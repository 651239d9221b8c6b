package dev.ransu.internal.noise;

import dev.ransu.Backend;
import dev.ransu.internal.memory.MappedFiles;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/**
 * Takes blocks of points through tiling and warping to one backend's kernels. Each thread keeps its own, which makes its
 * larger buffers when it first needs them.
 */
final class Renderer {
    private static final ThreadLocal<Renderer[]> OF_THREAD =
            ThreadLocal.withInitial(() -> new Renderer[Backend.values().length]);
    /** Of points that stay in the caller's arrays: enough to spread a call's cost, and few enough to stay in cache. */
    private static final int BLOCKS_PER_CALL = 8;

    private final Kernels kernels;
    private final WhiteNoise white = new WhiteNoise();
    private final Block block = new Block();
    private float @Nullable [] staging;
    private @Nullable Warper warper;

    private Renderer(Kernels kernels) {
        this.kernels = kernels;
    }

    @SuppressWarnings("EnumOrdinal")
    static Renderer ofThisThread(Backend backend) {
        Renderer[] renderers = OF_THREAD.get();
        if (renderers[backend.ordinal()] == null) {
            renderers[backend.ordinal()] = new Renderer(Kernels.on(backend));
        }
        return renderers[backend.ordinal()];
    }

    Kernels kernels() {
        return kernels;
    }

    /** Fills the blocks from {@code from} to just before {@code to}. */
    void fill(Field field, Layout layout, long from, long to, float[] out, int offset) {
        if (fillsDirectly(field, layout, from, to, MemorySegment.ofArray(out), offset)) {
            return;
        }
        for (long index = from; index < to; index++) {
            render(field, out, offset + (int) layout.load(index, block), layout.stride);
        }
    }

    void fill(Field field, Layout layout, long from, long to, MemorySegment out) {
        if (!out.isMapped() && fillsDirectly(field, layout, from, to, out, 0)) {
            return;
        }
        if (staging == null) {
            staging = new float[Block.MAX_SIZE];
        }
        for (long index = from; index < to; index++) {
            long first = layout.load(index, block);
            render(field, staging, 0, block.width);
            int run = layout.stride == block.width ? block.rows() * block.width : block.width;
            for (int done = 0, row = 0; done < block.rows() * block.width; done += run, row++) {
                long at = (first + (long) row * layout.stride) * Float.BYTES;
                MappedFiles.write(staging, done, out, ValueLayout.JAVA_FLOAT_UNALIGNED, at, run);
            }
        }
    }

    /** C writes straight to the output, and reads points where they are unless they must be wrapped. */
    private boolean fillsDirectly(Field field, Layout layout, long from, long to, MemorySegment out, long offset) {
        if (field.warps.length > 0 || !(kernelsFor(field) instanceof NativeKernels direct)) {
            return false;
        }
        if (layout instanceof PointLayout points && !field.tiles()) {
            for (long index = from; index < to; index += BLOCKS_PER_CALL) {
                int first = points.start(index);
                int count = points.start(Math.min(index + BLOCKS_PER_CALL, to)) - first;
                direct.sum(field, layout.dimensions, points.axes, first, count, out, offset + first);
            }
            return true;
        }
        for (long index = from; index < to; index++) {
            long first = layout.load(index, block);
            wrap(field, block);
            direct.sum(field, block, out, offset + first, layout.stride);
        }
        return true;
    }

    private void render(Field field, float[] out, int offset, int stride) {
        wrap(field, block);
        if (field.warps.length == 0) {
            kernelsFor(field).sum(field, block, out, offset, stride);
            return;
        }
        if (warper == null) {
            warper = new Warper();
        }
        warper.render(field, out, offset, stride);
    }

    private static void wrap(Field field, Block block) {
        for (int axis = 0; axis < block.dimensions; axis++) {
            double[] coordinates = block.coordinates[axis];
            for (int i = 0, count = field.tiles(axis) ? block.count(axis) : 0; i < count; i++) {
                coordinates[i] = field.wrap(axis, coordinates[i]);
            }
        }
    }

    private Kernels kernelsFor(Field field) {
        return field.recipe().kind().hasKernels() ? kernels : white;
    }

    /** Renders the warp's fields over the whole block, where a grid is still a grid, and then the moved points. */
    private final class Warper {
        private final Renderer inner = new Renderer(kernels);
        private final float[][] shifts = new float[3][Block.MAX_SIZE];
        private final Block moved = new Block();

        void render(Field field, float[] out, int offset, int stride) {
            for (int axis = 0; axis < block.dimensions; axis++) {
                inner.block.copy(block);
                inner.render(field.warps[axis], shifts[axis], 0, block.width);
            }
            for (int row = 0, rows; row < block.rows(); row += rows) {
                rows = moved.copyRows(block, row, stride);
                for (int axis = 0; axis < block.dimensions; axis++) {
                    move(moved.coordinates[axis], field.amplitude, shifts[axis], row * block.width, moved.width);
                }
                wrap(field, moved);
                kernelsFor(field).sum(field, moved, out, offset + row * stride, 0);
            }
        }

        private static void move(double[] coordinates, double amplitude, float[] shift, int first, int count) {
            for (int i = 0; i < count; i++) {
                coordinates[i] += amplitude * shift[first + i];
            }
        }
    }
}
