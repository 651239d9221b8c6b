package dev.ransu.internal.noise;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.backend.NativeLibrary;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** Calls the C library, once for each octave of a block. */
final class NativeKernels implements Kernels {
    private static final MethodHandle POINTS = NativeLibrary.downcall(
            "ransu_noise_points",
            FunctionDescriptor.ofVoid(ADDRESS, JAVA_INT, ADDRESS, ADDRESS, ADDRESS, JAVA_LONG, ADDRESS));
    private static final MethodHandle GRID = NativeLibrary.downcall(
            "ransu_noise_grid",
            FunctionDescriptor.ofVoid(
                    ADDRESS, JAVA_INT, ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG,
                    ADDRESS));

    /** The size of {@code ransu_noise_workspace}. */
    private static final int WORKSPACE_BYTES = 32 * 1024;

    private final MemorySegment workspace = MemorySegment.ofArray(new byte[WORKSPACE_BYTES]);

    @Override
    public void sum(Field field, Block block, float[] out, int offset, int stride) {
        sum(field, block, MemorySegment.ofArray(out), offset, stride);
    }

    /** The same, straight into a segment that has been checked. */
    void sum(Field field, Block block, MemorySegment out, long offset, long stride) {
        if (!block.isGrid) {
            sum(field, block.dimensions, block.coordinates, 0, block.width, out, offset);
            return;
        }
        MemorySegment x = MemorySegment.ofArray(block.coordinates[0]);
        MemorySegment y = MemorySegment.ofArray(block.coordinates[1]);
        MemorySegment z = MemorySegment.ofArray(block.coordinates[2]);
        MemorySegment first = out.asSlice(offset * Float.BYTES);
        long width = block.width;
        long height = block.height;
        long depth = block.depth;
        try {
            for (long[] struct : field.structs) {
                MemorySegment octave = MemorySegment.ofArray(struct);
                GRID.invokeExact(octave, block.dimensions, x, width, y, height, z, depth, first, stride, workspace);
            }
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    /** The same for {@code count} points that stay in their arrays, from index {@code first} on. */
    void sum(Field field, int dimensions, double[][] axes, int first, long count, MemorySegment out, long offset) {
        long skipped = (long) first * Double.BYTES;
        MemorySegment x = MemorySegment.ofArray(axes[0]).asSlice(skipped);
        MemorySegment y =
                MemorySegment.ofArray(axes[Math.min(1, dimensions - 1)]).asSlice(skipped);
        MemorySegment z = MemorySegment.ofArray(axes[dimensions - 1]).asSlice(skipped);
        MemorySegment target = out.asSlice(offset * Float.BYTES);
        try {
            for (long[] struct : field.structs) {
                POINTS.invokeExact(MemorySegment.ofArray(struct), dimensions, x, y, z, count, target);
            }
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
