package dev.ransu.internal.backend;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ransu.internal.memory.ArrayType;
import dev.ransu.internal.memory.BlockKernel;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * A C function that {@code native/src/jar.h} declares, bound to its parameters. They all have one signature, so a new one
 * needs no new descriptor. A call holds up garbage collection: keep {@code count} to some tens of thousands.
 *
 * @param <S> the type of the source array
 * @param <T> the type of the target array
 */
public final class NativeKernel<S, T> implements BlockKernel<S, T> {
    /** After the instruction set: in, out, count and the parameters. The result is the number of values written. */
    private static final FunctionDescriptor SIGNATURE =
            FunctionDescriptor.of(JAVA_LONG, ADDRESS, ADDRESS, JAVA_LONG, ADDRESS);

    private static final MethodHandle CALL = NativeLibrary.downcall(SIGNATURE);

    private final MemorySegment function;
    private final MemorySegment parameters;
    private final long sourceBytes;
    private final long targetBytes;

    /** Binds {@code ransu_jar_<name>}. The arrays may be of any type but booleans, which C cannot be given. */
    public NativeKernel(String name, ArrayType<S> source, ArrayType<T> target, CStruct parameters) {
        this.function = NativeLibrary.address("ransu_jar_" + name, SIGNATURE);
        this.parameters = parameters.toSegment();
        this.sourceBytes = source.elementBytes();
        this.targetBytes = target.elementBytes();
    }

    @Override
    public int apply(S source, int from, T target, int to, int count) {
        try {
            if (target instanceof double[] out) {
                if (source instanceof long[] in) {
                    return call(in, from, out, to, count);
                } else if (source instanceof double[] in) {
                    return call(in, from, out, to, count);
                }
            } else if (target instanceof float[] out) {
                if (source instanceof int[] in) {
                    return call(in, from, out, to, count);
                } else if (source instanceof float[] in) {
                    return call(in, from, out, to, count);
                }
            }
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
        return applyToSegments(
                ArrayType.segmentOf(source), sourceBytes * from, ArrayType.segmentOf(target), targetBytes * to, count);
    }

    /** As {@link #apply}, at offsets in bytes, on segments that have been checked and are not mapped files. */
    public int applyToSegments(MemorySegment source, long from, MemorySegment target, long to, int count) {
        MemorySegment in = source.asSlice(from, sourceBytes * count);
        MemorySegment out = target.asSlice(to, targetBytes * count);
        try {
            return (int) (long) CALL.invokeExact(function, in, out, (long) count, parameters);
        } catch (Throwable e) {
            throw NativeLibrary.unchecked(e);
        }
    }

    // C2 allocates no segments for arrays only if they are made and used in one compiled method, and have one known
    // type. Short fills feel that, so each common pair of types repeats the downcall.

    private int call(long[] source, int from, double[] target, int to, long count) throws Throwable {
        MemorySegment in = MemorySegment.ofArray(source).asSlice(8L * from, 8 * count);
        MemorySegment out = MemorySegment.ofArray(target).asSlice(8L * to, 8 * count);
        return (int) (long) CALL.invokeExact(function, in, out, count, parameters);
    }

    private int call(double[] source, int from, double[] target, int to, long count) throws Throwable {
        MemorySegment in = MemorySegment.ofArray(source).asSlice(8L * from, 8 * count);
        MemorySegment out = MemorySegment.ofArray(target).asSlice(8L * to, 8 * count);
        return (int) (long) CALL.invokeExact(function, in, out, count, parameters);
    }

    private int call(int[] source, int from, float[] target, int to, long count) throws Throwable {
        MemorySegment in = MemorySegment.ofArray(source).asSlice(4L * from, 4 * count);
        MemorySegment out = MemorySegment.ofArray(target).asSlice(4L * to, 4 * count);
        return (int) (long) CALL.invokeExact(function, in, out, count, parameters);
    }

    private int call(float[] source, int from, float[] target, int to, long count) throws Throwable {
        MemorySegment in = MemorySegment.ofArray(source).asSlice(4L * from, 4 * count);
        MemorySegment out = MemorySegment.ofArray(target).asSlice(4L * to, 4 * count);
        return (int) (long) CALL.invokeExact(function, in, out, count, parameters);
    }
}
