package dev.ransu.internal.sobol.ffm;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.backend.NativeLibrary;
import dev.ransu.internal.sobol.ColumnKernel;
import dev.ransu.internal.sobol.DirectionNumbers;
import dev.ransu.internal.sobol.Scramble;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Objects;

/** One scrambled coordinate, in C. */
public final class NativeColumnKernel implements ColumnKernel {
    /** After the instruction set: direction numbers, the scramble's state, first point, out, offset in bytes, count. */
    private static final MethodHandle COLUMN = NativeLibrary.downcall(
            "ransu_jar_sobol_column",
            FunctionDescriptor.ofVoid(ADDRESS, JAVA_LONG, JAVA_LONG, ADDRESS, JAVA_LONG, JAVA_LONG));

    @Override
    public void fill(long key, int dimension, long firstPoint, double[] out, int offset, int count) {
        Objects.checkFromIndexSize(offset, count, out.length);
        MemorySegment directions = MemorySegment.ofArray(DirectionNumbers.of(dimension));
        MemorySegment target = MemorySegment.ofArray(out);
        try {
            COLUMN.invokeExact(
                    directions, Scramble.state(key, dimension), firstPoint, target, 8L * offset, (long) count);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }
}
