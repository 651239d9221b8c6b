package dev.ransu.internal.noise.fastnoise.ffm;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.noise.fastnoise.DomainWarp;
import dev.ransu.internal.noise.fastnoise.FloatPoints;
import dev.ransu.internal.noise.fastnoise.WarpKernel;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** Applies a warp with all its octaves in C. */
public final class NativeWarpKernel implements WarpKernel {
    /** After the instruction set: warp, tables, x, y, z and count. */
    private static final MethodHandle MOVE = NativeLibrary.downcall(
            "ransu_jar_fastnoise_warp",
            FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS, JAVA_LONG));

    private final MemorySegment struct;
    private final MemorySegment tables;

    public NativeWarpKernel(DomainWarp warp, int dimensions) {
        struct = Structs.of(warp, dimensions);
        tables = Structs.tables(dimensions);
    }

    @Override
    public boolean move(FloatPoints points, int count) {
        MemorySegment x = MemorySegment.ofArray(points.x);
        MemorySegment y = MemorySegment.ofArray(points.y);
        MemorySegment z = MemorySegment.ofArray(points.z);
        try {
            return (int) MOVE.invokeExact(struct, tables, x, y, z, (long) count) != 0;
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
