package dev.ransu.internal.noise.ffm;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.memory.WorkArea;
import dev.ransu.internal.noise.CoordinateBlock;
import dev.ransu.internal.noise.FractalSum;
import dev.ransu.internal.noise.NoiseKernel;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * Computes a fractal sum in C, with one downcall for each octave. The octaves' structs are built once, with the kernel.
 */
public final class NativeNoiseKernel implements NoiseKernel {
    /** After the instruction set: octave, dimensions, x, y, z, count and out. */
    private static final MethodHandle POINTS = NativeLibrary.downcall(
            "ransu_noise_points",
            FunctionDescriptor.ofVoid(ADDRESS, JAVA_INT, ADDRESS, ADDRESS, ADDRESS, JAVA_LONG, ADDRESS));

    /** After the instruction set: octave, dimensions, x, width, y, height, z, depth, out, stride and workspace. */
    private static final MethodHandle GRID = NativeLibrary.downcall(
            "ransu_noise_grid",
            FunctionDescriptor.ofVoid(
                    ADDRESS, JAVA_INT, ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG,
                    ADDRESS));

    /** The size of {@code ransu_noise_workspace}. */
    private static final int WORKSPACE_BYTES = 32 * 1024;

    private static final WorkArea.Kind<MemorySegment> WORKSPACE =
            new WorkArea.Kind<>(() -> MemorySegment.ofArray(new byte[WORKSPACE_BYTES]));

    private final MemorySegment[] octaves;

    public NativeNoiseKernel(FractalSum sum) {
        octaves = new MemorySegment[sum.octaveCount()];
        for (int i = 0; i < octaves.length; i++) {
            octaves[i] = OctaveStruct.of(sum.octave(i));
        }
    }

    /**
     * C2 removes the allocation of an array's segment only if it is made and passed to C in one compiled method. Small
     * fills notice the difference, so this method makes its own downcalls and does not share those for segments.
     */
    @Override
    public void evaluate(CoordinateBlock block, float[] out, int offset, int stride) {
        MemorySegment x = MemorySegment.ofArray(block.coordinates(0));
        MemorySegment y = MemorySegment.ofArray(block.coordinates(1));
        MemorySegment z = MemorySegment.ofArray(block.coordinates(2));
        MemorySegment target = MemorySegment.ofArray(out).asSlice((long) offset * Float.BYTES);
        int dimensions = block.dimensions();
        long width = block.width();
        try {
            if (!block.isGrid()) {
                for (MemorySegment octave : octaves) {
                    POINTS.invokeExact(octave, dimensions, x, y, z, width, target);
                }
                return;
            }
            long height = block.height();
            long depth = block.depth();
            try (WorkArea work = WorkArea.open()) {
                MemorySegment workspace = work.borrow(WORKSPACE);
                for (MemorySegment octave : octaves) {
                    GRID.invokeExact(
                            octave, dimensions, x, width, y, height, z, depth, target, (long) stride, workspace);
                }
            }
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    /**
     * Writes a block to a segment that has been checked and is not a mapped file. The offset and stride count floats.
     */
    public void evaluate(CoordinateBlock block, MemorySegment out, long offset, long stride) {
        MemorySegment x = MemorySegment.ofArray(block.coordinates(0));
        MemorySegment y = MemorySegment.ofArray(block.coordinates(1));
        MemorySegment z = MemorySegment.ofArray(block.coordinates(2));
        MemorySegment target = out.asSlice(offset * Float.BYTES);
        long width = block.width();
        long height = block.height();
        long depth = block.depth();
        try (WorkArea work = WorkArea.open()) {
            MemorySegment workspace = work.borrow(WORKSPACE);
            for (MemorySegment octave : octaves) {
                if (block.isGrid()) {
                    GRID.invokeExact(
                            octave, block.dimensions(), x, width, y, height, z, depth, target, stride, workspace);
                } else {
                    POINTS.invokeExact(octave, block.dimensions(), x, y, z, width, target);
                }
            }
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    /**
     * Writes {@code count} points to such a segment. C reads their coordinates in place, from index {@code first} on.
     *
     * @param axes one segment of doubles for each dimension
     */
    public void evaluate(MemorySegment[] axes, int first, long count, MemorySegment out, long offset) {
        int dimensions = axes.length;
        long skipped = (long) first * Double.BYTES;
        // C does not read the axes beyond the last, so any segment can stand in for them.
        MemorySegment x = axes[0].asSlice(skipped);
        MemorySegment y = axes[Math.min(1, dimensions - 1)].asSlice(skipped);
        MemorySegment z = axes[dimensions - 1].asSlice(skipped);
        MemorySegment target = out.asSlice(offset * Float.BYTES);
        try {
            for (MemorySegment octave : octaves) {
                POINTS.invokeExact(octave, dimensions, x, y, z, count, target);
            }
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
