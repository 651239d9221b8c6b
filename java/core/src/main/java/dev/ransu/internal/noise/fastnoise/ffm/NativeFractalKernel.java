package dev.ransu.internal.noise.fastnoise.ffm;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.noise.fastnoise.FloatPoints;
import dev.ransu.internal.noise.fastnoise.FractalKernel;
import dev.ransu.internal.noise.fastnoise.FractalNoise;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** Computes a noise with all its octaves in C. */
public final class NativeFractalKernel implements FractalKernel {
    /** After the instruction set: noise, tables, x, y, z, count, out and to. */
    private static final MethodHandle LIST = NativeLibrary.downcall(
            "ransu_jar_fastnoise_list",
            FunctionDescriptor.of(
                    JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG));

    /** After the instruction set: noise, tables, x, y, z, width, height, depth, out, to and stride. */
    private static final MethodHandle GRID = NativeLibrary.downcall(
            "ransu_jar_fastnoise_grid",
            FunctionDescriptor.of(
                    JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS, JAVA_LONG, JAVA_LONG, JAVA_LONG, ADDRESS,
                    JAVA_LONG, JAVA_LONG));

    private final MemorySegment struct;
    private final MemorySegment tables;

    public NativeFractalKernel(FractalNoise noise, int dimensions) {
        struct = Structs.of(noise, dimensions);
        tables = Structs.tables(dimensions);
    }

    @Override
    public boolean list(FloatPoints points, int count, float[] out, int offset) {
        MemorySegment x = MemorySegment.ofArray(points.x);
        MemorySegment y = MemorySegment.ofArray(points.y);
        MemorySegment z = MemorySegment.ofArray(points.z);
        MemorySegment target = MemorySegment.ofArray(out);
        try {
            return (int) LIST.invokeExact(struct, tables, x, y, z, (long) count, target, (long) offset) != 0;
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    @Override
    public boolean grid(FloatPoints axes, int width, int height, int depth, float[] out, int offset, int stride) {
        MemorySegment x = MemorySegment.ofArray(axes.x);
        MemorySegment y = MemorySegment.ofArray(axes.y);
        MemorySegment z = MemorySegment.ofArray(axes.z);
        MemorySegment target = MemorySegment.ofArray(out);
        long columns = width;
        long rows = height;
        long layers = depth;
        long to = offset;
        try {
            return (int) GRID.invokeExact(struct, tables, x, y, z, columns, rows, layers, target, to, (long) stride)
                    != 0;
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
